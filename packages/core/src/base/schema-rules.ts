import type { z } from "zod";

const TYPES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};

const UNITS: Record<string, string> = { string: "character", array: "item" };

/** The rule that a value broke, to follow its name: "must have at most 500 characters". Zod's own are for programmers. */
export function ruleBehind(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPES[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be ${issue.values.length > 1 ? "one of " : ""}${issue.values.map(String).join(", ")}`;
    case "too_big":
      return bounded(issue.origin, issue.inclusive ? "at most" : "less than", issue.maximum);
    case "too_small":
      return bounded(issue.origin, issue.inclusive ? "at least" : "more than", issue.minimum);
    default:
      return undefined;
  }
}

function bounded(type: string, relation: string, bound: number | bigint): string {
  const unit = UNITS[type];
  return unit ? `must have ${relation} ${bound} ${unit}${bound === 1 ? "" : "s"}` : `must be ${relation} ${bound}`;
}
