import type { Address } from "@skillway/core";
import { z } from "zod";

/** What Teams' addresses keep in `route`: enough to answer from any process, long after the request has ended. */
const routeSchema = z.object({ serviceUrl: z.string(), conversation: z.string() });

/** A personal chat, a group chat, a channel, or one thread of a channel. */
export type Route = z.infer<typeof routeSchema>;

/** Where one of the bot's messages is. A `targeted` one lies in a shared conversation, for one person's eyes. */
export type Location = { route: Route; id: string; targeted?: boolean };

export function addressOf(tenant: string, route: Route, { shared }: { shared: boolean }): Address {
  return { platform: "teams", tenant, channel: route.conversation, shared, route };
}

export function routeOf({ route }: Address): Route {
  return routeSchema.parse(route);
}

/** Members belong to a channel, not to its threads. */
export function rosterOf(address: Address): Route {
  return { ...routeOf(address), conversation: address.channel };
}

/** A message's id is the time at which it was sent, so it is unique only in its chat or channel. */
export function messageKey(conversation: string, id: string): string {
  return `${channelOf(conversation)}:${id}`;
}

/** A thread's id is its channel's, followed by that of the post that opened it. */
export function channelOf(conversation: string): string {
  return conversation.replace(/;messageid=.*/, "");
}

export function rootOf(conversation: string): string | undefined {
  return /;messageid=(.+)/.exec(conversation)?.[1];
}

/** `user` is a Microsoft Entra object id or, for someone who has none, Teams' own `29:` id. */
export function accountOf(tenant: string, user: string): string {
  return `teams:${tenant}:${user}`;
}

export function userOf(account: string): string {
  return account.split(":").slice(2).join(":");
}
