import { type Clock, messageOf, SkillwayError } from "@skillway/core";
import type { Diagnosis } from "@skillway/core/adapter-kit";
import type { TeamsConfig } from "./config.ts";
import { Tokens } from "./tokens.ts";

/** Signs in as the bot. Where its messaging endpoint points is known only to Azure. */
export async function diagnoseTeams(config: TeamsConfig, clock: Clock): Promise<Diagnosis[]> {
  try {
    await new Tokens(config, clock).current();
    return [{ status: "ok", message: "Microsoft accepts TEAMS_APP_ID and TEAMS_APP_PASSWORD in TEAMS_TENANT_ID." }];
  } catch (error) {
    const { host } = new URL(config.tokenUrl);
    const outage = `The bot couldn't sign in (${messageOf(error)}). Check that this machine reaches ${host}.`;
    return [{ status: "failed", message: error instanceof SkillwayError ? error.message : outage }];
  }
}
