import { DEFAULT_PLATFORM, type Platform } from "../platform.ts";
import { resolveVersion, type SkillHistory, stateOf } from "./resolve.ts";
import type { PlatformStatus, SkillStatus } from "./views.ts";

export function statusOf(history: SkillHistory, platforms: readonly Platform[]): SkillStatus {
  const { release, versions } = history;
  const on = (platform: Platform): PlatformStatus => {
    const served = resolveVersion(history, platform);
    const offered = platform === DEFAULT_PLATFORM || (served?.platforms?.includes(platform) ?? true);
    return { pin: release.pins[platform] ?? null, version: served && offered ? served.version : null };
  };
  return {
    name: release.skill,
    title: versions[0]?.title ?? release.skill,
    description: versions[0]?.description ?? "",
    revision: release.revision,
    retired: release.retired ?? false,
    versions: versions.map(({ version, hash }) => ({
      version,
      hash,
      state: stateOf(release, version, DEFAULT_PLATFORM),
    })),
    platforms: Object.fromEntries([DEFAULT_PLATFORM, ...platforms].map((platform) => [platform, on(platform)])),
  };
}
