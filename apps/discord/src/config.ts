import { SkillwayError } from "@skillway/core";

export interface DiscordConfig {
  token: string;
  /** Without the version, which the SDK adds. */
  apiUrl: string;
}

/** The application id and the public key, which the developer portal shows more readily than the token. */
const MISTAKEN_FOR_TOKEN = /^(\d+|[\da-f]{64})$/;

/** Undefined when none of Discord's variables is set. */
export function discordConfig(env: Readonly<Record<string, string | undefined>>): DiscordConfig | undefined {
  const token = env.DISCORD_TOKEN?.trim().replace(/^Bot\s+/, "");
  const apiUrl = env.DISCORD_API_URL?.trim();
  if (!token && !apiUrl) return undefined;

  if (!token) throw tokenError("is not set");
  if (!/^[\w.=-]+$/.test(token) || MISTAKEN_FOR_TOKEN.test(token)) throw tokenError("isn't a bot token");
  if (apiUrl && !(/^https?:\/\//.test(apiUrl) && URL.canParse(apiUrl))) {
    const message = "DISCORD_API_URL must be an http or https address, such as https://discord.com/api.";
    throw new SkillwayError("INVALID_SETTINGS", message);
  }
  return { token, apiUrl: (apiUrl || "https://discord.com/api").replace(/(\/v\d+)?\/*$/, "") };
}

export function tokenError(fault: string): SkillwayError {
  const remedy = "Copy the token from the application's Bot page at discord.com/developers/applications.";
  return new SkillwayError("INVALID_SETTINGS", `DISCORD_TOKEN ${fault}. ${remedy}`);
}
