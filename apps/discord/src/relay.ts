import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import type { Network } from "@skillway/core/network";
import type { BuildStrategy } from "./reconnecting.ts";

/**
 * The SDK's socket takes no proxy and no certificate authority, short of patching Node for the whole process. So the SDK
 * is given addresses on loopback, from which its connections are carried on through the network.
 */
export function throughRelay(
  build: BuildStrategy,
  network: Network,
  stopped: AbortSignal,
  onFailure: (error: unknown) => void,
): BuildStrategy {
  // Without it, any program on this machine could use the proxy under Skillway's name.
  const secret = `/${randomUUID()}/`;
  const server = createServer((_, response) => response.writeHead(404).end()).unref();
  server.on("upgrade", ({ url = "", headers: { host, ...headers } }: IncomingMessage, near: Duplex) => {
    near.on("error", () => {});
    if (!url.startsWith(secret)) return void near.destroy();
    carry(new URL(url.slice(secret.length).replace(/^ws/, "http")), headers, near, network).catch((error) => {
      near.destroy();
      onFailure(error);
    });
  });
  const base = once(server.listen({ host: "127.0.0.1", port: 0, signal: stopped }), "listening").then(
    () => `ws://127.0.0.1:${(server.address() as AddressInfo).port}${secret}`,
  );
  // The SDK stores again the session that it was given.
  const relayed = async (url: string) => (url.includes(secret) ? url : (await base) + url);

  return (manager) => {
    const fetchGateway = manager.fetchGatewayInformation.bind(manager);
    manager.fetchGatewayInformation = async (force) => {
      const gateway = await fetchGateway(force);
      return { ...gateway, url: await relayed(gateway.url) };
    };
    const { retrieveSessionInfo } = manager.options;
    manager.options.retrieveSessionInfo = async (shard) => {
      const session = await retrieveSessionInfo(shard);
      return session && { ...session, resumeURL: await relayed(session.resumeURL) };
    };
    return build(manager);
  };
}

/** Repeats the request to open a WebSocket. The answer and all that follows are passed on as bytes. */
async function carry(url: URL, headers: IncomingMessage["headers"], near: Duplex, network: Network): Promise<void> {
  const far = await network.connect(url);
  const fields = Object.entries({ ...headers, host: url.host }).map(([name, value]) => `${name}: ${value}\r\n`);
  far.write(`GET ${url.pathname}${url.search} HTTP/1.1\r\n${fields.join("")}\r\n`);
  pipeline(near, far, near, () => {});
}
