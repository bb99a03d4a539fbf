import { DEFAULT_PLATFORM, type Platform } from "../platform.ts";
import type { VersionState } from "./release.ts";
import { resolveVersion, type SkillHistory, stateOf } from "./resolve.ts";

export interface PlatformStatus {
  /** The platform's own pin. */
  pin: string | null;
  /** The version that it serves. */
  version: string | null;
}

export interface SkillStatus {
  name: string;
  title: string;
  description: string;
  revision: number;
  /** Highest first. */
  versions: { version: string; hash: string; state: VersionState }[];
  /** By platform, `default` included. */
  platforms: Record<string, PlatformStatus>;
}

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
    versions: versions.map(({ version, hash }) => ({
      version,
      hash,
      state: stateOf(release, version, DEFAULT_PLATFORM),
    })),
    platforms: Object.fromEntries([DEFAULT_PLATFORM, ...platforms].map((platform) => [platform, on(platform)])),
  };
}
