import type { Account } from "@skillway/core";
import type { APIGuildMember, Client } from "discord.js";
import { DIRECT, userOf } from "./address.ts";
import { REFUSAL, type Rest, unless } from "./api.ts";

/** Each takes a call. They are the first that the bot joined, so that being added to more can't push one out. */
const MOST_SERVERS = 10;
const IS_GUEST = 1 << 4;

/**
 * The sender with their roles in the bot's servers, so that they hold the same ones wherever they write. Anyone can
 * make a server and add a bot to it, so being in one makes nobody a member. A role's id is unique across servers.
 */
export async function lookUp(rest: Rest, client: Client, sender: Account, tenant: string): Promise<Account> {
  const user = userOf(sender.id);
  const first = client.guilds.cache.sorted((a, b) => a.joinedTimestamp - b.joinedTimestamp).firstKey(MOST_SERVERS);
  const servers = [...new Set([...first, tenant])].filter((id) => id !== DIRECT);
  const roles = await Promise.all(servers.map((guild) => rolesIn(rest, guild, user)));
  return { ...sender, groups: [`discord:user:${user}`, ...roles.flat().map((role) => `discord:role:${role}`)] };
}

async function rolesIn(rest: Rest, guild: string, user: string): Promise<string[]> {
  const absent = [REFUSAL.unknownMember, REFUSAL.unknownUser, REFUSAL.unknownGuild, REFUSAL.missingAccess];
  const member = await unless<APIGuildMember>(absent, rest.get(`/guilds/${guild}/members/${user}`));
  if (!member) return [];
  // The role @everyone has its server's id. It isn't for guests, or for those who have yet to accept the rules.
  return member.pending || member.flags & IS_GUEST ? member.roles : [...member.roles, guild];
}
