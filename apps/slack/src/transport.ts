import type { webApi } from "@slack/bolt";
import { CALL_TIMEOUT } from "./api.ts";

/**
 * For the Web API client, in place of `fetch`, whose streams and signals cost more CPU than the rest of a reply.
 * It carries text only, which is all that the adapter sends.
 */
export async function openTransport(): Promise<webApi.FetchFunction> {
  const { request } = await import("undici");
  return async (url, { method = "GET", headers = {}, body } = {}) => {
    const timeouts = { headersTimeout: CALL_TIMEOUT, bodyTimeout: CALL_TIMEOUT };
    const response = await request(url, { method, headers, body: String(body ?? ""), ...timeouts });
    const text = await response.body.text();
    const fields = new Map(Object.entries(response.headers).map(([name, value]) => [name, String(value)]));
    return {
      ok: response.statusCode === 200,
      status: response.statusCode,
      statusText: response.statusText,
      url: String(url),
      headers: { get: (name) => fields.get(name) ?? null, entries: () => fields },
      text: async () => text,
      json: async () => JSON.parse(text),
      arrayBuffer: async () => new TextEncoder().encode(text).buffer,
    };
  };
}
