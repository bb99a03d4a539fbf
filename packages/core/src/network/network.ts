import { type ClientRequest, Agent as HttpAgent, type RequestOptions } from "node:http";
import { Agent as HttpsAgent } from "node:https";
import { isIPv6, type Socket } from "node:net";
import type { SecureContext, SecureContextOptions } from "node:tls";
import type { Dispatcher } from "undici";
import { authorityVariables, trustedAuthorities } from "./authorities.ts";
import { forwarding } from "./forwarding.ts";
import { hasProxy, type NetworkEnv, type ProxyServer, proxyFor } from "./proxies.ts";
import { openProxy, openSocket, openTunnel, type Trust } from "./sockets.ts";

interface Timeouts {
  headersTimeout: number;
  bodyTimeout: number;
}

/**
 * The way out for every request and socket: through the proxy that the environment names, trusting the authorities that
 * it names. It changes nothing in the process, and a connection that is idle keeps no process alive.
 */
export class Network {
  /** Whether the environment asks for nothing, so that the process's own defaults serve. */
  readonly isDirect: boolean;
  readonly #env: NetworkEnv;
  readonly #timeouts: Timeouts | undefined;
  #authorities: SecureContext | undefined;
  #dispatcher: Promise<Dispatcher> | undefined;

  /** `timeouts` take the place of the five minutes after which `fetch` gives up. */
  constructor(env: NetworkEnv, timeouts?: Timeouts) {
    this.isDirect = !hasProxy(env) && authorityVariables(env).length === 0;
    this.#env = env;
    this.#timeouts = timeouts;
  }

  readonly fetch = async (url: string | URL | Request, init?: RequestInit): Promise<Response> => {
    if (this.isDirect && !this.#timeouts) return fetch(url, init);
    this.#dispatcher ??= this.openDispatcher();
    // Node's types are those of another release of undici, whose dispatchers work alike.
    return fetch(url, { ...init, dispatcher: await this.#dispatcher } as unknown as RequestInit);
  };

  /** For a library that is built on undici. `watch` sees each connection as it is being opened. */
  async openDispatcher(watch?: (opening: Promise<Socket>) => void): Promise<Dispatcher> {
    const undici = await import("undici");
    const forwarderOf = (url: URL) => this.#forwarderOf(url);
    return new undici.Agent({
      ...this.#timeouts,
      connect: ({ protocol, host }, done) => {
        const opening = this.#open(new URL(`${protocol}//${host}`), this.#trust);
        watch?.(opening);
        opening.then(
          (socket) => done(null, socket),
          (error) => done(error, null),
        );
      },
    }).compose(forwarding(undici, forwarderOf));
  }

  /** For a library that is built on `node:http`. `own` is for a server with its own authority, or a client certificate. */
  createAgent(protocol: string, own?: SecureContextOptions): HttpAgent {
    const agent = new (protocol === "https:" ? HttpsAgent : HttpAgent)({ keepAlive: true });
    const urlOf = ({ host, port }: { host?: string | null | undefined; port?: unknown }) =>
      new URL(`${protocol}//${isIPv6(host ?? "") ? `[${host}]` : host}:${port}`);
    return Object.assign(agent, {
      createConnection: (to: RequestOptions, done: (error: Error | null, socket?: Socket) => void) => {
        this.#open(urlOf(to), own ? () => own : this.#trust).then((socket) => done(null, socket), done);
      },
      // Node calls this for each request, before the request's head is written.
      addRequest: (request: ClientRequest, to: RequestOptions) => {
        const proxy = this.#forwarderOf(urlOf(to));
        if (proxy) request.path = urlOf(to).origin + request.path;
        for (const [name, value] of Object.entries(proxy?.headers ?? {})) request.setHeader(name, value);
        Object(HttpAgent.prototype).addRequest.call(agent, request, to);
      },
    });
  }

  /** A connection to the host of an http or https URL, for a protocol that the caller speaks itself. */
  async connect(url: URL): Promise<Socket> {
    const proxy = proxyFor(this.#env, url);
    return proxy ? openTunnel(proxy, url, this.#trust) : openSocket(url, this.#trust);
  }

  /** Ends the requests of `fetch` that are under way. */
  async close(): Promise<void> {
    await (await this.#dispatcher)?.destroy();
  }

  async #open(url: URL, trust: Trust): Promise<Socket> {
    const proxy = proxyFor(this.#env, url);
    if (!proxy) return openSocket(url, trust);
    return url.protocol === "https:" ? openTunnel(proxy, url, trust) : openProxy(proxy, trust);
  }

  #forwarderOf(url: URL): ProxyServer | undefined {
    return url.protocol === "http:" ? proxyFor(this.#env, url) : undefined;
  }

  readonly #trust: Trust = () => {
    this.#authorities ??= trustedAuthorities(this.#env);
    return this.#authorities ? { secureContext: this.#authorities } : {};
  };
}
