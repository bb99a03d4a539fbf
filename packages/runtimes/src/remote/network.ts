import type { Dispatcher, RequestInit, Response } from "undici";
import type { Environment } from "../process/environment.ts";

/** `fetch` through the proxy that the environment names. The library is loaded on the first request. */
export class Network {
  #dispatcher: Dispatcher | undefined;

  constructor(private readonly env: Environment) {}

  async fetch(url: string | URL, init: RequestInit): Promise<Response> {
    const { EnvHttpProxyAgent, fetch } = await import("undici");
    const setting = (name: string) => this.env[name] ?? this.env[name.toUpperCase()] ?? "";
    this.#dispatcher ??= new EnvHttpProxyAgent({
      httpProxy: setting("http_proxy"),
      httpsProxy: setting("https_proxy"),
      noProxy: setting("no_proxy"),
      // The skill's own timeout is the only one.
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    return fetch(url, { ...init, dispatcher: this.#dispatcher });
  }

  async close(): Promise<void> {
    await this.#dispatcher?.destroy();
  }
}

const NO_CONNECTION =
  /^(ECONNREFUSED|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|ERR_TLS_CERT\w+|\w*CERT\w*|UNABLE_TO_VERIFY\w+)$/;

/** What `fetch` hides behind "fetch failed". `unsent`: no connection was made, so the other side did nothing. */
export function causeOf(error: unknown): { message: string; unsent: boolean } {
  const { message, code, cause }: { message?: unknown; code?: unknown; cause?: unknown } = Object(error);
  if (cause instanceof Error) return causeOf(cause);
  return { message: String(message || code), unsent: NO_CONNECTION.test(String(code)) };
}
