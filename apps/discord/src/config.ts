import type { SkillwayError } from "@skillway/core";
import { type Env, invalidSettings, readAddress, readVariable } from "@skillway/core/adapter-kit";
import { Network } from "@skillway/core/network";

export interface DiscordConfig {
  token: string;
  /** Without the version, which the SDK adds. */
  apiUrl: string;
  /** Where attachments may be fetched from. */
  fileOrigins: string[];
  network: Network;
}

const API = "https://discord.com/api";
const CDN = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
/** The application id and the public key, which the developer portal shows more readily than the token. */
const MISTAKEN_FOR_TOKEN = /^(\d+|[\da-f]{64})$/;

/** Undefined when none of Discord's variables is set. */
export function discordConfig(env: Env): DiscordConfig | undefined {
  const token = readVariable(env, "DISCORD_TOKEN")?.replace(/^Bot\s+/, "");
  if (!token && !readVariable(env, "DISCORD_API_URL")) return undefined;

  if (!token) throw tokenError("is not set");
  if (!/^[\w.=-]+$/.test(token) || MISTAKEN_FOR_TOKEN.test(token)) throw tokenError("isn't a bot token");
  const apiUrl = readAddress(env, "DISCORD_API_URL", API);
  // What stands in for the API may serve the files too.
  const fileOrigins = apiUrl.startsWith(API) ? CDN : [...CDN, new URL(apiUrl).origin];
  return { token, apiUrl: apiUrl.replace(/(\/v\d+)?\/*$/, ""), fileOrigins, network: new Network(env) };
}

export function tokenError(fault: string): SkillwayError {
  const remedy = "Copy the token from the application's Bot page at discord.com/developers/applications.";
  return invalidSettings(`DISCORD_TOKEN ${fault}. ${remedy}`);
}
