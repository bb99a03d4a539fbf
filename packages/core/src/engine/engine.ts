import { messageOf, SkillwayError } from "../base/errors.ts";
import { MINUTE, SECOND } from "../base/limits.ts";
import { Allowance } from "../call/allowance.ts";
import { Calls } from "../call/calls.ts";
import type { Files } from "../call/files.ts";
import { Locks } from "../call/locks.ts";
import type { TokenSource } from "../call/tokens.ts";
import { type ConnectionMeans, Connections, NO_MEANS } from "../connection/index.ts";
import { Directory } from "../identity/directory.ts";
import { Identity, type IdentityLookUp } from "../identity/identity.ts";
import { Approvals } from "../job/approvals.ts";
import { runInMemory } from "../job/in-memory.ts";
import { Jobs } from "../job/jobs.ts";
import { type RunView, viewOf } from "../job/views.ts";
import { workOnJobs } from "../job/worker.ts";
import { Libraries } from "../knowledge/libraries.ts";
import { notify } from "../mailbox/notifier.ts";
import { Reception } from "../mailbox/reception.ts";
import { mayUse } from "../model/access.ts";
import type { Account, Caller } from "../model/caller.ts";
import type { Envelope } from "../model/envelope.ts";
import { isTryingOut, type Platform } from "../model/platform.ts";
import { scheduleQueueOf } from "../model/schedule.ts";
import type { Settings } from "../model/settings.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { alertsTo, Monitor, Uncovered, type UncoveredReport } from "../monitor/index.ts";
import { Popularity } from "../monitor/popularity.ts";
import { Network } from "../network/network.ts";
import type { Adapter, Inbox } from "../ports/adapter.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { Embedder, LanguageModel, Reranker } from "../ports/models.ts";
import type { Runtime } from "../ports/runtime.ts";
import type { Store } from "../ports/store.ts";
import { Registry } from "../registry/registry.ts";
import { Routers } from "../router/routers.ts";
import { Triggers } from "../schedule/triggers.ts";
import { workOnSchedules } from "../schedule/worker.ts";
import { openForm, submitForm } from "../turn/forms.ts";
import { work } from "../turn/worker.ts";
import { type ExecuteRequest, execute } from "./direct-call.ts";
import { type ProgramMessage, sendMessage } from "./send-message.ts";
import { suggestionsFor } from "./suggestions.ts";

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

export interface Engine {
  readonly registry: Registry;
  readonly monitor: Monitor;
  readonly files: Files;
  readonly hasLlm: boolean;
  /** The browser's part in connecting an account. */
  readonly consent: Pick<Connections["consent"], "follow" | "finish">;
  readonly approvals: Pick<Approvals, "pending" | "decide">;
  readonly triggers: Pick<Triggers, "list" | "secretOf" | "receive">;
  /** Playbook runs, approved calls and background work, newest first. They are kept for 7 days. */
  runs(query: { skill?: string | undefined; limit: number }): Promise<RunView[]>;
  run(id: string): Promise<RunView | undefined>;
  /** What people asked for and didn't get, grouped by meaning. */
  uncovered(platform?: Platform): Promise<UncoveredReport>;
  /**
   * Indexes the published skills and the served documents, so that the first message needn't wait for it. With
   * `patience`, documents that take longer than so many ms go on in the background.
   */
  prepare(patience?: number): Promise<void>;
  /**
   * Connects an adapter and takes its platform's work. Rejects if its settings are wrong. If the platform is
   * only out of reach, this resolves and keeps trying.
   */
  serve(adapter: Adapter): Promise<void>;
  execute(request: ExecuteRequest): Promise<Envelope>;
  /** Sends plain text, or a message with buttons, outside a turn, to `email:a@example.com`, `slack:channel:C1` or a caller id. */
  notify(to: string, message: string | ProgramMessage): Promise<void>;
  identify(account: Account): Promise<Caller>;
  skillsFor(caller: Caller, platform: Platform): Promise<Skill[]>;
  /** Finishes the turns under way and disconnects. The store and the runtimes are left open. */
  stop(): Promise<void>;
}

