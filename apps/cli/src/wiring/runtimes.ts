import { join } from "node:path";
import type { LanguageModel } from "@skillway/core";
import {
  createHttpRuntime,
  createKnowledgeRuntime,
  createMcpRuntime,
  createProcessRuntime,
  createPromptRuntime,
} from "@skillway/runtimes";
import type { Project } from "../project/project.ts";
import type { Lifetime } from "./lifetime.ts";
import { STORE_FOLDER } from "./store.ts";

/** Every runtime. `processes` is the one among them that runs Node and Python. */
export function openRuntimes(project: Project, lifetime: Lifetime, model: () => LanguageModel | undefined) {
  const { dir, env, clock, logger, settings } = project;
  const processes = createProcessRuntime({
    clock,
    logger,
    env,
    environmentsDir: join(dir, STORE_FOLDER, "python"),
    maxProcesses: settings.limits.skillProcesses,
  });
  const mayWord = settings.replies.wording === "model" && settings.router.llm !== "never";
  const runtimes = [
    processes,
    createHttpRuntime({ env }),
    createMcpRuntime({ cwd: dir, env, clock }),
    createPromptRuntime({ model }),
    createKnowledgeRuntime({ model: () => (mayWord ? model() : undefined) }),
  ];
  lifetime.defer(() => Promise.all(runtimes.map((runtime) => runtime.close())));
  return { runtimes, processes };
}
