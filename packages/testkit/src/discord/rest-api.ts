import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import type { ChatFile } from "../emulator.ts";
import type { Gateway } from "./gateway.ts";
import { type Guild, Refusal, TOKEN } from "./guild.ts";
import { INTERACTION_ROUTES } from "./interaction-routes.ts";
import { type Call, ROUTES, type Route } from "./routes.ts";

const GLOBAL_LIMIT = { calls: 50, period: 1000 };
/** Discord publishes no figure for a route, and announces it in headers. This one is usual for messages. */
const MESSAGE_LIMIT = { calls: 5, period: 5000 };

type Answer = { status: number; body?: object | undefined; headers?: Record<string, string | number> } | "drop";

type Sent = Pick<Call, "body" | "files">;

/** A JSON error code, or a 429 that asks for this many seconds. */
export type Trouble = { status: number; code: number } | { retryAfter: number };

/** `/api/v10/PATH`. */
export class RestApi {
  readonly calls: string[] = [];
  readonly troubles: { route: string; trouble: Trouble }[] = [];
  readonly #windows = new Map<string, { used: number; ends: number }>();

  constructor(
    private readonly guild: Guild,
    private readonly gateway: Gateway,
    private readonly rateLimits: boolean,
  ) {}

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const answer = this.#answer(request, await readBody(request));
    if (answer === "drop") return void response.destroy();
    const { status, body, headers } = answer;
    response.writeHead(status, { ...(body && { "content-type": "application/json" }), ...headers });
    response.end(body && JSON.stringify(body));
  }

  #answer({ method, url = "", headers }: IncomingMessage, sent: Sent): Answer {
    const path = decodeURIComponent(url.replace(/^\/api\/v10|\?.*/g, ""));
    const found = match(`${method} ${path}`);
    if (!found) return refuse(new Refusal(404, 0, "404: Not Found"));
    const { name, route, params } = found;
    this.calls.push(name);
    // An interaction's token stands in for the bot's, and its calls are outside the global limit.
    const isInteraction = /^\/(interactions|webhooks)\//.test(path);
    if (!isInteraction && headers.authorization !== `Bot ${TOKEN}`)
      return refuse(new Refusal(401, 0, "401: Unauthorized"));

    const queued = this.troubles.findIndex((each) => each.route === name);
    const trouble = queued < 0 ? undefined : this.troubles.splice(queued, 1)[0]?.trouble;
    if (trouble) return "code" in trouble ? refuse({ ...trouble, message: "Refused" }) : tooFast(trouble.retryAfter);

    const global = this.rateLimits && !isInteraction ? this.#spend("A bot", GLOBAL_LIMIT) : undefined;
    if (global?.exceeded) return tooFast(global.resetAfter, { "x-ratelimit-global": "true" });
    const local = this.rateLimits && route.sends ? this.#spend(`${method} ${path}`, MESSAGE_LIMIT) : undefined;
    if (local?.exceeded) return tooFast(local.resetAfter, local.headers);

    const answer = this.#call(route, { guild: this.guild, gateway: this.gateway, params, ...sent });
    return answer === "drop" ? answer : { ...answer, headers: { ...local?.headers, ...answer.headers } };
  }

  #call(route: Route, call: Call): Answer {
    const failure = route.sends && this.guild.failures.shift();
    if (failure === "rate-limit") return tooFast(1);
    if (failure === "server-error") return { status: 500 };
    if (failure === "permanent") return refuse(new Refusal(403, 50013, "Missing Permissions"));
    try {
      const body = route.call(call);
      return failure === "drop-after-storing" ? "drop" : { status: body ? 200 : 204, body };
    } catch (error) {
      if (error instanceof Refusal) return refuse(error);
      throw error;
    }
  }

  #spend(bucket: string, { calls, period }: typeof GLOBAL_LIMIT) {
    const now = this.guild.clock.now();
    const last = this.#windows.get(bucket);
    const window = last && last.ends > now ? last : { used: 0, ends: now + period };
    this.#windows.set(bucket, window);
    const exceeded = ++window.used > calls;
    if (exceeded) this.guild.violations.push(`${bucket} has ${calls} calls in ${period} ms.`);
    const resetAfter = (window.ends - now) / 1000;
    const headers = {
      "x-ratelimit-limit": calls,
      "x-ratelimit-remaining": Math.max(0, calls - window.used),
      "x-ratelimit-reset-after": resetAfter,
    };
    return { exceeded, resetAfter, headers };
  }
}

/** With files, the JSON is one part of a form. */
async function readBody(request: IncomingMessage): Promise<Sent> {
  const [bytes, type = ""] = [await buffer(request), request.headers["content-type"]];
  if (!type.startsWith("multipart/")) return { body: bytes.length > 0 && JSON.parse(String(bytes)), files: [] };
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
  const files: ChatFile[] = [];
  for (const part of form.values()) {
    if (typeof part === "string") continue;
    files.push({ name: part.name, type: part.type, bytes: new Uint8Array(await part.arrayBuffer()) });
  }
  return { body: JSON.parse(String(form.get("payload_json"))), files };
}

function match(request: string): { name: string; route: Route; params: string[] } | undefined {
  for (const [name, route] of Object.entries({ ...ROUTES, ...INTERACTION_ROUTES })) {
    const params = new RegExp(`^${name.replaceAll("*", "([^/]+)")}$`).exec(request)?.slice(1);
    if (params) return { name, route, params };
  }
  return undefined;
}

function refuse({ status, code, message }: Pick<Refusal, "status" | "code" | "message">): Answer {
  return { status, body: { code, message } };
}

function tooFast(seconds: number, headers = {}): Answer {
  const body = {
    message: "You are being rate limited.",
    retry_after: seconds,
    global: "x-ratelimit-global" in headers,
  };
  return { status: 429, body, headers: { ...headers, "retry-after": Math.ceil(seconds) } };
}
