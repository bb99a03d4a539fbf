import { HOUR } from "../base/limits.ts";
import { DEFAULT_PLATFORM } from "../model/platform.ts";
import type { PlatformStatus } from "../model/release.ts";
import type { Tallies } from "../ports/store.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { findUnavailable, type UnavailableSkill } from "../registry/unavailable.ts";
import type { SkillStatus } from "../registry/views.ts";
import { addTo, type Counts } from "./counts.ts";
import { usageKey } from "./statistics.ts";
import type { Health } from "./views.ts";

const DEGRADED_FROM = 0.05;
const FAILING_FROM = 0.25;

export interface SkillHealth extends SkillStatus {
  platforms: Record<string, PlatformStatus & { health?: Health }>;
}

/**
 * Gives a function that adds to each platform of a skill how its served version has fared there lately, and whether
 * the skills that it needs are served. Those count at once: past successes say nothing of a step that is now disabled.
 */
export async function readHealth(
  tallies: Tallies,
  catalogue: Catalogue,
  now: number,
): Promise<(status: SkillStatus) => SkillHealth> {
  const periods = await tallies.read([usageKey(HOUR, now - HOUR), usageKey(HOUR, now)]);
  const usage: Counts = {};
  for (const [name, count] of periods.flatMap((counts) => Object.entries(counts))) {
    const [skill, version, , figure] = name.split(" ");
    addTo(usage, { [name]: count, [`${skill} ${version} ${DEFAULT_PLATFORM} ${figure}`]: count });
  }
  const unavailableTo = findUnavailable(catalogue);
  return (status) => {
    const cells = Object.entries(status.platforms).map(([platform, cell]) => {
      const count = (figure: string) => usage[`${status.name} ${cell.version} ${platform} ${figure}`] ?? 0;
      const served = cell.version === null ? undefined : catalogue.resolve(status.name, { platform });
      const health = served && healthOf(count("calls"), count("faults"), unavailableTo(served, platform));
      return [platform, health ? { ...cell, health } : cell];
    });
    return { ...status, platforms: Object.fromEntries(cells) };
  };
}

function healthOf(calls: number, faults: number, missing: readonly UnavailableSkill[]): Health | undefined {
  if (calls === 0 && missing.length === 0) return undefined;
  const rate = calls > 0 ? faults / calls : 0;
  const isFailing = rate >= FAILING_FROM || missing.some(({ stopsRun }) => stopsRun);
  const state = isFailing ? "failing" : rate >= DEGRADED_FROM || missing.length > 0 ? "degraded" : "healthy";
  return { state, calls, faults, ...(missing.length > 0 && { unavailable: missing.map(({ name }) => name) }) };
}
