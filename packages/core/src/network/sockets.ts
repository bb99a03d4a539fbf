import { once } from "node:events";
import { request } from "node:http";
import { connect, isIP, type Socket } from "node:net";
import { type ConnectionOptions, connect as connectTls } from "node:tls";
import { messageOf, NetworkError } from "../base/errors.ts";
import { hostOf, type ProxyServer, portOf } from "./proxies.ts";

const CONNECT_SECONDS = 10;
const KEEP_ALIVE_MS = 60_000;
const UNTRUSTED = /^(UNABLE_TO_(VERIFY|GET_ISSUER)|SELF_SIGNED|DEPTH_ZERO_SELF_SIGNED)/;

/** Asked only when a connection is encrypted. */
export type Trust = () => ConnectionOptions;

/** A connection to a URL's host, encrypted if the URL is https. It runs within `tunnel`, if there is one. */
export async function openSocket(url: URL, trust: Trust, tunnel?: Socket): Promise<Socket> {
  const [host, port] = [hostOf(url), portOf(url)];
  const isSecure = url.protocol === "https:";
  if (tunnel && !isSecure) return tunnel;
  const socket = isSecure
    ? connectTls({
        ...trust(),
        host,
        port,
        ...(!isIP(host) && { servername: host }),
        ...(tunnel && { socket: tunnel }),
      })
    : connect({ host, port });
  await awaited(socket, url, once(socket, isSecure ? "secureConnect" : "connect"));
  return socket.setNoDelay().setKeepAlive(true, KEEP_ALIVE_MS);
}

export function openProxy(proxy: ProxyServer, trust: Trust): Promise<Socket> {
  return openSocket(proxy.url, trust).catch((error) => {
    throw failure(proxy, "can't be reached", error);
  });
}

/** As `openSocket`, by way of a proxy's CONNECT. The proxy resolves the host's name. */
export async function openTunnel(proxy: ProxyServer, url: URL, trust: Trust): Promise<Socket> {
  const socket = await openProxy(proxy, trust);
  const host = `${url.hostname}:${portOf(url)}`;
  const headers = { ...proxy.headers, host, connection: "keep-alive" };
  const asking = request({ method: "CONNECT", path: host, headers, createConnection: () => socket }).end();
  const fail = (error: unknown): never => {
    socket.destroy();
    throw failure(proxy, `gave no connection to ${host}`, error);
  };
  const [{ statusCode }] = await awaited(socket, proxy.url, once(asking, "connect")).catch(fail);
  if (statusCode < 300) return openSocket(url, trust, socket).catch(fail);
  socket.destroy();
  throw refusal(proxy, host, statusCode);
}

export function refusal({ url }: ProxyServer, host: string, status: number): NetworkError {
  const remedy =
    status === 407
      ? "Check the user and password in the proxy's address."
      : "Have the proxy allow that host, or list the host in NO_PROXY.";
  return new NetworkError(`The proxy ${url.origin} answered ${status} for ${host}. ${remedy}`);
}

function failure({ url }: ProxyServer, what: string, error: unknown): NetworkError {
  const { code } = Object(error);
  const remedy = UNTRUSTED.test(code) ? " Name your company's certificate authority in NODE_EXTRA_CA_CERTS." : "";
  return new NetworkError(`The proxy ${url.origin} ${what} (${messageOf(error) || code}).${remedy}`);
}

async function awaited<T>(socket: Socket, { host }: URL, step: Promise<T>): Promise<T> {
  const silence = () => new NetworkError(`${host} didn't answer in ${CONNECT_SECONDS} s`);
  const timer = setTimeout(() => socket.destroy(silence()), CONNECT_SECONDS * 1000);
  return step.finally(() => clearTimeout(timer));
}
