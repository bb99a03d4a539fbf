import semver from "semver";
import { isTryingOut, type Platform } from "../model/platform.ts";
import type { Canary, PublishedVersion, Release, Trial } from "../model/release.ts";
import type { RouterState } from "../model/router-state.ts";
import { manifestSchema, type Skill } from "../model/skill/manifest.ts";
import type { RegistryChange, RegistrySnapshot } from "../ports/store.ts";
import { newRelease } from "./edits.ts";
import { withInheritance } from "./inherit.ts";
import {
  type Absence,
  absenceOf,
  canaryOn,
  type History,
  highestActive,
  isHeld,
  isInShare,
  own,
  type Running,
  shadowOn,
  stableVersion,
  stateOf,
} from "./resolve.ts";
import { ROUTER, UNTUNED } from "./routing.ts";

/** Whom a version is resolved for. With no caller, it is the version of those outside any canary's share. */
export interface Viewer {
  platform: Platform;
  caller?: { id: string } | undefined;
}

/** A retired or disabled skill, at the version that would otherwise be served. */
export interface AbsentSkill {
  skill: Skill;
  absence: Absence;
}

/** What holds for everyone on a platform. */
interface PlatformSkills {
  stable: Skill[];
  canaries: Running<Canary>[];
  shadows: Running<Trial>[];
  absent: AbsentSkill[];
}

/** The registry at one revision. */
export class Catalogue {
  readonly revision: number;
  readonly routerRelease: Release | undefined;
  #histories: ReadonlyMap<string, History>;
  readonly #byPlatform = new Map<Platform, PlatformSkills>();
  #byName: History[] | undefined;
  #skills: Skill[] | undefined;

  /** Skills that `previous` already has keep their objects, and with them all that is cached about them. */
  constructor({ revision, versions, releases }: RegistrySnapshot, previous?: Catalogue) {
    const known = new Map(previous?.skills.map((skill) => [skill.hash, skill]));
    const histories = new Map(
      releases
        .filter(({ skill }) => skill !== ROUTER)
        .map((release) => [
          release.skill,
          { release, versions: [] as Skill[], published: new Map<string, PublishedVersion>() },
        ]),
    );
    for (const published of versions) {
      const history = histories.get(published.name);
      history?.versions.push(known.get(published.hash) ?? skillOf(published));
      history?.published.set(published.version, published);
    }
    for (const history of histories.values()) history.versions.sort(highestFirst);
    this.revision = revision;
    this.routerRelease = releases.find(({ skill }) => skill === ROUTER);
    this.#histories = withInheritance(histories);
  }

  /** Serves these skills everywhere, though none is published. */
  static of(skills: readonly Skill[]): Catalogue {
    const catalogue = new Catalogue({ revision: 0, versions: [], releases: [] });
    const historyOf = (skill: Skill) => ({ release: newRelease(skill.name), versions: [skill], published: new Map() });
    catalogue.#histories = new Map(skills.map((skill) => [skill.name, historyOf(skill)]));
    return catalogue;
  }

  /** The catalogue as a change leaves it. */
  with({ release, publish }: Omit<RegistryChange, "audit">): Catalogue {
    const old = this.histories.get(release.skill);
    const [versions, published] = [[...(old?.versions ?? [])], new Map(old?.published)];
    if (publish) {
      versions.push(skillOf(publish.version));
      published.set(publish.version.version, publish.version);
    }
    const history = { release, versions: versions.sort(highestFirst), published };
    const isRouter = release.skill === ROUTER;
    const router = isRouter ? release : this.routerRelease;
    const next = new Catalogue({ revision: this.revision + 1, versions: [], releases: router ? [router] : [] });
    next.#histories = isRouter ? this.histories : withInheritance(new Map(this.histories).set(release.skill, history));
    return next;
  }

  get routing(): RouterState {
    return this.routerRelease?.routing ?? UNTUNED;
  }

  get histories(): ReadonlyMap<string, History> {
    return this.#histories;
  }

  get byName(): readonly History[] {
    this.#byName ??= [...this.histories.values()].sort((a, b) => (a.release.skill < b.release.skill ? -1 : 1));
    return this.#byName;
  }

  /** Every version of every skill. */
  get skills(): readonly Skill[] {
    this.#skills ??= this.byName.flatMap(({ versions }) => versions);
    return this.#skills;
  }

