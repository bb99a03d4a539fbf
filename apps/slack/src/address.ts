import type { Address } from "@skillway/core";

/** What Slack's addresses keep in `route`. */
export type Route = {
  /** The message being answered. Any reply is newer, and if this is also the thread, it has no replies yet. */
  after?: string;
  /** For what was asked out of sight: the way to answer `asker` alone, even where the bot is no member. */
  responseUrl?: string;
  asker?: string;
  /** The channel allows no threads, so `thread` only names the conversation. */
  threadless?: boolean;
};

export function addressOf(team: string, channel: string, thread?: string, route?: Route): Address {
  return { platform: "slack", tenant: team, channel, thread, shared: !channel.startsWith("D"), route };
}

export function routeOf(address: Address): Route {
  return address.route ?? {};
}

/** Present when this person's question was out of sight, as the answer must then be. */
export function responseUrlFor(address: Address, account: string | undefined): string | undefined {
  const { responseUrl, asker } = routeOf(address);
  return asker === account ? responseUrl : undefined;
}

export function inThread(address: Address): { thread_ts?: string } {
  return address.thread && !routeOf(address).threadless ? { thread_ts: address.thread } : {};
}

/** A `ts` is unique only within its channel. */
export function messageId(channel: string, ts: string): string {
  return `${channel}:${ts}`;
}

export function accountOf(team: string, user: string): string {
  return `slack:${team}:${user}`;
}

export function userOf(account: string): string {
  return account.slice(account.lastIndexOf(":") + 1);
}
