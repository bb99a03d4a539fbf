import { SkillwayError } from "../errors.ts";
import { randomId } from "../json.ts";
import { LIMITS } from "../limits.ts";
import { DEFAULT_PLATFORM, PLATFORMS, type Platform } from "../platform.ts";
import type { Clock } from "../ports/clock.ts";
import type { RegistryChange, RegistryStore } from "../ports/store.ts";
import type { Settings } from "../settings.ts";
import { type Bundle, bundleHash, bundleSize } from "../skill/bundle.ts";
import { type Skill, versionRange } from "../skill/manifest.ts";
import { readManifest } from "../skill/read-manifest.ts";
import { checkValue } from "../yaml-document.ts";
import { Catalogue } from "./catalogue.ts";
import { newRelease, startingPins, withHeld, withPin } from "./changes.ts";
import type { AuditEntry, Release } from "./release.ts";
import type { SkillHistory } from "./resolve.ts";
import { statusOf } from "./status.ts";
import type { Publication, SkillStatus } from "./views.ts";

/** Who makes a change, for the audit log. */
export interface Author {
  actor: string;
}

type Proposal = Omit<RegistryChange, "audit"> & { audit: Pick<AuditEntry, "action" | "platform" | "before" | "after"> };

/** Published versions, and which of them each platform gets. */
export class Registry {
  readonly #platforms = new Set<Platform>(PLATFORMS);
  #latest: Catalogue | undefined;

  constructor(
    private readonly store: RegistryStore,
    private readonly clock: Clock,
  ) {}

  /** Lets a custom adapter's platform be pinned like the others. */
  addPlatform(platform: Platform): void {
    this.#platforms.add(platform);
  }

  async catalogue(): Promise<Catalogue> {
    const revision = await this.store.revision();
    if (this.#latest?.revision === revision) return this.#latest;
    const snapshot = await this.store.snapshot();
    if (this.#latest?.revision !== snapshot.revision) this.#latest = new Catalogue(snapshot, this.#latest);
    return this.#latest;
  }

  async bundle({ name, version, hash }: Skill): Promise<Bundle> {
    const bundle = await this.store.bundle(hash);
    if (!bundle) throw new SkillwayError("NOT_FOUND", `The store has lost the bundle of ${name} ${version}.`);
    return bundle;
  }

  async status(): Promise<SkillStatus[]> {
    const { histories } = await this.catalogue();
    return [...histories.values()].map((history) => statusOf(history, [...this.#platforms]));
  }

  async statusOf(skill: string): Promise<SkillStatus> {
    return statusOf(historyOf(await this.catalogue(), skill), [...this.#platforms]);
  }

  async publish(bundle: Bundle, { actor, hold = false }: Author & { hold?: boolean }): Promise<Publication> {
    if (bundleSize(bundle) > LIMITS.bundleBytes) {
      throw new SkillwayError("TOO_LARGE", `A skill's bundle may be at most ${LIMITS.bundleBytes / 2 ** 20} MB.`);
    }
    const text = JSON.stringify(bundle.manifest);
    const { manifest, errorAt } = readManifest({ manifest: { file: "manifest", text } });
    const { name, version, execution } = manifest;
    if (!Object.hasOwn(bundle.sources, execution.entry ?? "") && Object.keys(bundle.built).length === 0) {
      throw errorAt(["execution", "entry"], `the bundle's sources have no ${execution.entry}`);
    }
    const hash = bundleHash(bundle);

    const created = await this.#change(actor, ({ histories }) => {
      const history = histories.get(name);
      const existing = history?.versions.find((skill) => skill.version === version);
      if (existing?.hash === hash) return undefined;
      if (existing) {
        throw new SkillwayError(
          "CONFLICT",
          `${name} ${version} is already published with other contents. Raise its version.`,
        );
      }
      if (!history && histories.size >= LIMITS.skills) {
        throw new SkillwayError("TOO_LARGE", `The registry is full: it holds ${LIMITS.skills} skills.`);
      }
      const release = history?.release ?? newRelease(name);
      const held = hold || manifest.hold;
      const sources = Object.keys(bundle.sources);
      const published = { name, version, hash, manifest: bundle.manifest, sources, publishedAt: this.clock.now() };
      return {
        release: held ? withHeld(release, version) : release,
        publish: { version: published, bundle },
        audit: { action: "publish", before: null, after: { version, hash, held } },
      };
    });
    return { name, version, hash, created };
  }

  /** A null range removes the pin. */
  async pin(skill: string, platform: Platform, range: string | null, { actor }: Author): Promise<SkillStatus> {
    this.#checkPlatform(platform);
    if (range !== null) checkValue(versionRange, range, "INVALID_RELEASE", (_, cause) => `"${range}" ${cause}.`);
    await this.#change(actor, (catalogue) => {
      const history = historyOf(catalogue, skill);
      return pinChange(history.release, withPin(history, platform, range), platform);
    });
    return this.statusOf(skill);
  }

  /** Gives skills the starting pins of the settings, where no one has pinned them yet. */
  async seedPins(pins: Settings["pins"], { actor }: Author): Promise<void> {
    for (const platform of Object.keys(pins)) this.#checkPlatform(platform);
    for (const [skill, { release: seen }] of (await this.catalogue()).histories) {
      for (const [platform, range] of startingPins(seen, pins)) {
        await this.#change(actor, (catalogue) => {
          const { release } = historyOf(catalogue, skill);
          if (release.pins[platform] !== undefined) return undefined;
          return pinChange(release, { ...release, pins: { ...release.pins, [platform]: range } }, platform);
        });
      }
    }
  }

  /** Stores what `propose` makes of the registry, asking again if someone else got in first. */
  async #change(actor: string, propose: (catalogue: Catalogue) => Proposal | undefined): Promise<boolean> {
    for (;;) {
      const proposal = propose(await this.catalogue());
      if (!proposal) return false;
      const release = { ...proposal.release, revision: proposal.release.revision + 1 };
      const audit = { ...proposal.audit, id: randomId(), at: this.clock.now(), actor, skill: release.skill };
      if (await this.store.change({ ...proposal, release, audit })) return true;
    }
  }

  #checkPlatform(platform: Platform): void {
    if (platform === DEFAULT_PLATFORM || this.#platforms.has(platform)) return;
    const known = [...this.#platforms, DEFAULT_PLATFORM].join(", ");
    throw new SkillwayError("NOT_FOUND", `There is no platform "${platform}". Use one of ${known}.`);
  }
}

function historyOf({ histories }: Catalogue, skill: string): SkillHistory {
  const history = histories.get(skill);
  if (!history) throw new SkillwayError("NOT_FOUND", `No skill named "${skill}" is published.`);
  return history;
}

function pinChange(old: Release, release: Release, platform: Platform): Proposal | undefined {
  const [before = null, after = null] = [old.pins[platform], release.pins[platform]];
  if (before === after) return undefined;
  return { release, audit: { action: after === null ? "unpin" : "pin", platform, before, after } };
}
