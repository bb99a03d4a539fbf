import { isDeepStrictEqual } from "node:util";
import { DEFAULT_PLATFORM, type Platform } from "../model/platform.ts";
import type { PlatformChange, PlatformStatus } from "../model/release.ts";
import { AUTO_ROLLBACK, type Release, type Trial } from "../model/release.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { breakingChanges } from "./compatibility.ts";
import {
  absenceOf,
  canaryOn,
  type History,
  isOffered,
  own,
  type SkillHistory,
  servedVersion,
  shadowOn,
  stableVersion,
  stateOf,
} from "./resolve.ts";
import type { SkillStatus, VersionDetail, VersionSummary } from "./views.ts";

export function statusOn(history: SkillHistory, platform: Platform): PlatformStatus {
  const served = servedVersion(history, platform);
  const [canary, shadow] = [canaryOn(history, platform), shadowOn(history, platform)];
  const absence = absenceOf(history.release, platform);
  const origin = (startedOn: Platform) => startedOn !== platform && { inherited: true as const };
  return {
    pin: own(history.release.pins, platform) ?? null,
    version: served && isOffered(served, platform) ? served.version : null,
    ...(canary && {
      canary: { version: canary.trial.version, percent: canary.trial.percent, ...origin(canary.platform) },
    }),
    ...(shadow && { shadow: { version: shadow.trial.version, ...origin(shadow.platform) } }),
    ...(absence && { [absence]: true }),
  };
}

/** A platform's status with the trials that the kill switch has paused, so that a change to them shows. */
export function settingsOn(history: SkillHistory, platform: Platform): PlatformStatus {
  return { ...statusOn(enabled(history), platform), ...statusOn(history, platform) };
}

const enabled = (history: SkillHistory) => ({ ...history, release: { ...history.release, disabled: {} } });

export function statusOf(history: SkillHistory, platforms: readonly Platform[]): SkillStatus {
  const { release, versions } = history;
  const shown = stableVersion(history, DEFAULT_PLATFORM) ?? versions[0];
  return {
    name: release.skill,
    title: shown?.title ?? release.skill,
    description: shown?.description ?? "",
    revision: release.revision,
    retired: release.retired ?? false,
    versions: versions.map((skill) => summaryOf(release, skill, platforms)),
    platforms: Object.fromEntries(platforms.map((platform) => [platform, statusOn(history, platform)])),
    withdrawal: release.withdrawals?.[0],
    automaticRollbacks: release.withdrawals?.filter(({ actor }) => actor === AUTO_ROLLBACK) ?? [],
  };
}

function summaryOf(release: Release, { version, hash }: Skill, platforms: readonly Platform[]): VersionSummary {
  const withdrawnOn = platforms.filter((platform) => stateOf(release, version, platform) === "withdrawn");
  const state = stateOf(release, version, DEFAULT_PLATFORM);
  return { version, hash, state, ...(withdrawnOn.length > 0 && { withdrawnOn }) };
}

export function effectsOf(before: SkillHistory, after: SkillHistory, platforms: readonly Platform[]): PlatformChange[] {
  return platforms
    .map((platform) => ({ platform, before: statusOn(before, platform), after: statusOn(after, platform) }))
    .filter((effect) => !isDeepStrictEqual(effect.before, effect.after));
}

/** Whether the kill switch is all that keeps a trial from every caller. */
export function isPaused(history: SkillHistory, { id }: Trial, platforms: readonly Platform[]): boolean {
  const runsIn = (each: SkillHistory) =>
    platforms.some((on) => [canaryOn(each, on), shadowOn(each, on)].some((running) => running?.trial.id === id));
  return !runsIn(history) && runsIn(enabled(history));
}

export function versionsOf({ versions, release, published }: History, platforms: readonly Platform[]): VersionDetail[] {
  return versions.map((skill, index) => {
    const { version, input, effect } = skill;
    const { manifest = {}, publishedAt = 0 } = published.get(version) ?? {};
    const lower = versions[index + 1];
    return {
      ...summaryOf(release, skill, platforms),
      publishedAt,
      states: Object.fromEntries(platforms.map((platform) => [platform, stateOf(release, version, platform)])),
      manifest,
      input,
      effect,
      breaking: lower ? breakingChanges(lower, skill) : [],
    };
  });
}
