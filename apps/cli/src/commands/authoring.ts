import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { Option } from "@commander-js/extra-typings";
import { SkillwayError, skillName } from "@skillway/core";
import { findSkillFolders } from "@skillway/runtimes";
import { writeSchemas, writeTypes } from "../authoring/editor-files.ts";
import { TEMPLATES, type Template, writeKnowledgeSkill, writeProject, writeSkill } from "../authoring/templates.ts";
import { ignoresEnvFile } from "../project/git-ignore.ts";
import { openProject } from "../project/project.ts";
import { readSkillFolders } from "../project/skill-folders.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { type Program, parsedBy } from "./options.ts";

export function initCommand(program: Program, terminal: Terminal): void {
  program
    .command("init")
    .description("make a project with a first skill; no file is overwritten")
    .action(async () => {
      const dir = resolve(program.opts().dir);
      mkdirSync(dir, { recursive: true });
      const hasSkills = (await findSkillFolders(dir)).length > 0;
      const made = [...writeProject(dir), ...(hasSkills ? [] : await makeSkill(dir, "hello", "hello"))];
      writeSchemas(dir);
      for (const path of made) terminal.print(path);
      if (!ignoresEnvFile(dir)) terminal.note("\nAdd .env to .gitignore before you put a token in it.");
      terminal.note(
        made.length > 0 ? "\nNext, `skillway start` serves the chat." : "This is a Skillway project already.",
      );
    });
}

export function newCommand(program: Program, terminal: Terminal): void {
  program
    .command("new")
    .description("make a working skill with its golden cases, to be edited into your own")
    .argument("<name>", "the skill's name", parsedBy(skillName))
    .addOption(new Option("-t, --template <kind>", "what runs it").choices(TEMPLATES).default("typescript" as const))
    .addOption(new Option("--documents <folder>", "answer from these documents").implies({ template: "knowledge" }))
    .action(async (name, { template, documents }) => {
      const { dir } = openProject(program.opts().dir, terminal);
      if (documents !== undefined && template !== "knowledge") {
        throw new SkillwayError("MALFORMED", "--documents goes only with --template knowledge.");
      }
      const made =
        documents === undefined ? await makeSkill(dir, name, template) : writeKnowledgeSkill(dir, name, documents);
      for (const path of made) terminal.print(path);
      writeSchemas(dir);
      terminal.note(
        template === "knowledge"
          ? "\nNext, `skillway publish` reads the documents and serves them."
          : "\nNext, give it its own description and examples in skill.yaml, and cases to match in evals.yaml.",
      );
      terminal.note("`skillway dev` reloads as you edit, and `skillway eval` runs the cases.");
    });
}

export function typesCommand(program: Program, terminal: Terminal): void {
  program
    .command("types")
    .description("write each handler's types from its manifest, and the JSON Schemas for editors")
    .action(async () => {
      const { dir } = openProject(program.opts().dir, terminal);
      const { skills, faults } = await readSkillFolders(dir, []);
      writeSchemas(dir);
      for (const path of await writeTypes(dir, skills)) terminal.print(path);
      for (const fault of faults) terminal.fail(fault);
    });
}

async function makeSkill(dir: string, name: string, template: Template): Promise<string[]> {
  const files = writeSkill(dir, name, template);
  const { skills } = await readSkillFolders(dir, []);
  const made = skills.filter(({ folder }) => folder === join("skills", name));
  return [...files, ...(await writeTypes(dir, made))];
}
