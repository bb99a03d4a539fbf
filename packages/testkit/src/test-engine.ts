import {
  type Attempt,
  type Clock,
  createEngine,
  type Engine,
  type EngineOptions,
  type Invocation,
  type Json,
  type JsonObject,
  messageOf,
  type Runtime,
  type Store,
  settingsSchema,
  silentLogger,
  systemClock,
} from "@skillway/core";
import { openSqliteStore } from "@skillway/stores";

export type TestContext = Invocation["services"] &
  Pick<Invocation, "caller" | "requestId" | "signal" | "env" | "connections">;
export type TestHandler = (params: JsonObject, ctx: TestContext) => unknown;

/** A manifest with its handlers. It is version 1.0.0 and a `read` unless it says otherwise. */
export type TestSkill = { name: string; run: TestHandler; check?: TestHandler } & Record<string, unknown>;

export interface TestEngineOptions extends Partial<Omit<EngineOptions, "settings" | "runtimes">> {
  skills?: TestSkill[];
  /** Real runtimes, for the skills that a test publishes as bundles. */
  runtimes?: Runtime[];
  /** As in skillway.yaml. */
  settings?: JsonObject;
  /** Stands for a full pool: each call waits for it with its timeout paused, and ends as the attempt that it gives. */
  admit?(invocation: Invocation): Promise<Attempt | undefined>;
}

export interface TestEngine {
  engine: Engine;
  store: Store;
  clock: Clock;
  settings: EngineOptions["settings"];
  /** Every `run` so far, in order. */
  calls: { skill: string; version: string; params: JsonObject; caller: string }[];
  publish(skill: TestSkill): Promise<void>;
  /** Stops the engine, and closes the store unless it was passed in. */
  close(): Promise<void>;
}

/** The real engine on an in-memory store, with skills that are plain functions in the test's own process. */
export async function createTestEngine({
  skills = [],
  admit,
  ...options
}: TestEngineOptions = {}): Promise<TestEngine> {
  const { clock = systemClock, logger = silentLogger, env = {} } = options;
  const store = options.store ?? (await openSqliteStore({ path: ":memory:", clock, logger }));
  const settings = settingsSchema.parse(options.settings ?? {});
  const handlers = new Map<string, TestSkill>();
  const calls: TestEngine["calls"] = [];

  const runtime: Runtime = {
    serves: () => true,
    close: async () => {},
    async invoke(invocation) {
      const refusal = admit && (await admit(invocation).finally(invocation.pause()));
      if (refusal) return refusal;
      const { skill, handler, params, caller } = invocation;
      if (handler === "run") calls.push({ skill: skill.name, version: skill.version, params, caller: caller.id });
      return invoke(handlers.get(`${skill.name}@${skill.version}`)?.[handler], invocation);
    },
  };
  const engine = createEngine({
    ...options,
    store,
    runtimes: [...(options.runtimes ?? []), runtime],
    settings,
    env,
    clock,
    logger,
  });

  async function publish(skill: TestSkill): Promise<void> {
    const { run, check, execution, ...written } = skill;
    const defaults = { version: "1.0.0", description: skill.name, effect: "read" };
    const manifest = {
      ...defaults,
      ...written,
      execution: { runtime: "node", entry: "run.js", ...(execution as object) },
    };
    handlers.set(`${manifest.name}@${manifest.version}`, skill);
    await engine.registry.publish({ manifest, sources: { "run.js": "" }, built: {} }, { actor: "test" });
  }
  for (const skill of skills) await publish(skill);

  async function close(): Promise<void> {
    await engine.stop();
    if (!options.store) await store.close();
  }
  return { engine, store, clock, settings, calls, publish, close };
}

function invoke(handler: TestHandler | undefined, invocation: Invocation): Promise<Attempt> {
  const { params, services, caller, requestId, signal, env, connections } = invocation;
  return new Promise((resolve) => {
    signal.addEventListener("abort", () =>
      resolve({ kind: "faulted", code: "TIMEOUT", message: "The time is up.", cold: false }),
    );
    Promise.resolve()
      .then(() => handler?.(params, { ...services, caller, requestId, signal, env, connections }))
      .then(
        (value) => resolve({ kind: "returned", value: (value ?? null) as Json, cold: false }),
        (error) =>
          resolve({
            kind: "threw",
            code: error?.code,
            message: messageOf(error),
            retryable: error?.retryable === true,
            cold: false,
          }),
      );
  });
}
