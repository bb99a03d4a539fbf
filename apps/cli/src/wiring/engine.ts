import { join } from "node:path";
import { createEngine, type Engine, messageOf, type Store } from "@skillway/core";
import { createHttpRuntime, createMcpRuntime, createProcessRuntime, createPromptRuntime } from "@skillway/runtimes";
import type { Project } from "../project/project.ts";
import type { Lifetime } from "./lifetime.ts";
import { languageModelOf, type Models } from "./models.ts";
import { readySkills } from "./readiness.ts";
import { STORE_FOLDER } from "./store.ts";

export function openEngine(project: Project, lifetime: Lifetime, store: Store, models?: Models): Engine {
  const { dir, settings, env, clock, logger } = project;
  const processes = createProcessRuntime({ clock, logger, env, environmentsDir: join(dir, STORE_FOLDER, "python") });
  const runtimes = [
    processes,
    createHttpRuntime({ env }),
    createMcpRuntime({ cwd: dir, env, clock }),
    createPromptRuntime({ model: () => (models ? models.model : languageModelOf(project)) }),
  ];
  lifetime.defer(() => Promise.all(runtimes.map((runtime) => runtime.close())));
  const engine = createEngine({ ...models, store, runtimes, settings, env, clock, logger });
  lifetime.defer(() => engine.stop());

  return {
    ...engine,
    async prepare() {
      await engine.prepare();
      const parts = { registry: engine.registry, processes, hasLlm: models?.model !== undefined };
      readySkills(project, parts).catch((error) => logger.warn({}, messageOf(error)));
    },
  };
}
