import { messageOf, SkillwayError, silentLogger } from "@skillway/core";
import type { Diagnosis } from "@skillway/core/adapter-kit";
import { asSettingsError, clientOptions, type WebClient } from "./api.ts";
import type { SlackConfig } from "./config.ts";
import { SCOPES } from "./manifest.ts";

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

async function botOf(client: WebClient): Promise<Diagnosis> {
  const { team, team_id, response_metadata } = await client.auth.test();
  const workspace = team ?? team_id;
  const missing = SCOPES.filter((scope) => !response_metadata?.scopes?.includes(scope));
  if (missing.length === 0) return { status: "ok", message: `SLACK_BOT_TOKEN has every scope, in ${workspace}.` };
  const remedy = "Add them on the app's OAuth & Permissions page, then reinstall the app.";
  return { status: "failed", message: `SLACK_BOT_TOKEN lacks these scopes: ${missing.join(", ")}. ${remedy}` };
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
