import type { Diagnosis } from "@skillway/core/adapter-kit";
import { lacksLlm } from "@skillway/runtimes";
import { namesLlm } from "../project/environment.ts";
import type { Project } from "../project/project.ts";
import { changedWarning, type FolderSkill, type SkillFolders } from "../project/skill-folders.ts";
import { failed, ok, warning } from "./finding.ts";

export function examineSkills(project: Project, { skills, faults }: SkillFolders): Diagnosis[] {
  const isEmpty = skills.length + faults.length === 0;
  return [
    isEmpty
      ? warning("The folder has no skills. Make one with skillway new.")
      : ok(`Versions that load: ${skills.length}.`),
    ...faults.map(failed),
    ...skills.flatMap((skill) => (skill.state === "changed" ? warning(changedWarning(skill)) : [])),
    ...skills.flatMap((skill) => lacksOf(project, skill)),
  ];
}

function lacksOf({ env, variables }: Project, { folder, manifest }: FolderSkill): Diagnosis[] {
  const { runtime, env: declared } = manifest.execution;
  if (runtime === "prompt") return namesLlm(variables) ? [] : [failed(lacksLlm(manifest.name))];
  // A handler may do without a variable. A template can't.
  const report = runtime === "http" || runtime === "mcp" ? failed : warning;
  const unset = declared.filter((variable) => !env[variable]);
  return unset.map((variable) => report(`${folder} declares ${variable}, which isn't set. Put it in .env.`));
}
