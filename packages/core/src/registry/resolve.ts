import semver from "semver";
import { DEFAULT_PLATFORM, type Platform } from "../platform.ts";
import type { Skill } from "../skill/manifest.ts";
import type { PerPlatform, Release, VersionState } from "./release.ts";

/** A skill's published versions, highest first, and which of them go where. */
export interface SkillHistory {
  versions: Skill[];
  release: Release;
}

export function onPlatform<T>(values: PerPlatform<T> | undefined, platform: Platform) {
  return own(values, platform) ?? own(values, DEFAULT_PLATFORM);
}

export function stateOf(release: Release, version: string, platform: Platform): VersionState {
  return onPlatform(release.states[version], platform) ?? "active";
}

/** The highest active version within the range. A pre-release is served only by a range that names one. */
export function highestActive({ versions, release }: SkillHistory, platform: Platform, range = "*"): Skill | undefined {
  const active = versions.filter(({ version }) => stateOf(release, version, platform) === "active");
  return active.find(({ version }) => semver.satisfies(version, range));
}

/** The version that a platform serves: the highest active one within its pin, else the default's, else overall. */
export function resolveVersion(history: SkillHistory, platform: Platform): Skill | undefined {
  return highestActive(history, platform, onPlatform(history.release.pins, platform) ?? undefined);
}

function own<T>(values: PerPlatform<T> | undefined, key: string): T | undefined {
  return values && Object.hasOwn(values, key) ? values[key] : undefined;
}
