import type { Applied, ChangeResult, PlatformStatus } from "@skillway/core";
import type { MatrixResponse, SkillResponse } from "@skillway/server";
import { inert, styled } from "../terminal/output.ts";
import { table } from "../terminal/table.ts";

const NONE = "–";

/** What a platform gets, in one cell: `1.2.0 (^1) +5% 2.0.0`. */
function cellOf({ version, pin, canary, shadow, disabled }: PlatformStatus): string {
  const parts = [
    disabled ? "disabled" : (version ?? NONE),
    pin && `(${pin})`,
    canary && `canary ${canary.version} at ${canary.percent}%`,
    shadow && `shadow ${shadow.version}`,
  ];
  return parts.filter(Boolean).join(" ");
}

export function describeMatrix({ platforms, skills }: MatrixResponse): string {
  if (skills.length === 0) return "No skill is published yet. Run skillway publish, or skillway start.";
  const rows = skills.map((skill) => [
    skill.retired ? `${skill.name} (retired)` : skill.name,
    ...platforms.map((platform) => (skill.platforms[platform] ? cellOf(skill.platforms[platform]) : NONE)),
  ]);
  return table([["skill", ...platforms], ...rows]);
}

export function describeSkill(skill: SkillResponse): string {
  const versions = skill.versions.map(({ version, state, hash }) => [version, state, hash.slice(0, 12)]);
  const platforms = Object.entries(skill.platforms).map(([platform, cell]) => [
    platform,
    cellOf(cell),
    cell.health ? `${cell.health.state}: ${cell.health.faults} faults in ${cell.health.calls} recent calls` : NONE,
  ]);
  return [
    `${styled("bold", skill.name)}${skill.retired ? " (retired)" : ""}: ${inert(skill.description)}`,
    table([["version", "state", "hash"], ...versions]),
    table([["platform", "serves", "health"], ...platforms]),
    ...skill.withdrawals.map(
      ({ version, platform, reason }) => `${version} was withdrawn on ${platform}: ${inert(reason ?? "")}`,
    ),
  ].join("\n\n");
}

export function describeChange({ name, changed, effects }: ChangeResult): string {
  if (!changed) return `${name} is so already.`;
  const rows = effects.map(({ platform, before, after }) => [platform, cellOf(before), cellOf(after)]);
  return rows.length > 0
    ? table([[name, "before", "after"], ...rows])
    : `${name}: no platform serves another version for it.`;
}

export function describeApplied({ changes }: Applied): string {
  if (changes.length === 0) return "The pins are as in skillway.yaml.";
  const rows = changes.map(({ skill, platform, before, after, served }) => [
    skill,
    platform,
    `${before ?? NONE} → ${after}`,
    `${served.before ?? NONE} → ${served.after ?? NONE}`,
  ]);
  return table([["skill", "platform", "pin", "version"], ...rows]);
}
