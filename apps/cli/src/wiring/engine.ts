import { createEngine, type Engine, type Store } from "@skillway/core";
import { createProcessRuntime } from "@skillway/runtimes";
import type { Project } from "../project/project.ts";
import type { Lifetime } from "./lifetime.ts";
import type { Models } from "./models.ts";

export function openEngine(project: Project, lifetime: Lifetime, store: Store, models?: Models): Engine {
  const { settings, env, clock, logger } = project;
  const runtimes = [createProcessRuntime({ clock, logger, env })];
  lifetime.defer(() => Promise.all(runtimes.map((runtime) => runtime.close())));
  const engine = createEngine({ ...models, store, runtimes, settings, env, clock, logger });
  lifetime.defer(() => engine.stop());
  return engine;
}
