import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { messageOf, SECOND, SkillwayError } from "@skillway/core";
import type { Hono } from "hono";

export interface Listener {
  /** The one that the system chose, if 0 was asked for. */
  port: number;
  /** Stops listening, ends event streams, and lets other requests finish within the grace period. */
  close(): Promise<void>;
}

export interface ListenOptions {
  host: string;
  port: number;
  graceMs?: number | undefined;
}

/** For a server that isn't Skillway's own, and whose global Request and Response must therefore stay as they are. */
export function requestListener(app: Hono): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}

export async function listen(app: Hono, { host, port, graceMs = 10 * SECOND }: ListenOptions): Promise<Listener> {
  const streams = new WeakSet<object>();
  const answering = new Set<ServerResponse>();
  const respond = getRequestListener(async (request, bindings) => {
    const response = await app.fetch(request, bindings);
    if (response.headers.get("content-type")?.startsWith("text/event-stream")) streams.add(bindings.outgoing);
    return response;
  });
  const server = createServer((request, response) => {
    answering.add(response);
    response.once("close", () => answering.delete(response));
    void respond(request, response);
  });

  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const taken = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
    const message = taken
      ? `Port ${port} on ${host} is in use. Stop what is using it, or choose another with --port or PORT.`
      : `Can't listen on ${host}, port ${port}: ${messageOf(error)}. Check HOST and PORT.`;
    throw new SkillwayError("UNAVAILABLE", message, { cause: error });
  }

  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      const signal = AbortSignal.timeout(graceMs);
      const requests = [...answering].filter((response) => !streams.has(response));
      await Promise.allSettled(requests.map((response) => once(response, "close", { signal })));
      server.closeAllConnections();
      await closed;
    },
  };
}
