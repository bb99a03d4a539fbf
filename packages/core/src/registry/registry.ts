import { SkillwayError } from "../base/errors.ts";
import { digest, randomId } from "../base/json.ts";
import { DEFAULT_PLATFORM, PLATFORMS, type Platform } from "../model/platform.ts";
import type { RouterState } from "../model/router-state.ts";
import type { Settings } from "../model/settings.ts";
import type { Bundle } from "../model/skill/bundle.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Clock } from "../ports/clock.ts";
import type { RegistryChange, RegistryStore } from "../ports/store.ts";
import { planPins } from "./apply.ts";
import { breakage } from "./breakage.ts";
import { Catalogue } from "./catalogue.ts";
import type { Change, ChangeStamp } from "./changes.ts";
import { newRelease, refuse, startingPins, withPin } from "./edits.ts";
import { checkRevision, historyOf, proposal, propose } from "./proposals.ts";
import { assuming, checkNewVersion, publicationOf, readBundle } from "./publishing.ts";
import { describeRouting, ROUTER, type RoutingChange, rerouted } from "./routing.ts";
import { effectsOf, statusOf } from "./status.ts";
import type { Applied, ChangeResult, Publication, SkillStatus } from "./views.ts";

/** Who makes a change and why, for the audit log. */
export interface Author {
  actor: string;
  actorName?: string | undefined;
  reason?: string | undefined;
}

export interface ChangeOptions extends Author {
  /** Checks the change and says what it would do, but stores nothing. */
  dryRun?: boolean | undefined;
  /** Goes ahead although it breaks a dependency or leaves a platform with no version. */
  force?: boolean | undefined;
  /** The skill's revision as the author saw it. If it has moved on, the change is refused as a `CONFLICT`. */
  revision?: number | undefined;
}

export interface PublishOptions extends ChangeOptions {
  hold?: boolean | undefined;
  /** For a dry run: the manifests of versions that would have been published before this one. */
  assume?: readonly Bundle["manifest"][] | undefined;
}

/** The ways out of trouble, and back from it, are never blocked. */
const UNSTOPPABLE: Change["action"][] = ["rollback", "disable", "enable", "restore"];

/** Published versions, and which of them each platform gets. */
export class Registry {
  readonly #platforms = new Set<Platform>([DEFAULT_PLATFORM, ...PLATFORMS]);
  #latest: Catalogue | undefined;

  constructor(
    private readonly store: RegistryStore,
    private readonly clock: Clock,
  ) {}

  /** `default` first. */
  get platforms(): Platform[] {
    return [...this.#platforms];
  }

  /** The catalogue that this process saw last, without asking the store. */
  get latest(): Catalogue | undefined {
    return this.#latest;
  }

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
    const { platforms } = this;
    return (await this.catalogue()).byName.map((history) => statusOf(history, platforms));
  }

