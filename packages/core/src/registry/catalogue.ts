import semver from "semver";
import type { Platform } from "../platform.ts";
import type { RegistrySnapshot } from "../ports/store.ts";
import { manifestSchema, type Skill } from "../skill/manifest.ts";
import { highestActive, resolveVersion, type SkillHistory, stateOf } from "./resolve.ts";

/** Whom a version is resolved for. With no caller, it is the version of those outside any canary's share. */
export interface Viewer {
  platform: Platform;
  caller?: { id: string } | undefined;
}

/** The registry at one revision. */
export class Catalogue {
  readonly revision: number;
  /** Every version of every skill. */
  readonly skills: readonly Skill[];
  readonly histories: ReadonlyMap<string, SkillHistory>;
  readonly #served = new Map<Platform, Skill[]>();

  /** Skills that `previous` already has keep their objects, and with them all that is cached about them. */
  constructor({ revision, versions, releases }: RegistrySnapshot, previous?: Catalogue) {
    const known = new Map(previous?.skills.map((skill) => [skill.hash, skill]));
    this.revision = revision;
    this.skills = versions
      .map(({ hash, manifest }) => known.get(hash) ?? { ...manifestSchema.parse(manifest), hash })
      .sort((a, b) => a.name.localeCompare(b.name, "en") || semver.rcompare(a.version, b.version));

    const byName = new Map(releases.map((release) => [release.skill, release]));
    const histories = new Map<string, SkillHistory>();
    for (const skill of this.skills) {
      const release = byName.get(skill.name);
      if (release && !histories.has(skill.name)) histories.set(skill.name, { versions: [], release });
      histories.get(skill.name)?.versions.push(skill);
    }
    this.histories = histories;
  }

  /** One version of each skill that the platform serves. */
  served({ platform }: Viewer): readonly Skill[] {
    const skills =
      this.#served.get(platform) ??
      [...this.histories.values()].flatMap((history) => resolveVersion(history, platform) ?? []);
    this.#served.set(platform, skills);
    return skills;
  }

  /** The version that the platform serves or, if that is outside `range`, the highest active one within it. */
  resolve(name: string, { platform }: Viewer, range?: string): Skill | undefined {
    const history = this.histories.get(name);
    const served = history && resolveVersion(history, platform);
    if (!history || range === undefined || (served && semver.satisfies(served.version, range))) return served;
    return highestActive(history, platform, range);
  }

  /** For work under way: the version that it began with, unless that is withdrawn. */
  continuing(name: string, version: string, viewer: Viewer): Skill | undefined {
    const history = this.histories.get(name);
    if (!history || stateOf(history.release, version, viewer.platform) === "withdrawn")
      return this.resolve(name, viewer);
    return history.versions.find((skill) => skill.version === version) ?? this.resolve(name, viewer);
  }
}
