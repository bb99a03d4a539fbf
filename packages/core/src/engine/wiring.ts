import { Allowance } from "../call/allowance.ts";
import { Calls } from "../call/calls.ts";
import { Locks } from "../call/locks.ts";
import type { TokenSource } from "../call/tokens.ts";
import { type ConnectionMeans, Connections, NO_MEANS } from "../connection/index.ts";
import { Directory } from "../identity/directory.ts";
import { Identity, type IdentityLookUp } from "../identity/identity.ts";
import { Approvals } from "../job/approvals.ts";
import { runInMemory } from "../job/in-memory.ts";
import { Jobs } from "../job/jobs.ts";
import { Libraries } from "../knowledge/libraries.ts";
import { notify } from "../mailbox/notifier.ts";
import { isTryingOut, type Platform } from "../model/platform.ts";
import type { Settings } from "../model/settings.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { alertsTo, Monitor } from "../monitor/index.ts";
import { Network } from "../network/network.ts";
import type { Adapter } from "../ports/adapter.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { Embedder, LanguageModel, Reranker } from "../ports/models.ts";
import type { Runtime } from "../ports/runtime.ts";
import type { Store } from "../ports/store.ts";
import { Registry } from "../registry/registry.ts";
import { Routers } from "../router/routers.ts";
import { Triggers } from "../schedule/triggers.ts";

export interface EngineOptions {
  store: Store;
  runtimes: readonly Runtime[];
  /** Without it, recall runs on keywords. */
  embedder?: Embedder | undefined;
  /** Without it, passages are judged by their vectors and words. */
  reranker?: Reranker | undefined;
  /** Without it, the local decider decides alone. */
  model?: LanguageModel | undefined;
  /** Asked instead of the `identity` skill. */
  identify?: IdentityLookUp | undefined;
  /** Without them, the settings' connections give no tokens. */
  connections?: ConnectionMeans | undefined;
  /** Asked instead of the connections, by an evaluation. */
  tokens?: TokenSource | undefined;
  settings: Settings;
  /** Where the variables that skills declare are read from. */
  env: Readonly<Record<string, string | undefined>>;
  clock: Clock;
  logger: Logger;
}

export type EngineParts = ReturnType<typeof wire>["parts"];

/** Makes each of the core's services, and hands it the others that it needs. Nothing is started. */
export function wire(options: EngineOptions, serveJobs: (platform: Platform) => Promise<void>) {
  const { store, runtimes, embedder, reranker, model, identify, tokens, settings, env, clock, logger } = options;
  const { connections: means = NO_MEANS } = options;
  const adapters = new Map<Platform, Adapter>();
  const { records, vectors } = store;
  const registry = new Registry(store.registry, clock);
  const directory = new Directory({ adapters, records, clock, logger });
  const send = (to: string, text: string, key?: string) => notify({ adapters, directory, store, clock }, to, text, key);
  const allowance = new Allowance(store.tallies, settings.limits, clock);
  const libraries = new Libraries({
    embedder,
    reranker,
    vectors,
    bundleOf: (skill) => registry.bundle(skill),
    clock,
    logger,
  });
  const libraryOf = (skill: Skill) => libraries.of(skill);
  const syncStore = () => store.sync();
  const calling = {
    syncStore,
    runtimes,
    registry,
    libraryOf,
    records,
    locks: new Locks({ records, clock }),
    allowance,
    notify: send,
    env,
    clock,
    logger,
    runPlaybook: runInMemory,
  };
  const network = new Network(env);
  const alert = alertsTo(settings.channels.alerts, send, network);
  const routers = new Routers({
    embedder,
    model,
    allowance,
    vectors,
    libraryOf,
    settings: settings.router,
    clock,
    logger,
  });
  const monitor = new Monitor({
    ...calling,
    store,
    settings,
    routers,
    router: {
      route: (asked, skills) => routers.with(registry.latest?.routing.served ?? {}).routeLocally(asked, skills),
    },
    alert,
  });
  const connections = new Connections({ ...means, store, settings, env, clock, logger });
  const calls = new Calls({
    ...calling,
    tokens: tokens ?? connections.keyring,
    observe(scope, ended, traced) {
      if (isTryingOut(scope.caller.id)) return;
      monitor.countCall(scope.platform, traced);
      monitor.shadowCall(scope, ended);
    },
  });
  const identity = new Identity({ lookUp: identify, directory, registry, calls, settings, clock, logger });
  const jobs = new Jobs({ store, adapters, clock, logger });
  const approvals = new Approvals({ store, adapters, directory, identity, jobs, settings, clock, logger });
  const services = { registry, identity, directory, routers, calls, jobs, approvals, monitor, notify: send };
  const firing = { ...services, adapters, store, settings, clock, logger };
  const triggers = new Triggers({ ...firing, alert, env, serveJobs });
  return { parts: { ...firing, triggers, connections, network }, libraries };
}
