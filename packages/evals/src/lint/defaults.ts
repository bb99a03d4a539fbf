import { type Manifest, type Problem, validator } from "@skillway/core";
import type { Finding } from "./finding.ts";

/** A default reaches the handler as it was written, with no repair and no validation. */
export function lintDefaults(skills: readonly Manifest[]): Finding[] {
  return skills.flatMap(({ name, input }) =>
    Object.entries(input.properties ?? {}).flatMap(([param, { default: value }]): Finding[] => {
      // The whole input is the schema, so that a `$ref` can be followed.
      const problem = value !== undefined && validator(input)({ [param]: value }).find((each) => each.param === param);
      if (!problem) return [];
      const message = `The default of ${param} ${ruleOf(problem)}. The skill would be given it as it is.`;
      return [{ rule: "invalid-default", skills: [name], message }];
    }),
  );
}

function ruleOf(problem: Problem): string {
  if (problem.kind === "invalid") return problem.rule;
  if (problem.kind !== "not-a-choice") return "doesn't fit its schema";
  return `must be one of ${problem.choices.map(({ label }) => label).join(", ")}`;
}
