import { stepsOf } from "./execution/playbook.ts";
import type { Manifest } from "./manifest.ts";

/** The ranges of the skills that a manifest needs: those it `depends` on, its steps, and the sources of its live choices. */
export function dependenciesOf(manifest: Manifest): Map<string, string> {
  const named = [...optionSources(manifest), ...stepsOf(manifest).map(({ skill }) => skill)];
  const sources = named.map((name): [string, string] => [name, "*"]);
  return new Map([...sources, ...Object.entries(manifest.depends)]);
}

/** Those, and the skills that its buttons call. It passes nothing of theirs on, but it can't be released without them. */
export function needsOf(manifest: Manifest): Map<string, string> {
  const targets = (manifest.actions ?? []).filter(({ skill }) => skill !== manifest.name);
  return new Map([...targets.map(({ skill }): [string, string] => [skill, "*"]), ...dependenciesOf(manifest)]);
}

export function optionSources({ input }: Manifest): string[] {
  return Object.values(input.properties ?? {}).flatMap((schema) => schema["x-options"]?.skill ?? []);
}
