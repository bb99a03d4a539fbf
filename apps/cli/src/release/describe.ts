import type {
  Applied,
  CanaryReport,
  ChangeResult,
  Health,
  PlatformStatus,
  ShadowReport,
  Withdrawal,
} from "@skillway/core";
import type { Cell, MatrixResponse, Row, SkillResponse } from "@skillway/server";
import { inert, styled } from "../terminal/style.ts";
import { table } from "../terminal/table.ts";

const NONE = "–";
const PAUSED = "It is paused while the skill is disabled.";
const DIFFERENCES_SHOWN = 10;

/** What a platform gets, in one cell: `1.2.0 (^1) canary 2.0.0 at 5%`. */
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
    ...platforms.map((platform) => (skill.platforms[platform] ? cellWithHealth(skill.platforms[platform]) : NONE)),
  ]);
  const needs = skills.flatMap(describeNeeds);
  return [table([["skill", ...platforms], ...rows]), ...(needs.length > 0 ? ["", ...needs] : [])].join("\n");
}

function cellWithHealth(cell: Cell): string {
  return cell.health && cell.health.state !== "healthy" ? `${cellOf(cell)} ${cell.health.state}` : cellOf(cell);
}

function describeNeeds({ name, platforms }: Row): string[] {
  const cells = Object.entries(platforms);
  return [...new Set(cells.flatMap(([, { health }]) => health?.unavailable ?? []))].map((needed) => {
    const where = cells.flatMap(([platform, { health }]) => (health?.unavailable?.includes(needed) ? platform : []));
    return `${name} needs ${needed}, which isn't served on ${where.join(", ")}.`;
  });
}

function describeHealth({ state, faults, calls, unavailable }: Health): string {
  const needs = unavailable ? `needs ${unavailable.join(", ")} (not served); ` : "";
  return `${state}: ${needs}${faults} faults in ${calls} recent calls`;
}

export function describeSkill(skill: SkillResponse): string {
  const versions = skill.versions.map(({ version, state, states, hash }) => {
    const exceptions = Object.entries(states).flatMap(([on, own]) => (own === state ? [] : `${own} on ${on}`));
    return [version, [state, ...exceptions].join(", "), hash.slice(0, 12)];
  });
  const platforms = Object.entries(skill.platforms).map(([platform, cell]) => [
    platform,
    cellOf(cell),
    cell.health ? describeHealth(cell.health) : NONE,
  ]);
  return [
    `${styled("bold", skill.name)}${skill.retired ? " (retired)" : ""}: ${inert(skill.description)}`,
    table([["version", "state", "hash"], ...versions]),
    table([["platform", "serves", "health"], ...platforms]),
    ...skill.canaries.map(describeCanary),
    ...skill.shadows.map(describeShadow),
    ...skill.withdrawals.map(describeWithdrawal),
  ].join("\n\n");
}

function describeCanary({ platform, percent, canary, stable, sampled, paused }: CanaryReport): string {
  const rows = Object.entries({ canary, stable }).map(([side, { version, calls, faults, p50, p95 }]) => [
    `${side} ${version ?? NONE}`,
    ...[calls, faults].map(String),
    ...[p50, p95].map((ms) => (ms === null ? NONE : `${ms} ms`)),
  ]);
  const note = paused ? `\n${PAUSED}` : sampled ? "" : "\nToo few calls so far to compare them.";
  return table([[`${percent}% on ${platform}`, "calls", "faults", "p50", "p95"], ...rows]) + note;
}

function describeShadow({ version, platform, routing, results, skipped, differences, paused }: ShadowReport): string {
  const summary =
    `Shadow ${version} on ${platform}: the same routing in ${routing.agreed} of ${routing.compared}, ` +
    `the same result in ${results.agreed} of ${results.compared}, ${results.faults} faults, ${skipped} skipped.` +
    (paused ? ` ${PAUSED}` : "");
  const rows = differences
    .flatMap(({ fields }) => fields.map(({ path, served, candidate }) => [path, served, candidate].map(inert)))
    .slice(0, DIFFERENCES_SHOWN);
  return rows.length > 0 ? `${summary}\n${table([["latest differences", "served", "shadow"], ...rows])}` : summary;
}

function describeWithdrawal({ version, platform, actor, actorName = actor, reason }: Withdrawal): string {
  return inert(`${version} was withdrawn on ${platform} by ${actorName}${reason ? `: ${reason}` : "."}`);
}

export function describeChange({ name, changed, effects, withdrawn }: ChangeResult): string {
  if (!changed) return `${name} is already set that way.`;
  const rows = effects.map(({ platform, before, after }) => [platform, cellOf(before), cellOf(after)]);
  const served =
    rows.length > 0
      ? table([[name, "before", "after"], ...rows])
      : `${name}: no platform serves another version for it.`;
  return withdrawn ? `The rollback withdraws ${name} ${withdrawn}.\n${served}` : served;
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
