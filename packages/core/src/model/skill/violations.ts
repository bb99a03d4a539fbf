import type { ErrorObject } from "ajv/dist/2020.js";
import type { Json } from "../../base/json.ts";
import type { Problem } from "../form.ts";
import type { Schema } from "./schema.ts";

export const REQUIRED = "is required";

const NOUNS: Record<string, string> = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "yes or no",
  array: "a list",
  object: "an object",
  date: "a date, such as 2027-03-31",
  time: "a time of day",
  "date-time": "a date with a time of day",
  email: "an email address",
  uri: "a web address",
  url: "a web address",
};

/** How many steps of a path name the parameter. The rest say where in its value the fault lies. */
export type DepthOf = (path: string[]) => number;

/**
 * Ajv's errors in plain words. A failed `anyOf` or `oneOf` is one problem, not one for each of its branches, unless it
 * only adds null to one schema.
 */
export function problemsOf(errors: readonly ErrorObject[], depthOf: DepthOf): Problem[] {
  const kept: ErrorObject[] = [];
  for (const error of errors.filter(({ keyword }) => keyword !== "if")) {
    const isChoice = error.keyword === "anyOf" || error.keyword === "oneOf";
    const own = isChoice ? kept.splice(kept.findLastIndex((each) => !isInBranch(each, error)) + 1) : [];
    const isOneSchema = isChoice && (error.schema as Schema[]).filter(({ type }) => type !== "null").length === 1;
    const causes = isOneSchema ? own.filter(({ schema }) => schema !== "null") : [];
    for (const each of causes.length > 0 ? causes : [error]) kept.push(each);
  }
  return kept.map((error) => problemOf(error, depthOf));
}

/** A branch's errors come right before those of its choice. Behind a `$ref` they have the path of its target. */
function isInBranch({ schemaPath, instancePath }: ErrorObject, choice: ErrorObject): boolean {
  const isReferred =
    /^#\/(?:\$defs|definitions)\//.test(schemaPath) && `${instancePath}/`.startsWith(`${choice.instancePath}/`);
  return isReferred || schemaPath.startsWith(`${choice.schemaPath}/`);
}

function problemOf(error: ErrorObject, depthOf: DepthOf): Problem {
  const { keyword, params, instancePath } = error;
  const data = error.data as Json;
  const extra: string | undefined = params.additionalProperty ?? params.unevaluatedProperty;
  const child: string | undefined = extra ?? params.missingProperty;
  const steps = instancePath.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const path = [...steps.slice(1), ...(child === undefined ? [] : [child])];
  const depth = depthOf(path);
  const [param, inner] = [path.slice(0, depth).join("."), path.slice(depth)];
  const given = child === undefined ? data : (Object.getOwnPropertyDescriptor(data, child)?.value ?? null);

  if (inner.length === 0 && extra !== undefined) return { param, given, kind: "unknown-parameter" };
  if (keyword === "enum" && inner.every((step) => /^\d+$/.test(step))) {
    const allowed: Json[] = params.allowedValues;
    return { param, given, kind: "not-a-choice", choices: allowed.map((value) => ({ value, label: String(value) })) };
  }
  const place = inner.length > 0 ? `at ${inner.join(".")} ` : "";
  return { param, given, kind: "invalid", rule: place + ruleOf(error), keyword, ...limitOf(error) };
}

function limitOf({ schema }: ErrorObject): { limit?: Json } {
  return typeof schema === "string" || typeof schema === "number" ? { limit: schema } : {};
}

function ruleOf({ keyword, params, message, schema }: ErrorObject): string {
  switch (keyword) {
    case "required":
      return REQUIRED;
    case "dependentRequired":
      return `is needed when ${params.property} is given`;
    case "additionalProperties":
    case "unevaluatedProperties":
      return "is not expected";
    case "type":
      return `must be ${[params.type].flat().map(nounOf).join(" or ")}`;
    case "format":
      return `must be ${NOUNS[params.format] ?? `a valid ${params.format}`}`;
    case "enum":
      return `must be one of ${params.allowedValues.join(", ")}`;
    case "const":
      return `must be ${JSON.stringify(params.allowedValue)}`;
    case "pattern":
      return `must match the pattern ${params.pattern}`;
    case "minimum":
      return `must be at least ${params.limit}`;
    case "maximum":
      return `must be at most ${params.limit}`;
    case "exclusiveMinimum":
      return `must be more than ${params.limit}`;
    case "exclusiveMaximum":
      return `must be less than ${params.limit}`;
    case "anyOf":
    case "oneOf":
      return alternatives(keyword === "oneOf" ? "exactly one" : "at least one", schema as Schema[]);
    default:
      return message?.replace("NOT", "not") ?? "is not valid";
  }
}

function nounOf(type: string): string {
  return NOUNS[type] ?? type;
}

function alternatives(count: string, branches: Schema[]): string {
  const needs = branches.map((branch) => branch.required?.join(" and "));
  return needs.every(Boolean) ? `must have ${count} of: ${needs.join(", ")}` : `must fit ${count} of the allowed forms`;
}
