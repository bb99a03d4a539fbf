import { SkillwayError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { DOCUMENTS_FILE } from "../model/documents.ts";
import type { Platform } from "../model/platform.ts";
import { type Bundle, bundleHash, bundleSize, largestBundle } from "../model/skill/bundle.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { entryOf } from "../model/skill/manifest.ts";
import { needsOf } from "../model/skill/needs.ts";
import type { RegistryChange } from "../ports/store.ts";
import type { Catalogue } from "./catalogue.ts";
import type { ChangeStamp } from "./changes.ts";
import { checkCompatibility } from "./compatibility.ts";
import { checkDependencies, nameAndVersion } from "./dependencies.ts";
import { newRelease, refuse, withHeld } from "./edits.ts";
import { calledBy, inheriting } from "./inherit.ts";
import { readWrittenManifest } from "./manifest/read-manifest.ts";
import { proposal } from "./proposals.ts";
import { highestActive } from "./resolve.ts";

/** The version that a bundle holds. Throws unless the bundle is sound in itself. */
export function readBundle(bundle: Bundle): Skill {
  const { manifest, errorAt } = readWrittenManifest(bundle.manifest);
  const largest = largestBundle(manifest.execution.runtime);
  if (bundleSize(bundle) > largest) {
    throw new SkillwayError("TOO_LARGE", `A skill's bundle may be at most ${largest / 2 ** 20} MB.`);
  }
  if (manifest.execution.runtime === "knowledge" && typeof bundle.built[DOCUMENTS_FILE] !== "string") {
    throw errorAt(["execution", "folder"], "the bundle holds no documents. Publish it with skillway publish");
  }
  const entry = entryOf(manifest);
  if (entry !== undefined && !Object.hasOwn(bundle.sources, entry) && Object.keys(bundle.built).length === 0) {
    throw errorAt(["execution", "entry"], `the bundle's sources have no ${entry}`);
  }
  return { ...manifest, hash: bundleHash(bundle) };
}

/** Throws unless the version may join the catalogue. */
export function checkNewVersion(
  catalogue: Catalogue,
  skill: Skill,
  written: JsonObject,
  held: boolean,
  platforms: Platform[],
): void {
  const { histories } = catalogue;
  const history = histories.get(skill.name);
  if (history?.published.has(skill.version)) {
    const message = `${nameAndVersion(skill)} is already published with other contents. Raise its version.`;
    throw new SkillwayError("CONFLICT", message);
  }
  if (!history && histories.size >= LIMITS.skills) {
    throw new SkillwayError("TOO_LARGE", `The registry is full: it holds ${LIMITS.skills} skills.`);
  }
  checkDependencies(catalogue, skill);
  if (history) checkCompatibility(history, inheriting(skill, written, calledBy(skill, histories)));

  for (const [name, range] of held ? [] : needsOf(skill)) {
    const needed = histories.get(name);
    if (needed && platforms.some((platform) => highestActive(needed, platform, range))) continue;
    refuse(`${nameAndVersion(skill)} needs ${name} ${range}, which is active nowhere. Promote that, or hold this too.`);
  }
}

/** The change that adds a version to the catalogue. */
export function publicationOf(
  catalogue: Catalogue,
  skill: Skill,
  bundle: Bundle,
  hold: boolean,
  stamp: ChangeStamp,
): RegistryChange {
  const { name, version, hash } = skill;
  const held = hold || skill.hold;
  const release = catalogue.histories.get(name)?.release ?? newRelease(name);
  const audit = { action: "publish", before: null, after: { version, hash, held } };
  const sources = Object.keys(bundle.sources);
  const published = { name, version, hash, manifest: bundle.manifest, sources, publishedAt: stamp.at };
  const publish = { version: published, bundle };
  return { ...proposal(held ? withHeld(release, version) : release, stamp, audit), publish };
}

/** The catalogue as it would be with these manifests published. */
export function assuming(
  stored: Catalogue,
  manifests: readonly Bundle["manifest"][],
  hold: boolean,
  stamp: ChangeStamp,
): Catalogue {
  return manifests.reduce((catalogue, manifest) => {
    const bundle = { manifest, sources: {}, built: {} };
    const skill = { ...readWrittenManifest(manifest).manifest, hash: bundleHash(bundle) };
    if (catalogue.histories.get(skill.name)?.published.has(skill.version)) return catalogue;
    return catalogue.with(publicationOf(catalogue, skill, bundle, hold, stamp));
  }, stored);
}
