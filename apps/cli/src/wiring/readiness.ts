import { messageOf, type Registry } from "@skillway/core";
import { lacksLlm, type ProcessRuntime } from "@skillway/runtimes";
import type { Project } from "../project/project.ts";
import { faultsOfConnections } from "./connections.ts";

/**
 * Says what the served skills lack, which a reply in chat won't, and installs their packages.
 * Installs go one at a time, and nothing should wait for them.
 */
export async function readySkills(
  project: Project,
  { registry, processes, hasLlm }: { registry: Registry; processes: ProcessRuntime; hasLlm: boolean },
): Promise<void> {
  const { env, logger } = project;
  const skills = (await registry.catalogue()).served({ platform: "default" });
  const warnings = skills.flatMap(({ name, execution: { runtime, env: declared } }) => {
    if (runtime === "prompt") return hasLlm ? [] : lacksLlm(name);
    // A handler may do without a variable. A template can't.
    const unset = runtime === "http" || runtime === "mcp" ? declared.filter((variable) => !env[variable]) : [];
    return unset.map((variable) => `${variable} isn't set, and a skill needs it. Put it in .env.`);
  });
  for (const warning of new Set([...warnings, ...faultsOfConnections(project, skills)])) logger.warn({}, warning);

  for (const skill of skills) {
    await processes
      .prepare(skill, () => registry.bundle(skill))
      .catch((error) => logger.warn({}, `${skill.name} ${skill.version}: ${messageOf(error)}`));
  }
}

export async function removeUnusedEnvironments(registry: Registry, processes: ProcessRuntime): Promise<void> {
  const catalogue = await registry.catalogue();
  await processes.removeUnused(
    ["default", ...registry.platforms].flatMap((platform) => catalogue.served({ platform })),
  );
}
