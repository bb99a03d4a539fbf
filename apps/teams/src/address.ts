import type { Address } from "@skillway/core";
import { z } from "zod";

/** What Teams' addresses keep in `route`: enough to answer from any process, long after the request has ended. */
const routeSchema = z.object({ serviceUrl: z.string(), conversation: z.string() });

/** A personal chat, a group chat, a channel, or one thread of a channel. */
export type Route = z.infer<typeof routeSchema>;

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

/** `user` is a Microsoft Entra object id or, for someone who has none, Teams' own `29:` id. */
export function accountOf(tenant: string, user: string): string {
  return `teams:${tenant}:${user}`;
}

export function userOf(account: string): string {
  return account.split(":").slice(2).join(":");
}
