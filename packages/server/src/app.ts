import { existsSync } from "node:fs";
import {
  type Adapter,
  type Clock,
  CONNECT_PATH,
  type DirectLine,
  type Engine,
  type Logger,
  PLATFORMS,
  type Settings,
  type Store,
} from "@skillway/core";
import { Hono, type MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { z } from "zod";
import { adminRoutes } from "./admin/routes.ts";
import { apiRoutes } from "./api-routes.ts";
import type { WebChat } from "./chat/index.ts";
import type { OidcConfig } from "./chat/oidc-config.ts";
import { connectRoutes } from "./connect/routes.ts";
import { Admins, accessRoutes, playgroundRoutes, requireAdmin } from "./console/index.ts";
import { answerError, answerNotFound, loggedPath } from "./errors.ts";
import { FairShares } from "./fair-shares.ts";
import { fileRoutes } from "./file-routes.ts";
import { hookRoutes } from "./hook-routes.ts";
import { requireKey } from "./keys.ts";
import { refuseOtherOrigins } from "./mcp/origin.ts";
import { RESOURCE_METADATA_PATH, requirePersonOrKey, resourceMetadata } from "./mcp/people.ts";
import { mcpRoutes } from "./mcp/routes.ts";
import { describeApi } from "./openapi/document.ts";
import { operation } from "./openapi/operation.ts";
import { pageRoutes } from "./pages.ts";
import { limitBody } from "./request.ts";

export interface AppOptions {
  engine: Engine;
  store: Store;
  settings: Settings;
  clock: Clock;
  logger: Logger;
  keys: { apiKey: string; adminToken: string };
  /** Carries `/v1/turns`. The engine must be serving it. */
  api: DirectLine;
  chat: Pick<WebChat, "routes" | "accountOf" | "hasOidc">;
  /** The company's provider, whose tokens `/mcp` then takes. */
  oidc?: OidcConfig | undefined;
  /** `SKILLWAY_URL` */
  site?: string | undefined;
  adapters: readonly Adapter[];
  /** The web app's static export. */
  pagesDir: string | undefined;
  /** Whether turns can be served: false while starting and while stopping. */
  ready(): boolean;
  /** Answers `/metrics`. */
  metrics?: (() => Promise<Response>) | undefined;
  /** With two ports, the one that this app is for: the console, the admin API and the metrics, or all the rest. */
  only?: "admin" | "public" | undefined;
}

/** `/admin` and its files, such as `/admin.html` and `/admin/traces`. */
const CONSOLE_PAGES = /^\/admin($|[/.])/;

const NOT_READY = { code: "UNAVAILABLE", message: "The server is starting or stopping. Try again shortly." };

const HEALTH = {
  id: "checkHealth",
  summary: "Answers 200 once turns can be served and the store can be written",
  answer: z.object({ status: z.literal("ok") }),
};

/** Everything that a port serves. */
export function createApp(options: AppOptions): Hono {
  const { engine, store, settings, clock, logger, keys, api, chat, adapters, pagesDir, ready, metrics, only } = options;
  const guard = (name: string, secret: string) =>
    requireKey({ name, secret }, store.records, settings.limits.requestsPerSecond);
  // Answered rather than thrown, since it is no fault and a probe would fill the log with it.
  const whenReady: MiddlewareHandler = async (c, next) => (ready() ? next() : c.json({ error: NOT_READY }, 503));
  const platforms = [...new Set([...PLATFORMS, ...adapters.map(({ platform }) => platform)])];

  const app = new Hono().onError(answerError(logger)).notFound(answerNotFound);
  app.use(logRequests(clock, logger));
  // Ahead of the headers for browsers, which no platform reads and every message would pay for.
  for (const { webhook } of only === "admin" ? [] : adapters) {
    if (webhook) app.post(webhook.path, limitBody(), (c) => webhook.handle(c.req.raw));
  }
  // HSTS binds a whole domain, so it is left to whatever ends TLS.
  app.use(secureHeaders({ strictTransportSecurity: false }));

  app.get(
    "/healthz",
    whenReady,
    operation(HEALTH, async (_, c) => {
      await store.ping();
      c.header("cache-control", "no-store");
      return { status: "ok" as const };
    }),
  );
  let description: object | undefined;
  app.get("/openapi.json", (c) => {
    description ??= describeApi(app.routes);
    return c.json(description);
  });

  const shares = new FairShares(store.tallies, clock);
  if (only === "admin") {
    app.get("/", (c) => c.redirect("/admin"));
  } else {
    const keyGuard = guard("SKILLWAY_API_KEY", keys.apiKey);
    const backEndsOnly = [keyGuard, whenReady];
    const hooks = { triggers: engine.triggers, records: store.records, perSecond: settings.limits.requestsPerSecond };
    app.route("/v1/hooks", hookRoutes(hooks, whenReady));
    app.route("/v1", apiRoutes({ engine, api, platforms }, backEndsOnly));
    app.route("/", fileRoutes(engine, backEndsOnly));
    const { oidc } = options;
    const door = {
      apiKey: keys.apiKey,
      keyGuard,
      records: store.records,
      shares,
      perSecond: settings.limits.requestsPerSecond,
    };
    app.use("/mcp", refuseOtherOrigins([options.site, ...settings.web.origins]));
    app.route("/mcp", mcpRoutes(engine, [oidc ? requirePersonOrKey({ ...door, oidc, logger }) : keyGuard, whenReady]));
    if (oidc) app.get(RESOURCE_METADATA_PATH, resourceMetadata(oidc));
    app.route(CONNECT_PATH, connectRoutes(engine.consent, settings));
  }

  if (only === "public") {
    app.use(async (c, next) => (CONSOLE_PAGES.test(c.req.path) ? c.notFound() : next()));
  } else {
    const admins = new Admins({ adminToken: keys.adminToken, records: store.records, shares, engine, chat });
    const tokenOnly = guard("SKILLWAY_ADMIN_TOKEN", keys.adminToken);
    const adminOnly = requireAdmin(admins, tokenOnly);
    const roles = [...new Set([...Object.keys(settings.roles), ...Object.keys(settings.members)])];
    const playground = { engine, api, traces: store.traces, platforms, roles };
    app.use("/v1/admin/*", adminOnly);
    app.route("/v1/admin", adminRoutes(engine, store, clock));
    // The provider sends people back to the public address, where a console on its own port isn't.
    app.route("/v1/console", accessRoutes(admins, { roles, hasOidc: chat.hasOidc && only === undefined }));
    app.route("/v1/console", playgroundRoutes(playground, [adminOnly, whenReady]));
    if (metrics) app.get("/metrics", tokenOnly, metrics);
  }

  // On both ports: admins sign in and out as the chat's visitors do.
  app.route("/", chat.routes);

  if (pagesDir && existsSync(pagesDir)) app.route("/", pageRoutes(pagesDir));
  else if (pagesDir) logger.warn({ pagesDir }, "The web pages aren't built, so only the API is served");
  return app;
}

/** Leaves out the query, which may hold a sign-in token or a person's words. */
function logRequests(clock: Clock, logger: Logger): MiddlewareHandler {
  return async (c, next) => {
    const start = clock.now();
    await next();
    logger.debug(
      { method: c.req.method, path: loggedPath(c), status: c.res.status, ms: clock.now() - start },
      "Request",
    );
  };
}
