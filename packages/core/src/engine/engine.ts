import type { Files } from "../call/files.ts";
import type { Connections } from "../connection/index.ts";
import type { Approvals } from "../job/approvals.ts";
import { type RunView, viewOf } from "../job/views.ts";
import { Reception } from "../mailbox/reception.ts";
import { mayUse } from "../model/access.ts";
import type { Account, Caller } from "../model/caller.ts";
import type { Envelope } from "../model/envelope.ts";
import type { Platform } from "../model/platform.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { type Monitor, Uncovered, type UncoveredReport } from "../monitor/index.ts";
import { Popularity } from "../monitor/popularity.ts";
import type { Adapter } from "../ports/adapter.ts";
import type { Registry } from "../registry/registry.ts";
import type { Triggers } from "../schedule/triggers.ts";
import { openForm, submitForm } from "../turn/forms.ts";
import { type ExecuteRequest, execute } from "./direct-call.ts";
import { type ProgramMessage, sendMessage } from "./send-message.ts";
import { suggestionsFor } from "./suggestions.ts";
import { type EngineOptions, wire } from "./wiring.ts";
import { Workers } from "./workers.ts";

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
export function createEngine(options: EngineOptions): Engine {
  const { store, embedder, model, settings, clock, logger } = options;
  const serveJobs = (platform: Platform): Promise<void> => workers.serveJobs(platform);
  const { parts, libraries } = wire(options, serveJobs);
  const { adapters, registry, identity, routers, calls, jobs, approvals, triggers, connections, monitor } = parts;
  const popularity = new Popularity(store.tallies, clock);
  const reception = new Reception(store, settings.merge, clock, monitor);
  const uncovered = new Uncovered({ traces: store.traces, embedder, vectors: store.vectors, logger });
  const workers = new Workers(parts, {
    receive: (message) => reception.receive(message),
    storeFile: (owner, upload) => calls.files.receive(owner, upload),
    readFile: (id, owner) => calls.files.read(id, owner),
    openForm: (request) => openForm(parts, request),
    submitForm: (submission) => submitForm(parts, submission),
    suggest: (contact) => suggestionsFor({ ...parts, popularity }, contact),
  });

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
      return workers.connect(adapter);
    },
    execute: (request) => execute({ ...parts, serveJobs }, request),
    notify: (to, message) => sendMessage(parts, to, typeof message === "string" ? { text: message } : message),
    identify: (account) => identity.identify(account),
    async skillsFor(caller, platform) {
      return (await registry.catalogue())
        .offered({ platform, caller })
        .filter((skill) => mayUse(skill, caller, platform));
    },
    async stop() {
      libraries.close();
      jobs.release();
      await workers.stop();
      await jobs.handedOver();
      await monitor.stop();
      await Promise.all([...adapters.values()].map((adapter) => adapter.stop?.()));
    },
  };
}
