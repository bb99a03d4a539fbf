import {
  type Account,
  type Adapter,
  type Clock,
  type Engine,
  LIMITS,
  MINUTE,
  SECOND,
  type Settings,
  SkillwayError,
  type Store,
} from "@skillway/core";
import { type Context, Hono } from "hono";
import { streamSSE } from "hono/streaming";
import { z } from "zod";
import { readQuery } from "../request.ts";
import { WebAdapter } from "./adapter.ts";
import { follow } from "./follow.ts";
import { type Allowance, fromOwnPage, spendAllowance, VISITOR_HEADER } from "./guards.ts";
import { readPosted } from "./posted.ts";
import type { Visit } from "./protocol.ts";
import { suggestionsFrom } from "./suggestions.ts";
import { Transcripts } from "./transcripts.ts";
import { Visitors } from "./visitors.ts";

const eventsQuery = z.object({ after: z.coerce.number().int().nonnegative().default(0) });

export interface WebChatOptions {
  engine: Pick<Engine, "identify" | "skillsFor">;
  store: Pick<Store, "records" | "feeds">;
  settings: Settings;
  clock: Clock;
  webSecret: string;
}

export interface WebChat {
  /** For `engine.serve`. Stopping it also closes the open event streams. */
  adapter: Adapter;
  /** To mount at the root: `/sign-in` and `/v1/chat/*`. */
  routes: Hono;
  /** A link that signs the operator in. It works once, within an hour. */
  signInPath(): Promise<string>;
  /** Who the request's cookie stands for. A route that changes something needs its own guard against CSRF. */
  accountOf(c: Context): Promise<Account | undefined>;
}

export function createWebChat({ engine, store, settings, clock, webSecret }: WebChatOptions): WebChat {
  const transcripts = new Transcripts(store.feeds);
  const adapter = new WebAdapter(transcripts, clock);
  const visitors = new Visitors(store.records, webSecret);
  const messages: Allowance = { what: "messages", most: settings.limits.turnsPerMinute, per: MINUTE };
  const requests: Allowance = { what: "requests", most: settings.limits.requestsPerSecond, per: SECOND };

  async function limit(c: Context, account: Account, allowance: Allowance): Promise<Account> {
    if (account.standing === "anonymous") await spendAllowance(c, store.records, allowance);
    return account;
  }

  /** Another tab may have signed in or out since this page loaded. */
  async function shownVisitor(c: Context): Promise<Account> {
    const account = await visitors.accountOf(c);
    if (account && account.id === c.req.header(VISITOR_HEADER)) return account;
    throw new SkillwayError("UNAUTHENTICATED", "You have been signed in or out since this page loaded. Reload it.");
  }

  const routes = new Hono();

  routes.get("/sign-in", async (c) => {
    c.header("cache-control", "no-store");
    // Link checkers and prefetchers must not use the link up. A browser drops a prefetch that fails.
    if (c.req.method === "HEAD") return c.body(null, 204);
    if (c.req.header("sec-purpose")) return c.body(null, 503);
    const signedIn = await visitors.signIn(c, c.req.query("token") ?? "");
    return c.redirect(signedIn ? "/" : "/?sign-in=already-used-or-expired", 303);
  });

  routes.use("/v1/chat/*", fromOwnPage);

  routes.post("/v1/chat/visit", async (c) => {
    const caller = await engine.identify(await limit(c, await visitors.admit(c), requests));
    return c.json<Visit>({
      visitor: { id: caller.id, standing: caller.standing, name: caller.name },
      suggestions: suggestionsFrom(await engine.skillsFor(caller, adapter.platform)),
      messageCharacters: LIMITS.messageCharacters,
    });
  });

  routes.post("/v1/chat/messages", async (c) => {
    const account = await limit(c, await shownVisitor(c), messages);
    const { id, timezone, locale, ...utterance } = await readPosted(c);
    await adapter.receive({ ...account, timezone, locale }, id, utterance);
    return c.json({ id }, 202);
  });

  routes.get("/v1/chat/events", async (c) => {
    const { id: account } = await limit(c, await shownVisitor(c), requests);
    const { after } = readQuery(c, eventsQuery);
    const left = new AbortController();
    const until = [adapter.stopSignal(), left.signal];

    // Asks nginx to pass each event on at once.
    c.header("x-accel-buffering", "no");
    return streamSSE(c, async (stream) => {
      stream.onAbort(() => left.abort());
      for await (const event of follow({ transcripts, clock, account, after, until })) {
        // A stream must not outlive its sign-in.
        if ((await visitors.accountOf(c))?.id !== account) return;
        await stream.writeSSE({ data: JSON.stringify(event) });
      }
    });
  });

  routes.post("/v1/chat/sign-out", async (c) => {
    await visitors.signOut(c);
    return c.body(null, 204);
  });

  return {
    adapter,
    routes,
    signInPath: async () => `/sign-in?token=${await visitors.invite()}`,
    accountOf: (c) => visitors.accountOf(c),
  };
}
