import { messageOf, SkillwayError, silentLogger } from "@skillway/core";
import type { Diagnosis } from "@skillway/core/adapter-kit";
import type { webApi } from "@slack/bolt";
import { asSettingsError, clientOptions, refusalOf, type WebClient } from "./api.ts";
import type { SlackConfig } from "./config.ts";
import { AGENT_SCOPE, SCOPES } from "./manifest.ts";
import { samples } from "./samples.ts";

/** Tries each token. No socket is opened, since Slack would hand it events that a running server should get. */
export async function diagnoseSlack(config: SlackConfig): Promise<Diagnosis[]> {
  const sdk = await import("@slack/bolt");
  const clientOf = (token: string) => new sdk.webApi.WebClient(token, clientOptions(sdk, config, silentLogger));
  const { botToken, appToken } = config;
  const found = await Promise.all([
    botOf(clientOf(botToken)).catch(failureOf("SLACK_BOT_TOKEN")),
    appToken ? socketModeOf(clientOf(appToken)).catch(failureOf("SLACK_APP_TOKEN")) : [],
  ]);
  return found.flat();
}

async function botOf(client: WebClient): Promise<Diagnosis[]> {
  const { team, team_id, response_metadata } = await client.auth.test();
  return [scopesOf(response_metadata?.scopes ?? [], team ?? team_id), await blocksOf(client)];
}

function scopesOf(granted: string[], workspace: string | undefined): Diagnosis {
  const missing = [...SCOPES, AGENT_SCOPE].filter((scope) => !granted.includes(scope));
  if (missing.length === 0) return { status: "ok", message: `SLACK_BOT_TOKEN has every scope, in ${workspace}.` };
  const lacks = `SLACK_BOT_TOKEN lacks these scopes: ${missing.join(", ")}.`;
  if (missing[0] === AGENT_SCOPE) {
    const remedy = "For them, give the app the manifest from `skillway manifest slack`, then reinstall it.";
    return { status: "warning", message: `${lacks} So it has no suggested prompts or stop button. ${remedy}` };
  }
  return {
    status: "failed",
    message: `${lacks} Add them on the app's OAuth & Permissions page, then reinstall the app.`,
  };
}

/** Has Slack itself check one of everything that the adapter draws. Nothing is posted. */
async function blocksOf(client: WebClient): Promise<Diagnosis> {
  for (const [name, sample] of Object.entries(samples())) {
    try {
      await client.blocks.validate(sample);
    } catch (error) {
      if (!/^invalid_(blocks|view)$/.test(refusalOf(error) ?? "")) {
        return {
          status: "warning",
          message: `Slack didn't check the bot's blocks (${messageOf(error)}). Try again later.`,
        };
      }
      const { errors = [] } = (error as { data: webApi.BlocksValidateResponse }).data;
      const causes = errors.map(({ message, pointer }) => `${message} at ${pointer}`).join("; ") || refusalOf(error);
      return {
        status: "failed",
        message: `Slack refuses the blocks of a ${name}: ${causes}. Upgrade Skillway, or report this.`,
      };
    }
  }
  return { status: "ok", message: "Slack accepts the blocks of replies and forms." };
}

async function socketModeOf(client: WebClient): Promise<Diagnosis> {
  // This only asks for an address.
  await client.apps.connections.open({});
  return { status: "ok", message: "SLACK_APP_TOKEN can open Socket Mode." };
}

function failureOf(variable: string) {
  return (thrown: unknown): Diagnosis => {
    const error = asSettingsError(thrown, variable);
    const outage = `${variable} couldn't be checked (${messageOf(error)}). Check that this machine reaches Slack.`;
    return { status: "failed", message: error instanceof SkillwayError ? error.message : outage };
  };
}
