import type { ChatEvent, Posted, Visit, VisitorHeader } from "@skillway/server";
import { EventSourceParserStream } from "eventsource-parser/stream";

const VISITOR_HEADER: VisitorHeader = "skillway-visitor";
const REQUEST_TIMEOUT = 15_000;

/** The server answered, and said no. Any other failure means that it couldn't be reached. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Refusal ? error.message : "The server can’t be reached.";
}

export async function visit(): Promise<Visit> {
  return (await request("visit", "unknown", { method: "POST" })).json();
}

export async function post(visitor: string, message: Posted): Promise<void> {
  await request("messages", visitor, { method: "POST", body: JSON.stringify(message) });
}

export async function signOut(visitor: string): Promise<void> {
  await request("sign-out", visitor, { method: "POST" });
}

/** Read with fetch, since an EventSource can't send headers. */
export async function* events(visitor: string, after: number, signal: AbortSignal): AsyncGenerator<ChatEvent> {
  const { body } = await request(`events?after=${after}`, visitor, { signal });
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield JSON.parse(next.value.data);
}

async function request(path: string, visitor: string, init: RequestInit): Promise<Response> {
  const response = await fetch(`/v1/chat/${path}`, {
    signal: AbortSignal.timeout(REQUEST_TIMEOUT),
    headers: { [VISITOR_HEADER]: visitor, "content-type": "application/json" },
    ...init,
  });
  if (response.ok) return response;
  // A proxy's error page isn't JSON, and rightly counts as a server that can't be reached.
  const { error } = await response.json();
  throw new Refusal(response.status, error.message);
}
