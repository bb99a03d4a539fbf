import { messageOf } from "@skillway/core";
import type { Diagnosis } from "@skillway/core/adapter-kit";
import type { APIApplication, RESTAPIPartialCurrentUserGuild as Server } from "discord.js";
import { createRest, type Sdk } from "./api.ts";
import { type DiscordConfig, tokenError } from "./config.ts";
import { discordInviteLink, PERMISSIONS } from "./invite.ts";

/** Asks the REST API alone: a gateway session would be given events, and use up one of the day's sign-ins. */
export async function diagnoseDiscord(config: DiscordConfig): Promise<Diagnosis[]> {
  const sdk = await import("discord.js");
  const rest = createRest(sdk, config);
  try {
    const application = (await rest.get("/applications/@me")) as APIApplication;
    const servers = (await rest.get("/users/@me/guilds")) as Server[];
    return [
      { status: "ok", message: `DISCORD_TOKEN is the token of ${application.name}.` },
      ...settingsOf(sdk, application),
      ...permissionsOf(sdk, servers, discordInviteLink(application.id)),
    ];
  } catch (error) {
    const isRejected = error instanceof sdk.DiscordAPIError && error.status === 401;
    const outage = `DISCORD_TOKEN couldn't be checked (${messageOf(error)}). Check that this machine reaches Discord.`;
    return [{ status: "failed", message: isRejected ? tokenError("was rejected by Discord").message : outage }];
  }
}

function settingsOf({ ApplicationFlags }: Sdk, { flags, interactions_endpoint_url }: APIApplication): Diagnosis[] {
  const found: Diagnosis[] = [];
  if (!(flags & (ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited))) {
    const fault = "The Message Content Intent is off, so each message in a server needs a mention.";
    found.push({ status: "warning", message: `${fault} Turn it on at the application's Bot page.` });
  }
  if (interactions_endpoint_url) {
    const fault = "Buttons and the slash command go to the Interactions Endpoint URL, and never reach Skillway.";
    found.push({ status: "failed", message: `${fault} Clear it on the application's General Information page.` });
  }
  return found;
}

/** A channel may override what its server grants, which this doesn't see. */
function permissionsOf({ PermissionFlagsBits }: Sdk, servers: Server[], link: string): Diagnosis[] {
  if (servers.length === 0) return [{ status: "warning", message: `The bot is in no server. Invite it: ${link}` }];
  return servers.map(({ name, permissions }) => {
    const held = BigInt(permissions);
    const lacking = Object.entries(PERMISSIONS).flatMap(([title, bit]) => (held & (1n << bit) ? [] : title));
    return lacking.length === 0 || held & PermissionFlagsBits.Administrator
      ? { status: "ok", message: `The bot has every permission in ${name}.` }
      : { status: "failed", message: `In ${name} the bot lacks ${lacking.join(", ")}. Invite it again: ${link}` };
  });
}
