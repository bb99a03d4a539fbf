import { DeliveryError, SECOND } from "@skillway/core";
import type * as discord from "discord.js";
import type { DiscordConfig } from "./config.ts";

/** Passed about as a value, so that nothing loads it until Discord is configured. */
export type Sdk = typeof discord;
export type Rest = discord.REST;

/** Discord's JSON error codes. */
export const REFUSAL = {
  unknownChannel: 10003,
  unknownGuild: 10004,
  unknownMember: 10007,
  unknownMessage: 10008,
  unknownUser: 10013,
  unknownWebhook: 10015,
  unknownInteraction: 10062,
  alreadyAcknowledged: 40060,
  missingAccess: 50001,
  closedToDirectMessages: 50007,
  expiredWebhook: 50027,
  invalidRecipient: 50033,
  noServerInCommon: 50278,
  replyNeedsHistory: 160002,
  threadExists: 160004,
} as const;

/** Opening direct messages too fast, and sending messages too fast: refusals that pass, though neither is a 429. */
const PASSING_TROUBLE = [40003, 40004];
/** The SDK waits out a short rate limit in its queue. A longer one goes back to the outbox, which frees the worker. */
const LONGEST_WAIT = 5 * SECOND;

/** The SDK's own retries are off: they would repeat what has no nonce. */
export function restOptions({ apiUrl, network }: DiscordConfig): Partial<discord.RESTOptions> {
  return { api: apiUrl, retries: 0, makeRequest: network.fetch as unknown as discord.RESTOptions["makeRequest"] };
}

export function createRest(sdk: Sdk, config: DiscordConfig): Rest {
  const rejectOnRateLimit = ({ retryAfter }: discord.RateLimitData) => retryAfter > LONGEST_WAIT;
  return new sdk.REST({ ...restOptions(config), rejectOnRateLimit }).setToken(config.token);
}

/** The error code with which Discord answered, if it answered with one. A proxy's error page has none. */
export function refusalOf(error: unknown): number | undefined {
  const { status, code } = (error ?? {}) as Partial<discord.DiscordAPIError>;
  return status !== undefined && typeof code === "number" ? code : undefined;
}

/** Whether the same call would be refused again. Code 0 is for general errors, a rejected token among them. */
export function isFinal(error: unknown): boolean {
  const code = refusalOf(error);
  return code !== undefined && code !== 0 && !PASSING_TROUBLE.includes(code);
}

/** Undefined in place of these refusals. The SDK's answers have no type, so the caller states it. */
export async function unless<T = unknown>(refusals: readonly number[], call: Promise<unknown>): Promise<T | undefined> {
  try {
    return (await call) as T;
  } catch (error) {
    if (refusals.includes(refusalOf(error) ?? 0)) return undefined;
    throw error;
  }
}

export function asDeliveryError(error: unknown): unknown {
  const wait = (error as Partial<discord.RateLimitError> | undefined)?.retryAfter;
  if (wait !== undefined) return new DeliveryError("Discord's rate limit was reached.", Math.ceil(wait));
  if (!(error instanceof Error) || !isFinal(error)) return error;
  const message = `Discord refused the message: ${error.message} (${refusalOf(error)}).`;
  return new DeliveryError(message, "never");
}
