import { SkillwayError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { Platform } from "../platform.ts";
import { type Bundle, bundleHash, bundleSize } from "../skill/bundle.ts";
import { entryOf } from "../skill/execution/index.ts";
import type { Skill } from "../skill/manifest.ts";
import { readManifest } from "../skill/read-manifest.ts";
import type { Catalogue } from "./catalogue.ts";
import { checkCompatibility } from "./compatibility.ts";
import { checkDependencies, dependenciesOf, labelOf } from "./dependencies.ts";
import { refuse } from "./edits.ts";
import { highestActive } from "./resolve.ts";

/** The version that a bundle holds. Throws unless the bundle is sound in itself. */
export function readBundle(bundle: Bundle): Skill {
  if (bundleSize(bundle) > LIMITS.bundleBytes) {
    throw new SkillwayError("TOO_LARGE", `A skill's bundle may be at most ${LIMITS.bundleBytes / 2 ** 20} MB.`);
  }
  const { manifest, errorAt } = readManifest({ manifest: { file: "manifest", text: JSON.stringify(bundle.manifest) } });
  const entry = entryOf(manifest);
  if (entry !== undefined && !Object.hasOwn(bundle.sources, entry) && Object.keys(bundle.built).length === 0) {
    throw errorAt(["execution", "entry"], `the bundle's sources have no ${entry}`);
  }
  return { ...manifest, hash: bundleHash(bundle) };
}

/** Throws unless the version may join the catalogue. */
export function checkNewVersion(catalogue: Catalogue, skill: Skill, held: boolean, platforms: Platform[]): void {
  const { histories } = catalogue;
  const history = histories.get(skill.name);
  if (history?.published.has(skill.version)) {
    const message = `${labelOf(skill)} is already published with other contents. Raise its version.`;
    throw new SkillwayError("CONFLICT", message);
  }
  if (!history && histories.size >= LIMITS.skills) {
    throw new SkillwayError("TOO_LARGE", `The registry is full: it holds ${LIMITS.skills} skills.`);
  }
  if (history) checkCompatibility(history, skill);
  checkDependencies(catalogue, skill);

  for (const [name, range] of held ? [] : dependenciesOf(skill)) {
    const needed = histories.get(name);
    if (needed && platforms.some((platform) => highestActive(needed, platform, range))) continue;
    refuse(`${labelOf(skill)} needs ${name} ${range}, which is active nowhere. Promote that, or hold this too.`);
  }
}
