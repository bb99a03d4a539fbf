// It loads the MCP SDK, so it is only ever imported on demand.
import {
  type CallToolResult,
  Client,
  InsufficientScopeError,
  type jsonSchemaValidator,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type Tool,
  type Transport,
} from "@modelcontextprotocol/client";
import { type JsonObject, MINUTE, SECOND } from "@skillway/core";
import type { Network } from "@skillway/core/network";
import root from "../../../../package.json" with { type: "json" };
import { type Environment, sharedEnvironment } from "../process/environment.ts";
import { causeOf } from "../remote/network.ts";
import { exactly } from "./long-integers.ts";
import { ProgramTransport } from "./program-transport.ts";
import type { ServerAddress } from "./server-address.ts";

/** Time for `npx` or `docker` to fetch a server, and for a hosted one to wake. */
const START_PATIENCE = { program: 2 * MINUTE, url: 30 * SECOND };
const LAST_WORDS_CHARACTERS = 300;

/** The skill's own `output` is what is checked. A tool's schema would refuse a long integer, which arrives as text. */
const NO_VALIDATION: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

export interface Surroundings {
  /** Where a server's program is started. */
  cwd: string;
  env: Environment;
  network: Network;
}

export type Failure =
  /** The server took the request, and answered with an error of the protocol. */
  | { kind: "failed"; message: string }
  /** The tool certainly didn't run. */
  | { kind: "undelivered" | "unauthorized"; message: string }
  /** The handshake failed, or was never answered. */
  | { kind: "unreachable" | "silent"; message: string }
  | { kind: "lost"; message: string };

export type Answer = { kind: "result"; result: CallToolResult } | Failure;

/** A client of one MCP server, in the revision of the protocol that the server speaks. */
export class Connection {
  /** Gives the cause if the server can't be started or reached. */
  readonly opened: Promise<Failure | undefined>;
  isOpen = false;
  /** The server's last 401, which says where to sign in. */
  challenge: Response | undefined;
  #current!: { client: Client; transport: Transport };
  #isClosed = false;
  /** The end of what the program wrote to standard error. */
  #lastWords = "";

  constructor(
    readonly address: ServerAddress,
    private readonly surroundings: Surroundings,
    onClosed: () => void = () => {},
  ) {
    this.opened = this.#negotiate().then(
      () => {
        this.#current.client.onclose = onClosed;
        this.isOpen = true;
        return undefined;
      },
      (error) => {
        const place = "url" in address ? new URL(address.url).host : address.command;
        const message = `The MCP server (${place}) didn't answer: ${this.#describe(error)}`;
        if (has(error, SdkErrorCode.RequestTimeout)) return { kind: "silent", message };
        return { kind: kindOf(error) === "unauthorized" ? "unauthorized" : "unreachable", message };
      },
    );
  }

  /** The SDK's own listing gives none if a server forgets to say that it has tools. */
  async tools(): Promise<Tool[]> {
    const tools: Tool[] = [];
    const seen = new Set<string | undefined>();
    for (let cursor: string | undefined; !seen.has(cursor); ) {
      seen.add(cursor);
      const page = await this.#current.client.request({ method: "tools/list", params: { cursor } });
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
      const result = await this.#current.client.callTool(
        { name, arguments: params },
        {
          signal,
          timeout,
          onprogress: ({ message, progress, total }) =>
            onProgress(message ?? [progress, total ?? []].flat().join(" of ")),
        },
      );
      return { kind: "result", result };
    } catch (error) {
      return { kind: kindOf(error), message: `The call to the MCP server failed: ${this.#describe(error)}` };
    }
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#current.transport.close();
  }

  /**
   * An address is asked for the current revision first. A program is offered the older handshake first, since some
   * exit at any other first message or never answer it, and silence can't be told from a slow start.
   */
  async #negotiate(): Promise<void> {
    const isProgram = "command" in this.address;
    try {
      await this.#connect(isProgram ? "legacy" : "auto");
    } catch (error) {
      const isProbeLost = has(error, SdkErrorCode.EraNegotiationFailed) || has(error, SdkErrorCode.RequestTimeout);
      if (!(isProgram ? error instanceof ProtocolError : isProbeLost)) throw error;
      await this.#current.transport.close();
      if (this.#isClosed) throw error;
      await this.#connect(isProgram ? "auto" : "legacy");
    }
  }

  #connect(mode: "auto" | "legacy"): Promise<void> {
    const options = { versionNegotiation: { mode }, jsonSchemaValidator: NO_VALIDATION };
    const client = new Client({ name: root.name, version: root.version }, options);
    this.#current = { client, transport: this.#transport() };
    return client.connect(this.#current.transport, {
      timeout: "url" in this.address ? START_PATIENCE.url : START_PATIENCE.program,
    });
  }

  #transport(): Transport {
    const { address } = this;
    const { cwd, env, network } = this.surroundings;
    if ("url" in address) {
      const send = async (url: string | URL, init = {}) => {
        const response = await network.fetch(url, init);
        if (response.status === 401) this.challenge = response;
        return response;
      };
      return new StreamableHTTPClientTransport(new URL(address.url), {
        requestInit: { headers: address.headers },
        fetch: exactly(send),
        // A header may hold a secret, so no redirect carries it elsewhere.
        redirectPolicy: "same-origin",
      }) as Transport;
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
    if (error instanceof SdkHttpError) {
      const isRedirect = error.status < 400;
      return `HTTP ${error.status}. ${isRedirect ? error.message : (error.data.text ?? "")}`.trim();
    }
    const hasEnded = has(error, SdkErrorCode.ConnectionClosed);
    return hasEnded ? `the connection was closed. ${this.#lastWords}`.trim() : causeOf(error).message;
  }
}

function has(error: unknown, code: SdkErrorCode): boolean {
  return error instanceof SdkError && error.code === code;
}

function kindOf(error: unknown): Failure["kind"] {
  if (error instanceof ProtocolError) return "failed";
  const status = error instanceof SdkHttpError ? error.status : 0;
  if (status === 401) return "unauthorized";
  // A server that has restarted turns its old sessions away with 404, or 400.
  const isTurnedAway = [400, 403, 404, 429].includes(status) || error instanceof InsufficientScopeError;
  return isTurnedAway || causeOf(error).unsent ? "undelivered" : "lost";
}
