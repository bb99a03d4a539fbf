// It loads the MCP SDK, so it is only ever imported on demand.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport, StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  type CallToolResult,
  CallToolResultSchema,
  ErrorCode,
  ListToolsResultSchema,
  McpError,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { type JsonObject, MINUTE } from "@skillway/core";
import type { RequestInit } from "undici";
import root from "../../../../package.json" with { type: "json" };
import { type Environment, sharedEnvironment } from "../process/environment.ts";
import { causeOf, type Network } from "../remote/network.ts";
import { exactly } from "./long-integers.ts";
import { ProgramTransport } from "./program-transport.ts";
import type { ServerAddress } from "./server-address.ts";

/** Time for `npx` or `docker` to fetch a server. */
const START_PATIENCE = 2 * MINUTE;
const LAST_WORDS_CHARACTERS = 300;

export interface Surroundings {
  /** Where a server's program is started. */
  cwd: string;
  env: Environment;
  network: Network;
}

export type Answer =
  | { kind: "result"; result: CallToolResult }
  /** The server took the request, and answered with an error of the protocol. */
  | { kind: "failed"; message: string }
  /** The tool certainly didn't run. */
  | { kind: "undelivered" | "unauthorized"; message: string }
  | { kind: "lost"; message: string };

/** A session with one MCP server. */
export class Connection {
  /** Rejects with the cause when the server can't be started or reached. */
  readonly ready: Promise<void>;
  readonly #client = new Client({ name: root.name, version: root.version });
  /** The end of what the program wrote to standard error. */
  #lastWords = "";

  constructor(address: ServerAddress, surroundings: Surroundings, onClosed: () => void = () => {}) {
    this.#client.onclose = onClosed;
    const place = "url" in address ? new URL(address.url).host : address.command;
    this.ready = this.#client
      .connect(this.#transport(address, surroundings), { timeout: START_PATIENCE })
      .catch((error) => {
        throw new Error(`The MCP server (${place}) didn't answer: ${this.#describe(error)}`, { cause: error });
      });
  }

  async tools(): Promise<Tool[]> {
    const tools: Tool[] = [];
    const seen = new Set<string | undefined>();
    for (let cursor: string | undefined; !seen.has(cursor); ) {
      seen.add(cursor);
      const page = await this.#client.request({ method: "tools/list", params: { cursor } }, ListToolsResultSchema);
      tools.push(...page.tools);
      cursor = page.nextCursor;
    }
    return tools;
  }

  async call(
    name: string,
    params: JsonObject,
    options: { signal: AbortSignal; timeout: number; onProgress(text: string): void },
  ): Promise<Answer> {
    const { signal, timeout, onProgress } = options;
    try {
      const request = { method: "tools/call", params: { name, arguments: params } };
      const result = await this.#client.request(request, CallToolResultSchema, {
        signal,
        timeout,
        onprogress: ({ message, progress, total }) =>
          onProgress(message ?? [progress, total ?? []].flat().join(" of ")),
      });
      return { kind: "result", result };
    } catch (error) {
      return { kind: kindOf(error), message: this.#describe(error) };
    }
  }

  close(): Promise<void> {
    return this.#client.close();
  }

  #transport(address: ServerAddress, { cwd, env, network }: Surroundings): Transport {
    if ("url" in address) {
      // A header may hold a secret, so no redirect carries it elsewhere.
      const send = (url: string | URL, init = {}) =>
        network.fetch(url, { ...(init as RequestInit), redirect: "error" });
      const options = { requestInit: { headers: address.headers }, fetch: exactly(send as unknown as typeof fetch) };
      return new StreamableHTTPClientTransport(new URL(address.url), options) as Transport;
    }
    return new ProgramTransport({
      ...address,
      cwd,
      env: { ...sharedEnvironment(env), ...address.env },
      onStderr: (text) => {
        this.#lastWords = `${this.#lastWords}${text}`.slice(-LAST_WORDS_CHARACTERS);
      },
    });
  }

  #describe(error: unknown): string {
    if (Object(error).code === "ENOENT") return "there is no such program on PATH.";
    if (error instanceof StreamableHTTPError) return `HTTP ${error.code}. ${error.message}`;
    const hasEnded = error instanceof McpError && error.code === ErrorCode.ConnectionClosed;
    return hasEnded ? `the connection was closed. ${this.#lastWords}`.trim() : causeOf(error).message;
  }
}

function kindOf(error: unknown): Exclude<Answer["kind"], "result"> {
  if (error instanceof McpError) return error.code === ErrorCode.ConnectionClosed ? "lost" : "failed";
  if (error instanceof StreamableHTTPError && error.code === 401) return "unauthorized";
  // A server that has restarted turns its old sessions away with 404, or 400.
  const isTurnedAway = error instanceof StreamableHTTPError && [400, 403, 404, 429].includes(error.code ?? 0);
  return isTurnedAway || causeOf(error).unsent ? "undelivered" : "lost";
}
