import { SkillwayError } from "../base/errors.ts";
import { DEFAULT_PLATFORM, type Platform } from "../model/platform.ts";
import type { PerPlatform, Release, VersionState } from "../model/release.ts";
import type { Settings } from "../model/settings.ts";
import { canBeShadow, highestActive, own, type SkillHistory, stableVersion, stateOf } from "./resolve.ts";

/** How many earlier pins and withdrawals a release remembers. */
export const REMEMBERED = 20;

export function refuse(message: string): never {
  throw new SkillwayError("INVALID_RELEASE", message);
}

export function newRelease(skill: string): Release {
  return { skill, revision: 0, pins: {}, states: {} };
}

export function withState(release: Release, version: string, platform: Platform, state: VersionState): Release {
  return { ...release, states: { ...release.states, [version]: { ...release.states[version], [platform]: state } } };
}

export function withHeld(release: Release, version: string): Release {
  return withState(release, version, DEFAULT_PLATFORM, "held");
}

export function withPin(release: Release, platform: Platform, range: string | null): Release {
  return { ...release, pins: { ...release.pins, [platform]: range } };
}

/** Sets a pin and remembers the one before, for a rollback. `from` is the version that was being served. */
export function repinned(
  history: SkillHistory,
  platform: Platform,
  range: string | null,
  from = stableVersion(history, platform)?.version ?? null,
): Release {
  const pin = own(history.release.pins, platform) ?? null;
  if (pin === range) return history.release;
  if (range !== null && !highestActive(history, platform, range)) {
    const { skill } = history.release;
    refuse(`No active version of ${skill} satisfies ${range} on ${platform}. ${listVersions(history, platform)}`);
  }
  const release = withPin(history.release, platform, range);
  const to = stableVersion({ ...history, release }, platform)?.version ?? null;
  const earlier = [{ pin, from, to }, ...(own(release.earlierPins, platform) ?? [])].slice(0, REMEMBERED);
  return { ...release, earlierPins: { ...release.earlierPins, [platform]: earlier } };
}

/** Ends the canary and the shadow of this version on the platform. */
export function withoutTrialsOf(release: Release, version: string, platform: Platform): Release {
  const ended = <T extends { version: string }>(trials: PerPlatform<T> = {}) =>
    own(trials, platform)?.version === version ? without(trials, platform) : trials;
  return { ...release, canaries: ended(release.canaries), shadows: ended(release.shadows) };
}

/** Ends the shadow of an older version once a pin or a rollback has come back to it. */
export function withoutSpentShadows(history: SkillHistory): Release {
  const { release } = history;
  const all = Object.entries(release.shadows ?? {});
  const left = all.filter(([platform, trial]) => trial && canBeShadow(history, trial.version, platform));
  return left.length < all.length ? { ...release, shadows: Object.fromEntries(left) } : release;
}

export function without<T>(values: PerPlatform<T> | undefined, platform: Platform): PerPlatform<T> {
  return Object.fromEntries(Object.entries(values ?? {}).filter(([key]) => key !== platform));
}

/** The platforms with a pin or a state of their own, which may serve another version than `default` does. */
export function platformsNamedIn({ pins, states }: Release): Set<Platform> {
  return new Set([pins, ...Object.values(states)].flatMap((each) => Object.keys(each ?? {})));
}

export function listVersions({ versions, release }: SkillHistory, platform: Platform): string {
  const listed = versions.map(({ version }) => {
    const state = stateOf(release, version, platform);
    return state === "active" ? version : `${version} (${state})`;
  });
  return `Published: ${listed.join(", ")}.`;
}

/** The pins of the settings for the platforms where this skill has never been pinned. */
export function startingPins(release: Release, pins: Settings["pins"]): [Platform, string][] {
  return Object.entries(pins).flatMap(([platform, ranges]): [Platform, string][] => {
    const range = own(ranges, release.skill);
    return range && own(release.pins, platform) === undefined ? [[platform, range]] : [];
  });
}
