import type { ConsoleHeader, VisitorHeader } from "@skillway/server";
import { Refusal } from "../../chat/api.ts";

/** The server's messages are fit to show as they are. The status is 0 when it couldn't be reached. */
export const statusOf = (error: unknown) => (error instanceof Refusal ? error.status : undefined);

export interface Request {
  method?: "GET" | "POST" | "PUT" | "DELETE";
  /** Empty values are left out. */
  query?: Record<string, string | number | boolean | null | undefined>;
  /** A `Blob` is sent as it is, and anything else as JSON. */
  body?: object | undefined;
  /** The skill's revision that the change was based on. */
  revision?: number;
  signal?: AbortSignal;
}

/** The chat's header is there for signing a visitor out. */
const FROM_OWN_PAGE: Record<ConsoleHeader | VisitorHeader, string> = {
  "skillway-console": "1",
  "skillway-visitor": "console",
};

export async function request<T>(path: string, options?: Request) {
  const response = await send(path, options);
  return (response.status === 204 ? null : await response.json()) as T;
}

/** For an answer that isn't JSON. */
export async function send(path: string, { method = "GET", query = {}, body, revision, signal }: Request = {}) {
  const json = body && !(body instanceof Blob) ? JSON.stringify(body) : null;
  const search = new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])),
  );
  const response = await fetch(`/v1${path}${search.size > 0 ? `?${search}` : ""}`, {
    method,
    headers: {
      ...FROM_OWN_PAGE,
      ...(json && { "content-type": "application/json" }),
      ...(revision !== undefined && { "if-match": `"${revision}"` }),
    },
    body: body instanceof Blob ? body : json,
    signal: signal ?? null,
  }).catch(() => {
    const doubt = method === "GET" ? "" : " Check whether this took effect before you try again.";
    throw new Refusal(0, `The server couldn't be reached.${doubt}`);
  });
  if (response.ok) return response;

  // A proxy in between may answer with a page of its own.
  const refused: { error?: { message: string } } = await response.json().catch(() => ({}));
  throw new Refusal(response.status, refused.error?.message ?? `The server answered with status ${response.status}.`);
}
