import type { Diagnosis } from "@skillway/core/adapter-kit";
import { discordConfig } from "@skillway/discord/config";
import { slackConfig } from "@skillway/slack/config";
import { teamsConfig } from "@skillway/teams/config";
import type { Project } from "../project/project.ts";
import { during } from "../wiring/lifetime.ts";
import { openStore } from "../wiring/store.ts";
import { ok } from "./finding.ts";

const UNUSED = [ok("Not configured.")];

export async function examineSlack({ env }: Project): Promise<Diagnosis[]> {
  const config = slackConfig(env);
  return config ? (await import("@skillway/slack")).diagnoseSlack(config) : UNUSED;
}

export async function examineTeams(project: Project): Promise<Diagnosis[]> {
  const config = teamsConfig(project.env);
  if (!config) return UNUSED;
  const { diagnoseTeams, diagnoseTeamsApp } = await import("@skillway/teams");
  const app = during(async (lifetime) => diagnoseTeamsApp(config, (await openStore(project, lifetime)).records));
  // A store that can't be opened has a finding of its own.
  return (await Promise.all([diagnoseTeams(config, project.clock), app.catch(() => [])])).flat();
}

export async function examineDiscord({ env }: Project): Promise<Diagnosis[]> {
  const config = discordConfig(env);
  return config ? (await import("@skillway/discord")).diagnoseDiscord(config) : UNUSED;
}
