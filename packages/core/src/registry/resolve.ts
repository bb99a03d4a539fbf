import { createHash } from "node:crypto";
import semver from "semver";
import { DEFAULT_PLATFORM, type Platform } from "../model/platform.ts";
import type { PerPlatform, PublishedVersion, Release, Trial, VersionState } from "../model/release.ts";
import type { Skill } from "../model/skill/manifest.ts";

/** A skill's published versions, highest first, and which of them go where. */
export interface SkillHistory {
  versions: Skill[];
  release: Release;
}

export interface History extends SkillHistory {
  /** By version. */
  published: ReadonlyMap<string, PublishedVersion>;
}

/** Why a published skill is served to no one. */
export type Absence = "retired" | "disabled";

/** A trial as it applies to a platform. `platform` is where it was started, which may be `default`. */
export interface Running<T extends Trial> {
  trial: T;
  platform: Platform;
  candidate: Skill;
}

export function own<T>(values: PerPlatform<T> | undefined, key: string): T | undefined {
  return values && Object.hasOwn(values, key) ? values[key] : undefined;
}

export function onPlatform<T>(values: PerPlatform<T> | undefined, platform: Platform) {
  return own(values, platform) ?? own(values, DEFAULT_PLATFORM);
}

export function stateOf(release: Release, version: string, platform: Platform): VersionState {
  return onPlatform(release.states[version], platform) ?? "active";
}

export function absenceOf({ retired, disabled }: Release, platform: Platform): Absence | undefined {
  if (retired) return "retired";
  return onPlatform(disabled, platform) ? "disabled" : undefined;
}

/** Whether the manifest allows the platform. */
export function isOffered(skill: Skill, platform: Platform): boolean {
  return platform === DEFAULT_PLATFORM || (skill.platforms?.includes(platform) ?? true);
}

/** The highest active version within the range. A pre-release is served only by a range that names one. */
export function highestActive({ versions, release }: SkillHistory, platform: Platform, range = "*"): Skill | undefined {
  return versions.find(
    ({ version }) => stateOf(release, version, platform) === "active" && semver.satisfies(version, range),
  );
}

/** The highest active version within the platform's pin, else the default's, else overall, even while disabled. */
export function stableVersion(history: SkillHistory, platform: Platform): Skill | undefined {
  return highestActive(history, platform, onPlatform(history.release.pins, platform) ?? undefined);
}

/** What a platform serves outside its canary's share. */
export function servedVersion(history: SkillHistory, platform: Platform): Skill | undefined {
  return absenceOf(history.release, platform) ? undefined : stableVersion(history, platform);
}

export function isHeld({ release }: SkillHistory, version: string, platform: Platform): boolean {
  return stateOf(release, version, platform) === "held";
}

/** Whether a version is active and older than the stable one, so that a rollback may come back to it. */
export function isInReserve(history: SkillHistory, version: string, platform: Platform): boolean {
  const stable = stableVersion(history, platform);
  return !!stable && stateOf(history.release, version, platform) === "active" && semver.lt(version, stable.version);
}

export const canBeShadow: typeof isHeld = (...candidate) => isHeld(...candidate) || isInReserve(...candidate);

/** A trial on `default` reaches the platforms that promoting it would reach: those with no pin of their own. */
function trialOn<T extends Trial>(
  history: SkillHistory,
  trials: PerPlatform<T> | undefined,
  on: Platform,
  canBeTried: typeof isHeld,
): Running<T> | undefined {
  const { versions, release } = history;
  const platform = own(trials, on) || own(release.pins, on) ? on : DEFAULT_PLATFORM;
  const trial = own(trials, platform);
  if (!trial || absenceOf(release, on) || !canBeTried(history, trial.version, on)) return undefined;
  const candidate = versions.find(({ version }) => version === trial.version);
  return candidate && isOffered(candidate, on) ? { trial, platform, candidate } : undefined;
}

export const canaryOn = (history: SkillHistory, on: Platform) => trialOn(history, history.release.canaries, on, isHeld);
export const shadowOn = (history: SkillHistory, on: Platform) =>
  trialOn(history, history.release.shadows, on, canBeShadow);

/**
 * Each caller has a fixed place from 0 to 100, so raising the share only adds callers. The place differs by
 * version, so that the same few people don't meet every canary first.
 */
export function isInShare(caller: string, { name, version }: Skill, percent: number): boolean {
  return placeOf(`${name}@${version} ${caller}`) < percent;
}

export function placeOf(key: string): number {
  return (createHash("sha256").update(key).digest().readUInt32BE() / 2 ** 32) * 100;
}