  /** One version of each skill that the viewer is served. */
  served(viewer: Viewer): readonly Skill[] {
    const { stable, canaries } = this.#skillsOn(viewer.platform);
    const candidates = canaries.filter((canary) => reaches(canary, viewer)).map(({ candidate }) => candidate);
    return candidates.length === 0 ? stable : withCandidates(stable, candidates);
  }

  /** Those of them that a message can be routed to, and that are listed. */
  offered(viewer: Viewer): Skill[] {
    return this.served(viewer).filter(({ hidden }) => !hidden);
  }

  /** The version that the viewer is served or, if that is outside `range`, the highest active one within it. */
  resolve(name: string, viewer: Viewer, range?: string): Skill | undefined {
    const { platform } = viewer;
    const history = this.histories.get(name);
    if (!history || absenceOf(history.release, platform)) return undefined;
    const fits = (skill: Skill) => range === undefined || semver.satisfies(skill.version, range);
    const canary = canaryOn(history, platform);
    if (canary && reaches(canary, viewer) && fits(canary.candidate)) return canary.candidate;
    const stable = stableVersion(history, platform);
    return range === undefined || (stable && fits(stable)) ? stable : highestActive(history, platform, range);
  }

  /** The version of `name` that a skill calls. A held one that an admin tries may need what was held along with it. */
  neededBy(from: Skill, name: string, viewer: Viewer): Skill | undefined {
    const { platform, caller } = viewer;
    const range = own(from.depends, name);
    const served = this.resolve(name, viewer, range);
    if (served || !caller || !isTryingOut(caller.id)) return served;
    const [tried, needed] = [this.histories.get(from.name), this.histories.get(name)];
    if (!tried || !needed || !isHeld(tried, from.version, platform) || absenceOf(needed.release, platform))
      return undefined;
    return needed.versions.find(
      ({ version }) => isHeld(needed, version, platform) && semver.satisfies(version, range ?? "*"),
    );
  }

  /** For work under way: the version that it began with, unless that is withdrawn or the skill is switched off. */
  continuing(name: string, version: string, viewer: Viewer): Skill | undefined {
    const history = this.histories.get(name);
    if (!history || absenceOf(history.release, viewer.platform)) return undefined;
    const began = history.versions.find((skill) => skill.version === version);
    const withdrawn = stateOf(history.release, version, viewer.platform) === "withdrawn";
    return began && !withdrawn ? began : this.resolve(name, viewer);
  }

  /** For telling someone who asks for one why they can't have it. Check `mayUse` first, as for a served skill. */
  absent({ platform }: Viewer): readonly AbsentSkill[] {
    return this.#skillsOn(platform).absent;
  }

  shadows({ platform }: Viewer): readonly Running<Trial>[] {
    return this.#skillsOn(platform).shadows;
  }

  /** Whether the version is a canary or a shadow. */
  isOnTrial({ hash }: Skill, { platform }: Viewer): boolean {
    const { canaries, shadows } = this.#skillsOn(platform);
    return [...canaries, ...shadows].some(({ candidate }) => candidate.hash === hash);
  }

  #skillsOn(platform: Platform): PlatformSkills {
    const known = this.#byPlatform.get(platform);
    if (known) return known;
    const skills: PlatformSkills = { stable: [], canaries: [], shadows: [], absent: [] };
    for (const history of this.byName) {
      const [stable, absence] = [stableVersion(history, platform), absenceOf(history.release, platform)];
      const [canary, shadow] = [canaryOn(history, platform), shadowOn(history, platform)];
      if (stable && absence) skills.absent.push({ skill: stable, absence });
      if (stable && !absence) skills.stable.push(stable);
      if (canary) skills.canaries.push(canary);
      if (shadow) skills.shadows.push(shadow);
    }
    this.#byPlatform.set(platform, skills);
    return skills;
  }
}

/** Puts each candidate in the place of its skill's served version, or at the end if there is none. */
export function withCandidates(served: readonly Skill[], candidates: readonly Skill[]): Skill[] {
  return [...new Map([...served, ...candidates].map((skill) => [skill.name, skill])).values()];
}

function reaches({ trial, candidate }: Running<Canary>, { caller }: Viewer): boolean {
  return caller ? isInShare(caller.id, candidate, trial.percent) : false;
}

function skillOf({ manifest, hash }: PublishedVersion): Skill {
  return { ...manifestSchema.parse(manifest), hash };
}

function highestFirst(a: Skill, b: Skill): number {
  return semver.rcompare(a.version, b.version);
}
