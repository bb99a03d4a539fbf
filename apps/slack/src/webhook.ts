import { type Adapter, MINUTE, SECOND, systemClock } from "@skillway/core";
import { notStored, webhookError } from "@skillway/core/adapter-kit";
import type { Bolt } from "./api.ts";
import { EVENTS_PATH } from "./manifest.ts";

/** An acknowledgement. That of a form's submission may have a `body`, which says what the modal does next. */
export interface Ack {
  body?: object | undefined;
}

/** Resolves to nothing if the payload must not be acknowledged. */
export type Accept = (payload: unknown) => Promise<Ack | undefined>;

const FRESH_FOR = 5 * MINUTE;

/** Bolt's own receivers acknowledge an event first and handle it afterwards, so only its signature check is used. */
export function createWebhook(sdk: Bolt, signingSecret: string, accept: Accept): NonNullable<Adapter["webhook"]> {
  function isAuthentic(headers: Headers, body: string): boolean {
    const sentAt = Number(headers.get("x-slack-request-timestamp"));
    const signed = { "x-slack-request-timestamp": sentAt, "x-slack-signature": headers.get("x-slack-signature") ?? "" };
    // Slack signs with the real time, whatever clock the engine runs on.
    const fresh = Math.abs(systemClock.now() - sentAt * SECOND) <= FRESH_FOR;
    return fresh && sdk.isValidSlackRequest({ signingSecret, body, headers: signed });
  }

  async function handle(request: Request): Promise<Response> {
    const body = await request.text();
    if (!isAuthentic(request.headers, body)) {
      return webhookError("UNAUTHENTICATED", "The request has no fresh signature that matches SLACK_SIGNING_SECRET.");
    }
    const payload = parse(body, request.headers.get("content-type"));
    if (!payload) return webhookError("MALFORMED", "The body is not a Slack payload.");
    if (payload.type === "url_verification") return Response.json({ challenge: payload.challenge });
    const ack = await accept(payload);
    if (!ack) return notStored();
    return ack.body ? Response.json(ack.body) : new Response();
  }

  return { path: EVENTS_PATH, handle };
}

/** Events are JSON, commands are forms, and presses are JSON within a form. */
function parse(body: string, contentType: string | null): Record<string, unknown> | undefined {
  try {
    if (!contentType?.startsWith("application/x-www-form-urlencoded")) return JSON.parse(body);
    const form = Object.fromEntries(new URLSearchParams(body));
    return form.payload === undefined ? form : JSON.parse(form.payload);
  } catch {
    return undefined;
  }
}
