import { expressionsIn } from "../base/expression.ts";
import { denialOf } from "../model/access.ts";
import type { Caller } from "../model/caller.ts";
import type { Situation } from "../model/form.ts";
import { situationOf } from "../model/form.ts";
import type { Platform } from "../model/platform.ts";
import type { Settings } from "../model/settings.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Trigger } from "../model/trigger.ts";
import { platformOfTrigger } from "../model/trigger.ts";
import { review } from "../params/review.ts";
import { describeInvalid } from "../reply/problems.ts";

interface TriggerSetting {
  caller: Caller;
  /** The version that it would call, if one is served. */
  skill: Skill | undefined;
  settings: Settings;
  env: Readonly<Record<string, string | undefined>>;
  now: number;
  /** Those that are connected. */
  platforms: readonly Platform[];
}

/** Why a trigger can't work as things stand, in full sentences. What `check` says is known only when it fires. */
export function problemsOfTrigger(trigger: Trigger, setting: TriggerSetting) {
  const { caller, skill, settings, env, platforms, now } = setting;
  const { webhook, roles, to } = trigger;
  const platform = platformOfTrigger(trigger);
  const denial = skill && denialOf(skill, caller, platform);
  const problems = [
    webhook && !env[webhook.secret]?.trim() && `${webhook.secret} isn't set, so every event is refused.`,
    platform !== "api" && !platforms.includes(platform) && `It posts to ${to}, but ${platform} isn't connected.`,
    !skill && `No skill "${trigger.skill}" is served on ${platform}.`,
    denial && `${denial.message} ${denial.code === "FORBIDDEN" ? sayRoles(roles, settings) : ""}`.trim(),
    skill && privacyProblem(trigger, skill),
    skill && paramsProblem(trigger, skill, situationOf(caller, now)),
  ];
  return problems.filter((problem) => typeof problem === "string");
}

export function privacyProblem({ to = "" }: Trigger, skill: Skill): string | undefined {
  if (!skill.private || !/^[^:]+:channel:/.test(to)) return undefined;
  return `${skill.name} is private, so its result is never posted to a channel.`;
}

function sayRoles(roles: readonly string[], settings: Settings): string {
  const unknown = roles.filter((role) => !Object.hasOwn(settings.roles, role));
  if (unknown.length > 0) return `There is no ${unknown.join(" or ")} under roles.`;
  return roles.length > 0 ? `The trigger's roles are ${roles.join(", ")}.` : "The trigger has no roles.";
}

/** Of a value that comes from the event, only the name can be checked. */
function paramsProblem({ params }: Trigger, skill: Skill, situation: Situation): string | undefined {
  const isOpen = (name: string) => expressionsIn(params[name.replace(/\..*/, "")]).length > 0;
  const found = review(params, { input: skill.input, options: {} }, situation);
  const problems = found.problems.filter(({ kind, param }) => kind === "unknown-parameter" || !isOpen(param));
  const missing = found.missing.filter((name) => !isOpen(name));
  return problems.length + missing.length > 0 ? describeInvalid(skill, { problems, missing }) : undefined;
}