/** Puts the core together over its ports. */
export function createEngine({
  store,
  runtimes,
  embedder,
  reranker,
  model,
  identify,
  connections: means = NO_MEANS,
  tokens,
  settings,
  env,
  clock,
  logger,
}: EngineOptions): Engine {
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
  const reception = new Reception(store, settings.merge, clock, monitor);
  const popularity = new Popularity(store.tallies, clock);
  const inbox: Inbox = {
    receive: (message) => reception.receive(message),
    storeFile: (owner, upload) => calls.files.receive(owner, upload),
    readFile: (id, owner) => calls.files.read(id, owner),
    openForm: (request) => openForm(parts, request),
    submitForm: (submission) => submitForm(parts, submission),
    suggest: (contact) => suggestionsFor({ ...parts, popularity }, contact),
  };
  const jobs = new Jobs({ store, adapters, clock, logger });
  const approvals = new Approvals({ store, adapters, directory, jobs, settings, clock, logger });
  const services = { registry, identity, directory, routers, calls, jobs, approvals, monitor, notify: send };
  const firing = { ...services, adapters, store, settings, clock, logger };
  const triggers = new Triggers({ ...firing, alert, env, serveJobs });
  const parts = { ...firing, triggers, connections, network };
  const uncovered = new Uncovered({ traces: store.traces, embedder, vectors, logger });
  const scheduleQueues = new Set<string>();
  const jobWorkers = new Map<Platform, Promise<() => Promise<void>>>();
  const stops: (() => unknown)[] = [];
  let stopped = false;

  async function serveJobs(platform: Platform): Promise<void> {
    if (stopped) return;
    const worker = jobWorkers.get(platform) ?? workOnJobs(parts, platform);
    jobWorkers.set(platform, worker);
    await worker.catch((error) => {
      jobWorkers.delete(platform);
      throw error;
    });
  }

  /** A terminal shares the store, but fires no triggers. */
  async function serveSchedules(platform: Platform): Promise<void> {
    const queue = scheduleQueueOf(platform);
    if (stopped || scheduleQueues.has(queue)) return;
    scheduleQueues.add(queue);
    stops.push(await workOnSchedules(parts, queue));
    if (platform !== "cli") await triggers.register();
  }

  async function connect(adapter: Adapter, retryAfter = SECOND): Promise<void> {
    const { platform } = adapter;
    try {
      await adapter.start?.(inbox);
    } catch (error) {
      if (error instanceof SkillwayError && error.code === "INVALID_SETTINGS") throw error;
      if (stopped) return;
      logger.error({ platform, cause: messageOf(error) }, "A platform is out of reach, and will be tried again");
      const giveUp = (error: unknown) => logger.error({ platform }, messageOf(error));
      stops.push(clock.after(retryAfter, () => connect(adapter, Math.min(2 * retryAfter, MINUTE)).catch(giveUp)));
      return;
    }
    if (stopped) return adapter.stop?.();
    stops.push(await work({ ...parts, adapter }));
    await serveJobs(platform);
    await serveSchedules(platform);
  }

  return {
    registry,
    monitor,
    approvals,
    triggers,
    consent: connections.consent,
    files: calls.files,
    hasLlm: model !== undefined,
    runs: async (query) => Promise.all((await jobs.recent(query)).map((job) => viewOf(job, settings, store.traces))),
    async run(id) {
      const job = await jobs.load(id);
      return job && viewOf(job, settings, store.traces);
    },
    uncovered: (platform) => uncovered.read(platform),
    async prepare(patience) {
      const catalogue = await registry.catalogue();
      await routers.with(catalogue.routing.served).prepare(catalogue.skills);
      await libraries.prepare(
        [...new Set(registry.platforms.flatMap((platform) => catalogue.served({ platform })))],
        patience,
      );
    },
    serve(adapter) {
      adapters.set(adapter.platform, adapter);
      registry.addPlatform(adapter.platform);
      return connect(adapter);
    },
    execute: (request) => execute({ ...parts, serveJobs }, request),
    notify: (to, message) =>
      sendMessage({ ...parts, adapters }, to, typeof message === "string" ? { text: message } : message),
    identify: (account) => identity.identify(account),
    async skillsFor(caller, platform) {
      return (await registry.catalogue())
        .offered({ platform, caller })
        .filter((skill) => mayUse(skill, caller, platform));
    },
    async stop() {
      stopped = true;
      libraries.close();
      jobs.release();
      const stopJobs = [...jobWorkers.values()].map(async (worker) => (await worker)());
      jobWorkers.clear();
      await Promise.all([...stops.splice(0).map((stop) => stop()), ...stopJobs]);
      await jobs.handedOver();
      await monitor.stop();
      await Promise.all([...adapters.values()].map((adapter) => adapter.stop?.()));
    },
  };
}
