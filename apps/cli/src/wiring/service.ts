import { fileURLToPath } from "node:url";
import {
  type Adapter,
  DirectLine,
  type Engine,
  type IdentityLookUp,
  messageOf,
  SECOND,
  type Store,
} from "@skillway/core";
import { type AppOptions, createApp, createMetrics, createWebChat, oidcConfig, type WebChat } from "@skillway/server";
import type { Project } from "../project/project.ts";
import { secretsOf } from "../project/secrets.ts";
import { configurePlatforms } from "./adapters.ts";
import { requireSharedKey } from "./connections.ts";
import { openEngine } from "./engine.ts";
import type { Lifetime } from "./lifetime.ts";
import { openModels } from "./models.ts";
import { refuseVolatileStore } from "./store.ts";
import { openTracing } from "./tracing.ts";

/** A platform that takes longer to connect goes on doing so while the others serve. */
const CONNECT_PATIENCE = 10 * SECOND;

/** Documents that take longer to embed go on while the server answers. */
const DOCUMENTS_PATIENCE = 10 * SECOND;

/** The engine with every way in. Until `start` resolves, and once `drain` is called, it answers that it isn't ready. */
export interface Service {
  engine: Engine;
  /** What a port serves: everything, or one of the two sides. */
  app(only?: AppOptions["only"]): ReturnType<typeof createApp>;
  chat: WebChat;
  /** Without those whose settings were refused. */
  platforms: Set<string>;
  start(): Promise<void>;
  drain(): void;
}

/** What a program that embeds Skillway brings. */
interface Extensions {
  adapters?: readonly Adapter[] | undefined;
  identify?: IdentityLookUp | undefined;
}

export async function openService(
  project: Project,
  lifetime: Lifetime,
  store: Store,
  extensions: Extensions = {},
): Promise<Service> {
  const { settings, variables, clock, logger } = project;
  await refuseVolatileStore(variables);
  requireSharedKey(project);
  const createAdapters = configurePlatforms(project, extensions.adapters);
  const oidc = oidcConfig(project.env);
  const [models, adapters, secrets] = await Promise.all([
    openModels(project, lifetime),
    createAdapters(store),
    secretsOf(variables, store.records),
  ]);
  // Opened before the engine, so that it is still there for the last turns.
  const tracing = await openTracing(project, lifetime);
  const engine = openEngine(project, lifetime, store, models, extensions.identify);
  if (tracing) engine.monitor.listen(tracing);
  const api = new DirectLine("api", store.feeds);
  const chat = createWebChat({ engine, store, settings, clock, logger, oidc, webSecret: secrets.SKILLWAY_WEB_SECRET });
  const platforms = new Set([chat.adapter, api, ...adapters].map(({ platform }) => platform));
  const metrics = createMetrics({ platforms, sessions: store.sessions });
  engine.monitor.listen(metrics.observe);
  let ready = false;

  const options: AppOptions = {
    ...{ engine, store, settings, clock, logger, api, chat, oidc, adapters },
    keys: { apiKey: secrets.SKILLWAY_API_KEY, adminToken: secrets.SKILLWAY_ADMIN_TOKEN },
    site: project.env.SKILLWAY_URL,
    pagesDir: fileURLToPath(new URL("web", import.meta.url)),
    ready: () => ready,
    metrics: metrics.respond,
  };

  /** A token that one platform refuses must not take the others down with it. */
  function connect(adapter: Adapter): Promise<void> {
    return new Promise((resolve) => {
      const stopWaiting = clock.after(CONNECT_PATIENCE, resolve);
      engine
        .serve(adapter)
        .catch((error) => {
          platforms.delete(adapter.platform);
          logger.error({ platform: adapter.platform }, `Not serving. ${messageOf(error)}`);
        })
        .finally(stopWaiting)
        .then(resolve);
    });
  }

  return {
    engine,
    app: (only) => createApp({ ...options, only }),
    chat,
    platforms,
    async start() {
      await engine.prepare(DOCUMENTS_PATIENCE);
      await Promise.all([engine.serve(api), engine.serve(chat.adapter), ...adapters.map(connect)]);
      ready = true;
      // Its skill may yet be published, and one trigger's fault must not stop all the rest.
      for (const { name, problems } of await engine.triggers.list()) {
        for (const problem of problems) logger.error({ trigger: name }, `The trigger ${name} can't work. ${problem}`);
      }
    },
    drain() {
      ready = false;
    },
  };
}
