import { type Diagnosis, readVariable } from "@skillway/core/adapter-kit";
import { discordConfig } from "@skillway/discord/config";
import { slackConfig } from "@skillway/slack/config";
import { teamsConfig } from "@skillway/teams/config";
import type { Project } from "../project/project.ts";
import { during } from "../wiring/lifetime.ts";
import { openStore } from "../wiring/store.ts";
import { ok, warning } from "./finding.ts";

const UNUSED = [ok("Not configured.")];
const NO_LINKS = warning(
  "In channels and group chats, Teams takes files only as links. Set SKILLWAY_URL to the bot's public address.",
);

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
  const found = (await Promise.all([diagnoseTeams(config, project.clock), app.catch(() => [])])).flat();
  return readVariable(project.env, "SKILLWAY_URL") ? found : [...found, NO_LINKS];
}

export async function examineDiscord({ env }: Project): Promise<Diagnosis[]> {
  const config = discordConfig(env);
  return config ? (await import("@skillway/discord")).diagnoseDiscord(config) : UNUSED;
}
