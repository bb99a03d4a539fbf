import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { readBlocks } from "./blocks.ts";
import { addPost } from "./chat-methods.ts";
import { METHODS, type Method } from "./methods.ts";
import { type Args, Refusal, type Workspace, type WorkspaceOptions } from "./workspace.ts";

export const TOKENS = { bot: "xoxb-emulated", app: "xapp-emulated" };

/** Slack gives one post a second in each channel, and tolerates a short burst of unstated length. */
const POST_BURST = 5;
const RESPONSE_URL = { uses: 5, lifetime: 30 * 60_000 };

/** Those of the methods, and those that only let events in, for an app that is no agent. */
const EVERY_SCOPE = [
  ...new Set(Object.values(METHODS).flatMap(({ scopes }) => scopes)),
  "app_mentions:read",
  "commands",
].filter((scope) => scope !== "assistant:write");
const JSON_ARGUMENTS = ["blocks", "view", "files", "prompts"];

type Answer = { status: number; body?: object; retryAfter?: number } | "drop";

export interface WebApiOptions extends WorkspaceOptions {
  /** Answers 429 past Slack's rate limits, as `clock` measures them. Default false. */
  rateLimits?: boolean | undefined;
}

/** `/api/METHOD`, `/respond/ID` for each `response_url`, and the addresses of files. */
export class WebApi {
  readonly calls: string[] = [];
  /** Error codes that the next calls of a method get. */
  readonly refusals: { method: string; error: string }[] = [];
  /** The methods whose calls are kept waiting, each until its promise is settled. */
  readonly stalls = new Map<string, Promise<void>>();
  down = false;
  readonly #allowances = new Map<string, { left: number; at: number }>();
  readonly #responders = new Map<string, { channel: string; user: string; uses: number; expires: number }>();

  constructor(
    private readonly workspace: Workspace,
    private readonly origin: string,
    private readonly options: WebApiOptions,
  ) {}

  responseUrl(channel: string, user: string): string {
    const path = `/respond/${this.#responders.size}`;
    this.#responders.set(path, { channel, user, uses: 0, expires: this.workspace.clock.now() + RESPONSE_URL.lifetime });
    return this.origin + path;
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, kind, name = ""] = request.url?.split("/") ?? [];
    const body = await buffer(request);
    if (kind === "files-pri") return this.#download(name, request, response);
    if (kind === "upload") {
      const upload = this.workspace.uploads.get(name);
      if (upload) upload.bytes = new Uint8Array(body);
      return void response.writeHead(upload ? 200 : 404).end();
    }
    await this.stalls.get(name);
    const answer = this.#answer(request, String(body));
    if (answer === "drop") return void response.destroy();
    if (answer.retryAfter) response.setHeader("retry-after", answer.retryAfter);
    response.setHeader("x-oauth-scopes", (this.options.scopes ?? EVERY_SCOPE).join(","));
    response.writeHead(answer.status, { "content-type": "application/json" }).end(JSON.stringify(answer.body ?? {}));
  }

  /** A token that may not read the file gets the sign-in page, and no error. */
  #download(id: string, { headers }: IncomingMessage, response: ServerResponse): void {
    const { scopes = EVERY_SCOPE } = this.options;
    const file = this.workspace.files.get(id);
    if (headers.authorization !== `Bearer ${TOKENS.bot}` || !scopes.includes("files:read")) {
      response.writeHead(200, { "content-type": "text/html" }).end("<title>Sign in</title>");
    } else if (file) response.writeHead(200, { "content-type": file.type }).end(file.bytes);
    else response.writeHead(404).end();
  }

  #answer({ url = "", headers }: IncomingMessage, body: string): Answer {
    const isApi = url.startsWith("/api/");
    const name = isApi ? url.slice("/api/".length) : "response_url";
    this.calls.push(name);
    if (this.down) return { status: 503 };
    try {
      if (!isApi) return this.#respond(url, JSON.parse(body));
      const args = [...new URLSearchParams(body)].map(([key, value]) => [
        key,
        JSON_ARGUMENTS.includes(key) ? JSON.parse(value) : value,
      ]);
      return this.#call(name, headers.authorization, Object.fromEntries(args));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { status: isApi ? 200 : 404, body: { ok: false, error: error.message } };
    }
  }

  #call(name: string, authorization: string | undefined, args: Args): Answer {
    const opensSocket = name === "apps.connections.open";
    if (authorization !== `Bearer ${opensSocket ? TOKENS.app : TOKENS.bot}`) throw new Refusal("invalid_auth");
    const refusal = this.refusals.findIndex(({ method }) => method === name);
    const error = refusal >= 0 && this.refusals.splice(refusal, 1)[0]?.error;
    if (error === "ratelimited") return { status: 429, retryAfter: 60 };
    if (error) throw new Refusal(error);
    if (opensSocket) return ok({ url: `${this.origin.replace("http", "ws")}/socket` });

    const method = METHODS[name];
    if (!method) throw new Refusal("unknown_method");
    const { scopes } = this.options;
    if (scopes && method.scopes.length > 0 && !method.scopes.some((scope) => scopes.includes(scope))) {
      this.workspace.violate(`${name} needs the scope ${method.scopes[0]}.`, "missing_scope");
    }
    const retryAfter = this.options.rateLimits ? this.#waitFor(name, method, args) : 0;
    if (retryAfter > 0) {
      this.workspace.violations.push(`${name} takes ${method.perMinute} calls a minute.`);
      return { status: 429, retryAfter };
    }
    const call = () => method.call(this.workspace, args);
    return method.sends && !isIndicator(args) ? this.#send(call) : ok(call());
  }

  #respond(path: string, args: Args): Answer {
    const responder = this.#responders.get(path);
    if (!responder || responder.expires < this.workspace.clock.now()) throw new Refusal("expired_url");
    if (++responder.uses > RESPONSE_URL.uses) throw new Refusal("used_url");
    return this.#send(() => {
      addPost(this.workspace, args, { channel: responder.channel, ephemeralFor: responder.user });
      return {};
    });
  }

  #send(post: () => object): Answer {
    const failure = this.workspace.failures.shift();
    if (failure === "rate-limit") return { status: 429, retryAfter: 1 };
    if (failure === "server-error") return { status: 500 };
    if (failure === "permanent") throw new Refusal("is_archived");
    const result = post();
    return failure === "drop-after-storing" ? "drop" : ok(result);
  }

  /** Spends one call of the allowance, or gives the seconds until there is one. */
  #waitFor(name: string, { perMinute }: Method, { channel }: Args): number {
    const [key, burst] = name === "chat.postMessage" ? [`${name} ${channel}`, POST_BURST] : [name, perMinute];
    const now = this.workspace.clock.now();
    const last = this.#allowances.get(key) ?? { left: burst, at: now };
    const left = Math.min(burst, last.left + ((now - last.at) * perMinute) / 60_000);
    if (left < 1) return Math.ceil(((1 - left) * 60) / perMinute);
    this.#allowances.set(key, { left: left - 1, at: now });
    return 0;
  }
}

function ok(result: object): Answer {
  return { status: 200, body: { ok: true, ...result } };
}

function isIndicator({ blocks }: Args): boolean {
  const content = readBlocks(blocks);
  return "isIndicator" in content && content.isIndicator;
}
