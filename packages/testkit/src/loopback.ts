import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";

export interface Loopback {
  server: Server;
  /** `http://127.0.0.1:PORT` */
  origin: string;
  /** Cuts the open connections too. */
  close(): Promise<void>;
}

/** A server on a free port. Without `handle`, it answers nothing until it is given listeners. */
export async function openLoopback(handle?: (request: Request) => Response | Promise<Response>): Promise<Loopback> {
  const server = createServer();
  if (handle) server.on("request", getRequestListener(handle, { overrideGlobalObjects: false }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    server,
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
