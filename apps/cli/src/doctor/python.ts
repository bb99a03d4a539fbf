import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { messageOf, SECOND } from "@skillway/core";
import type { Diagnosis } from "@skillway/core/adapter-kit";
import { languageOf } from "@skillway/runtimes";
import type { Project } from "../project/project.ts";
import type { FolderSkill } from "../project/skill-folders.ts";
import { failed, ok } from "./finding.ts";

const TIMEOUT = 20 * SECOND;
const PROBE = "import importlib.util as u, platform; print(platform.python_version(), bool(u.find_spec('ensurepip')))";

/** Runs each interpreter that a skill names. */
export async function examinePython(project: Project, skills: readonly FolderSkill[]): Promise<Diagnosis[]> {
  const users = new Map<string, FolderSkill[]>();
  for (const skill of skills) {
    const language = languageOf(skill.manifest.execution.runtime);
    if (language?.name === "python") users.set(language.program, [...(users.get(language.program) ?? []), skill]);
  }
  if (users.size === 0) return [ok("No skill needs it.")];
  return Promise.all([...users].map(([program, needing]) => examine(project, program, needing)));
}

async function examine({ dir, env }: Project, program: string, skills: FolderSkill[]): Promise<Diagnosis> {
  try {
    const { stdout } = await promisify(execFile)(program, ["-I", "-c", PROBE], { env, timeout: TIMEOUT });
    const [version, makesEnvironments] = stdout.trim().split(" ");
    const withPackages = skills.find(({ folder }) => existsSync(join(dir, folder, "requirements.txt")));
    if (!withPackages || makesEnvironments === "True") return ok(`${program} is Python ${version}.`);
    const remedy = "Install its venv module, such as Debian's python3-venv.";
    return failed(`${program} can't install the packages of ${withPackages.folder}. ${remedy}`);
  } catch (error) {
    const isAbsent = error instanceof Error && "code" in error && error.code === "ENOENT";
    const fault = isAbsent ? "is not on PATH" : `doesn't run (${messageOf(error).trim().split("\n").at(-1)})`;
    const remedy = "Install it, or name another under execution.runtime.";
    return failed(`${program} ${fault}, and ${skills[0]?.folder} needs it. ${remedy}`);
  }
}
