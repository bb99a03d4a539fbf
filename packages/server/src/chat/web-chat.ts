import {
  type Account,
  type Adapter,
  type Clock,
  type Engine,
  type Logger,
  type Settings,
  SkillwayError,
  type Store,
  silentLogger,
} from "@skillway/core";
import { type Context, Hono } from "hono";
import { streamSSE } from "hono/streaming";
import { z } from "zod";
import { framedBy } from "../pages.ts";
import { readQuery } from "../request.ts";
import { WebAdapter } from "./adapter.ts";
import { AnonymousShare } from "./anonymous-share.ts";
import { chatFileRoutes } from "./file-routes.ts";
import { follow } from "./follow.ts";
import { CREDENTIAL_HEADER, fromOwnPage, VISITOR_HEADER } from "./guards.ts";
import type { OidcConfig } from "./oidc-config.ts";
import { oidcRoutes } from "./oidc-routes.ts";
import { fileLimitsOf, localeOf, longestMessageOf, readFormOpening, readPosted, readPostedForm } from "./posted.ts";
import type { Visit } from "./protocol.ts";
import { SignedCookies } from "./signed-cookies.ts";
import { Transcripts } from "./transcripts.ts";
import { Visitors } from "./visitors.ts";
import { type Bearer, WidgetVisitors } from "./widget-visitors.ts";

const eventsQuery = z.object({ after: z.coerce.number().int().nonnegative().default(0) });

export interface WebChatOptions {
  engine: Pick<Engine, "identify">;
  store: Pick<Store, "records" | "feeds" | "tallies">;
  settings: Settings;
  clock: Clock;
  webSecret: string;
  oidc?: OidcConfig | undefined;
  /** Is told why a sign-in failed. */
  logger?: Logger | undefined;
}

export interface WebChat {
  /** For `engine.serve`. Stopping it also closes the open event streams. */
  adapter: Adapter;
  /** To mount at the root, ahead of the pages: `/sign-in`, `/v1/chat/*`, and who may frame `/widget`. */
  routes: Hono;
  /** A link that signs the operator in. It works once, within an hour. */
  signInPath(): Promise<string>;
  /** Whether people can sign in at `/sign-in/oidc?next=PATH`. */
  hasOidc: boolean;
  /**
   * Who the request's cookie stands for; a widget's token never counts. `engine.identify` gives their permissions.
   * A route that changes something needs its own guard against CSRF.
   */
  accountOf(c: Context): Promise<Account | undefined>;
}

export function createWebChat(options: WebChatOptions): WebChat {
  const { engine, store, settings, clock, webSecret, oidc, logger = silentLogger } = options;
  const hasOidc = oidc !== undefined;
  const transcripts = new Transcripts(store.feeds);
  const adapter = new WebAdapter(transcripts, clock);
  const cookies = new SignedCookies(webSecret, oidc?.publicUrl);
  const visitors = new Visitors(store.records, cookies);
  const widgetVisitors = new WidgetVisitors(webSecret, clock);
  const share = new AnonymousShare(store, settings.limits, clock);

  async function limit(c: Context, account: Account): Promise<Account> {
    if (account.standing === "anonymous") await share.admitRequest(c, account.id);
    return account;
  }

  async function atWidget(c: Context): Promise<Bearer | undefined> {
    const credential = c.req.header(CREDENTIAL_HEADER);
    return credential === undefined ? undefined : widgetVisitors.bearerOf(credential);
  }

  /** Another tab may have signed in or out since this page loaded. */
  async function shownVisitor(c: Context): Promise<Account> {
    const account = (await atWidget(c))?.account ?? (await visitors.accountOf(c));
    if (account && account.id === c.req.header(VISITOR_HEADER)) return account;
    throw new SkillwayError("UNAUTHENTICATED", "You have been signed in or out since this page loaded. Reload it.");
  }

  const routes = new Hono();

  routes.get("/sign-in", async (c) => {
    c.header("cache-control", "no-store");
    // Link checkers and prefetchers must not use the link up. A browser drops a prefetch that fails.
    if (c.req.method === "HEAD") return c.body(null, 204);
    if (c.req.header("sec-purpose")) return c.body(null, 503);
    const signedIn = await visitors.redeem(c, c.req.query("token") ?? "");
    return c.redirect(signedIn ? "/" : "/?sign-in=already-used-or-expired", 303);
  });

  if (oidc) routes.route("/", oidcRoutes(oidc, { visitors, cookies, clock, logger }));

  routes.use("/widget", framedBy(settings.web.origins));
  routes.use("/v1/chat/*", fromOwnPage);

  routes.post("/v1/chat/visit", async (c) => {
    const { account, expiresAt } = (await atWidget(c)) ?? { account: await visitors.admit(c) };
    const caller = await engine.identify(await limit(c, account));
    return c.json<Visit>({
      visitor: { id: caller.id, standing: caller.standing, name: caller.name ?? caller.email },
      suggestions: await adapter.suggest({ ...account, locale: localeOf(c) }),
      messageCharacters: longestMessageOf(account),
      files: fileLimitsOf(account),
      hasOidc,
      expiresIn: expiresAt && expiresAt - clock.now(),
    });
  });

  routes.post("/v1/chat/messages", async (c) => {
    const account = await shownVisitor(c);
    const { id, later, timezone, locale, ...utterance } = await readPosted(c, longestMessageOf(account));
    if (account.standing === "anonymous")
      await share.admitMessage(c, account.id, utterance.kind === "text" ? utterance.text : "");
    const isStored = await adapter.receive({ ...account, timezone, locale }, id, utterance, later);
    return isStored ? c.json({ id }, 202) : c.body(null, 204);
  });

  routes.post("/v1/chat/forms/open", async (c) => {
    const account = await limit(c, await shownVisitor(c));
    const { timezone, locale, ...pressed } = await readFormOpening(c);
    return c.json(await adapter.openForm({ ...account, timezone, locale }, pressed));
  });

  routes.post("/v1/chat/forms/submit", async (c) => {
    const account = await shownVisitor(c);
    const { id, timezone, locale, values, text, ...pressed } = await readPostedForm(c, longestMessageOf(account));
    if (account.standing === "anonymous") await share.admitMessage(c, account.id, text);
    return c.json(await adapter.submitForm({ ...account, timezone, locale }, id, pressed, values));
  });

  routes.route(
    "/v1/chat/files",
    chatFileRoutes(adapter, async (c) => limit(c, await shownVisitor(c))),
  );

  routes.get("/v1/chat/events", async (c) => {
    const { id: account } = await limit(c, await shownVisitor(c));
    const { after } = readQuery(c, eventsQuery);
    const left = new AbortController();
    const until = [adapter.stopSignal(), left.signal];

    // Asks nginx to pass each event on at once.
    c.header("x-accel-buffering", "no");
    return streamSSE(c, async (stream) => {
      stream.onAbort(() => left.abort());
      for await (const event of follow({ transcripts, clock, account, after, until })) {
        // A stream must not outlive its sign-in or its token.
        if (!(await shownVisitor(c).catch(() => undefined))) return;
        await stream.writeSSE({ data: JSON.stringify(event) });
      }
    });
  });

  routes.post("/v1/chat/sign-out", async (c) => {
    const account = await visitors.accountOf(c);
    await visitors.signOut(c);
    if (account && account.standing !== "anonymous") await transcripts.rouse(account.id);
    return c.body(null, 204);
  });

  return {
    adapter,
    routes,
    hasOidc,
    signInPath: async () => `/sign-in?token=${await visitors.invite()}`,
    accountOf: (c) => visitors.accountOf(c),
  };
}