  async publish(bundle: Bundle, options: PublishOptions): Promise<Publication> {
    const { hold = false, assume = [] } = options;
    if (assume.length > 0 && !options.dryRun) refuse("Only a dry run may take other versions as published.");
    const skill = readBundle(bundle);
    const { name, version, hash } = skill;
    const { change } = await this.#commit(options, (stored, stamp) => {
      if (stored.histories.get(name)?.published.get(version)?.hash === hash) return { change: undefined };
      const catalogue = assuming(stored, assume, hold, stamp);
      checkNewVersion(catalogue, skill, bundle.manifest, hold || skill.hold, this.platforms);
      return { change: publicationOf(catalogue, skill, bundle, hold, stamp) };
    });
    return { name, version, hash, created: change !== undefined };
  }

  async change(skill: string, asked: Change, options: ChangeOptions): Promise<ChangeResult> {
    const { platforms } = this;
    if (asked.platform !== undefined) this.#checkPlatform(asked.platform);
    const { result } = await this.#commit(options, (catalogue, stamp) => {
      const before = historyOf(catalogue, skill);
      const { revision } = before.release;
      checkRevision(before.release, options.revision);
      const change = propose(before, asked, stamp, platforms);
      const next = change ? catalogue.with(change) : catalogue;
      const warnings = this.#guard(catalogue, next, [skill], options.force || UNSTOPPABLE.includes(asked.action));
      const after = historyOf(next, skill);
      const status = { ...statusOf(after, platforms), ...(options.dryRun && { revision }) };
      const { effects = [], withdrawn } = change?.audit ?? {};
      return { change, result: { ...status, changed: change !== undefined, effects, withdrawn, warnings } };
    });
    return result;
  }

  /** Releases a model or router settings, and gives the routing that results. */
  async reroute(asked: RoutingChange, options: ChangeOptions): Promise<RouterState> {
    const { routing } = await this.#commit(options, ({ routing: before, routerRelease }, stamp) => {
      const release = routerRelease ?? newRelease(ROUTER);
      checkRevision(release, options.revision);
      const routing = rerouted(before, asked, stamp);
      const audit = { action: asked.action, before: describeRouting(before), after: describeRouting(routing) };
      const change = proposal({ ...release, routing }, stamp, audit);
      return { routing, change: digest(routing) === digest(before) ? undefined : change };
    });
    return routing;
  }

  /** Sets the pins of skillway.yaml. They are checked as a whole, so a skill and its dependents can move together. */
  async apply(pins: Settings["pins"], options: Omit<ChangeOptions, "revision">): Promise<Applied> {
    for (const platform of Object.keys(pins)) this.#checkPlatform(platform);
    const before = await this.catalogue();
    const { after, changes, unlisted } = planPins(before, pins, this.#stamp(options));
    const warnings = this.#guard(before, after, [...new Set(changes.map(({ skill }) => skill))], options.force);
    for (const { skill, platform, after: range } of options.dryRun ? [] : changes) {
      await this.#commit(options, (catalogue, stamp) => ({
        change: propose(historyOf(catalogue, skill), { action: "pin", platform, range }, stamp, this.platforms),
      }));
    }
    return { changes, unlisted, warnings };
  }

  /** Gives skills the starting pins of the settings, where no one has pinned them yet. */
  async seedPins(pins: Settings["pins"], author: Author): Promise<void> {
    for (const platform of Object.keys(pins)) this.#checkPlatform(platform);
    for (const [skill, { release: seen }] of (await this.catalogue()).histories) {
      for (const [platform, range] of startingPins(seen, pins)) {
        await this.#commit(author, (catalogue, stamp) => {
          const history = historyOf(catalogue, skill);
          if (history.release.pins[platform] !== undefined) return { change: undefined };
          const release = withPin(history.release, platform, range);
          const effects = effectsOf(history, { ...history, release }, this.platforms);
          return { change: proposal(release, stamp, { action: "pin", platform, before: null, after: range, effects }) };
        });
      }
    }
  }

  /** Stores what `decide` makes of the registry, asking again if someone else got in first. */
  async #commit<T extends { change: RegistryChange | undefined }>(
    options: ChangeOptions,
    decide: (catalogue: Catalogue, stamp: ChangeStamp) => T,
  ): Promise<T> {
    for (;;) {
      const catalogue = await this.catalogue();
      const decided = decide(catalogue, this.#stamp(options));
      if (!decided.change || options.dryRun) return decided;
      if (!(await this.store.change(decided.change))) continue;
      // If this was the only change, nothing need be read back, which keeps publishing a large folder quick.
      const alone = (await this.store.revision()) === catalogue.revision + 1;
      if (alone && this.#latest === catalogue) this.#latest = catalogue.with(decided.change);
      return decided;
    }
  }

  #guard(before: Catalogue, after: Catalogue, skills: string[], force = false): string[] {
    const broken = breakage(before, after, skills, this.platforms);
    if (broken.length > 0 && !force) refuse(`${broken.join(" ")} Change that first, or force this change.`);
    return broken;
  }

  #stamp({ actor, actorName, reason }: Author): ChangeStamp {
    return { id: randomId(), at: this.clock.now(), actor, actorName, reason };
  }

  #checkPlatform(platform: Platform): void {
    if (this.#platforms.has(platform)) return;
    throw new SkillwayError(
      "NOT_FOUND",
      `There is no platform "${platform}". Use one of ${this.platforms.join(", ")}.`,
    );
  }
}
