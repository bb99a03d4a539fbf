import { asSettingsError, type WebClient } from "./api.ts";
import { AGENT_SCOPE } from "./manifest.ts";

/** Where the bot is installed, and as what. */
export interface Installation {
  /** The workspace or, for an organisation-wide install, the organisation. */
  team: string;
  /** The bot's own user. */
  bot: string;
  /** The Enterprise Grid organisation, whose people are all colleagues. */
  enterprise: string | undefined;
  isOrgWide: boolean;
  /** Slack shows the direct messages of an agent as threads, each with a status and a stop button. */
  isAgent: boolean;
}

export async function findInstallation(client: WebClient): Promise<Installation> {
  const found = await client.auth.test().catch((error) => {
    throw asSettingsError(error, "SLACK_BOT_TOKEN");
  });
  const { team_id, user_id: bot, enterprise_id: enterprise, is_enterprise_install: isOrgWide = false } = found;
  const team = isOrgWide ? enterprise : team_id;
  if (!team || !bot) throw new Error("Slack didn't say which workspace and bot SLACK_BOT_TOKEN belongs to.");
  return { team, bot, enterprise, isOrgWide, isAgent: found.response_metadata?.scopes?.includes(AGENT_SCOPE) === true };
}
