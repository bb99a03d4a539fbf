import { lacksLlm } from "@skillway/runtimes";
import { openProject } from "../project/project.ts";
import { localAdmin } from "../release/admin-client.ts";
import { describeMatrix, describeSkill } from "../release/describe.ts";
import { during } from "../wiring/lifetime.ts";
import { languageModelOf } from "../wiring/models.ts";
import { adminCommand, callAdmin } from "./admin-command.ts";
import type { Program } from "./options.ts";

export function statusCommand(program: Program): void {
  adminCommand(program, "status", "show which version each platform gets")
    .argument("[name]", "one skill, in detail")
    .action(async (name, options) => {
      if (name) await callAdmin(program, options, { method: "GET", path: ["skills", name] }, describeSkill);
      else await callAdmin(program, options, { method: "GET", path: ["skills"] }, describeMatrix);
      // A remote server has settings of its own.
      if (!options.url) await warnWithoutLlm(program.opts().dir, name);
    });
}

function warnWithoutLlm(dir: string, only: string | undefined): Promise<void> {
  return during(async (lifetime) => {
    const project = openProject(dir);
    const { engine } = await localAdmin(project, lifetime);
    const { skills } = await engine.registry.catalogue();
    const prompts = skills.filter(({ name, execution }) => execution.runtime === "prompt" && name === (only ?? name));
    if (prompts.length === 0 || languageModelOf(project)) return;
    for (const name of new Set(prompts.map(({ name }) => name))) project.logger.warn({}, lacksLlm(name));
  });
}
