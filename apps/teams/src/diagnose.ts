import { type Clock, messageOf, type Records, SkillwayError } from "@skillway/core";
import type { Diagnosis } from "@skillway/core/adapter-kit";
import type { TeamsConfig } from "./config.ts";
import { installedVersion, lacksOf } from "./installed.ts";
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

/** What the installed app lacks, going by the version that Teams has named to the bot. */
export async function diagnoseTeamsApp(config: TeamsConfig, records: Records): Promise<Diagnosis[]> {
  const version = await installedVersion(records, config);
  if (!version) {
    return [{ status: "ok", message: "The installed app isn't checked until someone writes in a personal chat." }];
  }
  const lacks = lacksOf(version);
  if (lacks.length === 0) return [{ status: "ok", message: `The installed app, version ${version}, is up to date.` }];
  const remedy = "Run skillway manifest teams, and upload the new zip.";
  return [{ status: "warning", message: `The installed app, version ${version}, ${lacks.join(" and ")}. ${remedy}` }];
}
