import { isSnowflake } from "./address.ts";
import { tokenError } from "./config.ts";

/** The position of each permission's bit, by its name in Discord's settings. */
export const PERMISSIONS = {
  "View Channels": 10n,
  "Send Messages": 11n,
  "Attach Files": 15n,
  "Read Message History": 16n,
  "Create Public Threads": 35n,
  "Send Messages in Threads": 38n,
};

/** Adds the bot to a server. The `bot` scope includes slash commands. */
export function discordInviteLink(applicationId: string): string {
  const permissions = Object.values(PERMISSIONS).reduce((all, bit) => all | (1n << bit), 0n);
  const query = new URLSearchParams({ client_id: applicationId, scope: "bot", permissions: String(permissions) });
  return `https://discord.com/oauth2/authorize?${query}`;
}

/** A token starts with its bot's id, which all but the oldest applications share with their bot. */
export function discordApplicationId(token: string): string {
  const id = Buffer.from(token.split(".")[0] ?? "", "base64").toString();
  if (!isSnowflake(id)) throw tokenError("isn't a bot token");
  return id;
}
