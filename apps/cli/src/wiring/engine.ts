import { createEngine, type Engine, every, HOUR, type IdentityLookUp, messageOf, type Store } from "@skillway/core";
import type { Project } from "../project/project.ts";
import { connectionMeans } from "./connections.ts";
import type { Lifetime } from "./lifetime.ts";
import { languageModelOf, type Models } from "./models.ts";
import { readySkills, removeUnusedEnvironments } from "./readiness.ts";
import { openRuntimes } from "./runtimes.ts";

export function openEngine(
  project: Project,
  lifetime: Lifetime,
  store: Store,
  models?: Models,
  identify?: IdentityLookUp,
): Engine {
  const { settings, env, clock, logger } = project;
  const { runtimes, processes } = openRuntimes(project, lifetime, () =>
    models ? models.model : languageModelOf(project),
  );
  const connections = connectionMeans(project);
  const engine = createEngine({ ...models, connections, identify, store, runtimes, settings, env, clock, logger });
  lifetime.defer(() => engine.stop());

  return {
    ...engine,
    async prepare(patience) {
      await engine.prepare(patience);
      const parts = { registry: engine.registry, processes, hasLlm: models?.model !== undefined };
      const warn = (error: unknown) => logger.warn({}, messageOf(error));
      const tidy = () => void removeUnusedEnvironments(engine.registry, processes).catch(warn);
      readySkills(project, parts).catch(warn);
      tidy();
      lifetime.defer(every(clock, HOUR, tidy));
    },
  };
}
