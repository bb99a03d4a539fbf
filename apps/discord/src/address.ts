import type { Address } from "@skillway/core";

/** The tenant of direct messages, which belong to no server. */
export const DIRECT = "@me";

/** A command, or a press of a button or a modal's. Its token is the only way to answer one person out of sight in a channel. */
export type Interaction = {
  kind: "command" | "press";
  id: string;
  application: string;
  token: string;
  asker: string;
  /** It was asked out of sight, as the answer must then be. */
  unseen: boolean;
};

/** What Discord's addresses keep in `route`. */
export type Route = {
  /** The message being answered. A thread that is opened from a message gets that message's id. */
  message?: string;
  /** Set while the address's thread is still to be opened. */
  threadName?: string;
  interaction?: Interaction;
};

export function directAddress(channel: string): Address {
  return { platform: "discord", tenant: DIRECT, channel, shared: false };
}

/** A private chat of other people, where a command can be run though the bot is no part of it. */
export function groupAddress(channel: string): Address {
  return { ...directAddress(channel), shared: true };
}

/** To Discord a thread is a channel of its own. Here `channel` is its parent, so that it can continue that session. */
export function serverAddress(guild: string, channel: string, thread?: string): Address {
  return { platform: "discord", tenant: guild, channel, thread, shared: true };
}

export function routeOf(address: Address): Route {
  return address.route ?? {};
}

/** The channel or thread in which the person wrote. */
export function originOf(address: Address): string {
  return (routeOf(address).threadName ? undefined : address.thread) ?? address.channel;
}

/** Undefined unless this account began it: what is sent through an interaction goes to whoever did. */
export function interactionOf(address: Address, account: string | undefined): Interaction | undefined {
  const { interaction } = routeOf(address);
  return interaction?.asker === account ? interaction : undefined;
}

export function accountOf(user: string): string {
  return `discord:${user}`;
}

export function userOf(account: string): string {
  return account.slice(account.lastIndexOf(":") + 1);
}

export function isSnowflake(id: string): boolean {
  return /^\d{1,20}$/.test(id);
}
