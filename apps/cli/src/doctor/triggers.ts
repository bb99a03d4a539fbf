import {
  accountOfTrigger,
  Catalogue,
  callerOf,
  nextTime,
  type Platform,
  platformOfTrigger,
  problemsOfTrigger,
  type RegistrySnapshot,
} from "@skillway/core";
import type { Diagnosis } from "@skillway/core/adapter-kit";
import { discordConfig } from "@skillway/discord/config";
import { slackConfig } from "@skillway/slack/config";
import { teamsConfig } from "@skillway/teams/config";
import type { Project } from "../project/project.ts";
import type { FolderSkill } from "../project/skill-folders.ts";
import { failed, ok, warning } from "./finding.ts";

const CONFIGS: Partial<Record<Platform, (env: Project["env"]) => unknown>> = {
  slack: slackConfig,
  teams: teamsConfig,
  discord: discordConfig,
};

export function examineTriggers(
  { settings, env, clock }: Project,
  published: RegistrySnapshot,
  skills: readonly FolderSkill[],
): Diagnosis[] {
  const catalogue = new Catalogue(published);
  // What the next start would publish comes first.
  const skillOn = (name: string, platform: Platform) => {
    const fresh = skills.findLast(({ manifest, state }) => manifest.name === name && state === "new");
    return fresh ? { ...fresh.manifest, hash: fresh.hash } : catalogue.resolve(name, { platform });
  };
  const found = Object.entries(settings.triggers).flatMap(([name, trigger]) => {
    const { schedule: cron, timezone = settings.defaults.timezone } = trigger;
    const platform = platformOfTrigger(trigger);
    // A custom adapter's name is known only once its code has run.
    const isConnected = CONFIGS[platform] ? CONFIGS[platform](env) : platform === "web" || env.SKILLWAY_ADAPTERS;
    const problems = problemsOfTrigger(trigger, {
      ...{ settings, env, now: clock.now(), platforms: isConnected ? [platform] : [] },
      caller: callerOf(accountOfTrigger(name, trigger), [], settings),
      skill: skillOn(trigger.skill, platform),
    });
    if (problems.length > 0) return problems.map((problem) => failed(`${name}: ${problem}`));
    if (cron === undefined) return ok(`${name} takes events at /v1/hooks/${name}.`);
    const next = new Date(nextTime({ cron, timezone }, clock.now()));
    return ok(`${name} runs next at ${next.toLocaleString("sv", { timeZone: timezone })} in ${timezone}.`);
  });
  if (found.length === 0) return [ok("None.")];
  return settings.channels.alerts
    ? found
    : [...found, warning("channels.alerts isn't set, so a failure is only logged.")];
}
