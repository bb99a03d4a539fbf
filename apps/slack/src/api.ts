import { type Clock, DeliveryError, type Logger, SECOND } from "@skillway/core";
import { type AdapterParts, invalidSettings } from "@skillway/core/adapter-kit";
import type * as bolt from "@slack/bolt";
import type { SlackConfig } from "./config.ts";

/** Passed about as a value, so that nothing loads it until Slack is configured. */
export type Bolt = typeof bolt;
export type WebClient = bolt.webApi.WebClient;
export type Parts = Omit<AdapterParts, "env">;

export const CALL_TIMEOUT = 15 * SECOND;

const REJECTED_TOKEN = [
  "account_inactive",
  "invalid_auth",
  "not_allowed_token_type",
  "not_authed",
  "token_expired",
  "token_revoked",
];
const PASSING_TROUBLE = [
  "edit_conflict",
  "external_channel_migrating",
  "fatal_error",
  "internal_error",
  "message_limit_exceeded",
  "rate_limited",
  "ratelimited",
  "request_timeout",
  "service_unavailable",
  "streaming_state_conflict",
  "team_added_to_org",
  "update_failed",
];

/** The SDK's own retries are off: they would post twice, and hold a session for half an hour. */
export function clientOptions(sdk: Bolt, { apiUrl, network }: SlackConfig, logger: Logger) {
  // Its debug lines hold message text, and each failure that it logs also reaches the caller.
  const note = (line: unknown) => logger.debug({ platform: "slack" }, String(line));
  const skip = () => {};
  const getLevel = () => sdk.LogLevel.WARN;
  return {
    slackApiUrl: apiUrl,
    fetch: network.fetch as bolt.webApi.FetchFunction,
    timeout: CALL_TIMEOUT,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    logger: { debug: skip, info: skip, warn: note, error: note, setLevel: skip, setName: skip, getLevel },
  };
}

export type ClientOptions = ReturnType<typeof clientOptions>;

/** The error code with which Slack answered, if it answered with one. */
export function refusalOf(error: unknown): string | undefined {
  const code = (error as Partial<bolt.webApi.WebAPIPlatformError> | undefined)?.data?.error;
  // The SDK reports a body that isn't JSON, such as a proxy's error page, as if it were a code.
  return code !== undefined && /^\w+$/.test(code) ? code : undefined;
}

/** Whether the same call would be refused again. */
export function isFinal(error: unknown): boolean {
  const code = refusalOf(error);
  return code !== undefined && !PASSING_TROUBLE.includes(code) && !REJECTED_TOKEN.includes(code);
}

/** Undefined in place of these refusals. */
export async function unless<T>(refusals: readonly string[], call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (refusals.includes(refusalOf(error) ?? "")) return undefined;
    throw error;
  }
}

/** Undefined if the work takes longer than `wait` ms. It goes on all the same. */
export function within<T>(clock: Clock, wait: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject).finally(clock.after(wait, () => resolve(undefined)));
  });
}

/** The ms that a 429 asked to wait. */
export function retryAfterOf(error: unknown): number | undefined {
  const seconds = (error as Partial<bolt.webApi.WebAPIRateLimitedError> | undefined)?.retryAfter;
  return seconds === undefined ? undefined : seconds * SECOND;
}

export function asDeliveryError(error: unknown): unknown {
  const wait = retryAfterOf(error);
  if (wait !== undefined) return rateLimited(wait);
  if (!isFinal(error)) return error;
  return new DeliveryError(`Slack refused the message: ${refusalOf(error)}.`, "never", { cause: error });
}

export function rateLimited(wait: number): DeliveryError {
  return new DeliveryError("Slack's rate limit was reached.", wait);
}

/** A refused token is a fault of the settings. Anything else is an outage. */
export function asSettingsError(error: unknown, variable: string): unknown {
  const code = refusalOf(error) ?? "";
  if (!REJECTED_TOKEN.includes(code) && code !== "missing_scope") return error;
  const message = `Slack rejected ${variable} (${code}). Copy it again from the app's pages at api.slack.com/apps.`;
  return invalidSettings(message, { cause: error });
}
