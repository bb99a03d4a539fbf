import { onTestFinished } from "vitest";
import { createProject, type ProjectOptions } from "../support/project.ts";

/** A project that is removed, with its processes, when the test ends. */
export async function useProject(options?: ProjectOptions) {
  const project = await createProject(options);
  onTestFinished(project.remove);
  return project;
}

/** The files of a read skill that greets a name, and says which version it is. */
export function greeter(version: string, more = "") {
  return {
    [`skills/greet-${version}/skill.yaml`]: `name: greet
version: ${version}
description: Greets a person by name.
examples: [greet someone, say hello to Ada]
input:
  - { name: name, type: string, required: true, x-ask: Whom shall I greet? }
reply: "{{ output.text }}"
effect: read
execution: { runtime: node, entry: run.ts }
${more}`,
    [`skills/greet-${version}/run.ts`]: `export default ({ name }: { name: string }) => ({ text: \`Hello \${name}, from ${version}\` });`,
  };
}

export const jsonLines = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
