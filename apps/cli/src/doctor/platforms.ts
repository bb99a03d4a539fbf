import type { Diagnosis } from "@skillway/core/adapter-kit";
import { discordConfig } from "@skillway/discord/config";
import { slackConfig } from "@skillway/slack/config";
import { teamsConfig } from "@skillway/teams/config";
import type { Project } from "../project/project.ts";
import { ok } from "./finding.ts";

const UNUSED = [ok("Not configured.")];

export async function examineSlack({ env }: Project): Promise<Diagnosis[]> {
  const config = slackConfig(env);
  return config ? (await import("@skillway/slack")).diagnoseSlack(config) : UNUSED;
}

export async function examineTeams({ env, clock }: Project): Promise<Diagnosis[]> {
  const config = teamsConfig(env);
  return config ? (await import("@skillway/teams")).diagnoseTeams(config, clock) : UNUSED;
}

export async function examineDiscord({ env }: Project): Promise<Diagnosis[]> {
  const config = discordConfig(env);
  return config ? (await import("@skillway/discord")).diagnoseDiscord(config) : UNUSED;
}
