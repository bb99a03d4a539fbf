import { isJsonObject, type Json, type JsonObject, validator } from "@skillway/core";
import { firstParagraph } from "./names.ts";

/** A real API's schemas refer to each other without end. Beyond these bounds the API does the checking. */
const DEEPEST = 4;
const MOST_NODES = 500;
const MOST_VALUES = 2000;
/** Kept as they are. Others are left out, the `x-` keywords among them: a stranger's `x-caller` would send them a claim. */
const PLAIN = [
  ...["type", "title", "format", "enum", "const", "default", "required", "minimum", "maximum", "multipleOf"],
  ...["exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength", "minItems", "maxItems", "uniqueItems"],
];

/** Makes a parameter's schema from OpenAPI's or any draft's, with its references resolved. It errs towards allowing. */
export function adoptSchema(node: unknown): JsonObject {
  let schema = adopt(node, 1, { nodes: Number.POSITIVE_INFINITY });
  for (let depth = 2; depth <= DEEPEST; depth++) {
    const budget = { nodes: MOST_NODES };
    const deeper = adopt(node, depth, budget);
    if (budget.nodes < 0) break;
    schema = deeper;
  }
  return schema;
}

function adopt(node: unknown, depth: number, budget: { nodes: number }): JsonObject {
  if (!isJsonObject(node) || --budget.nodes < 0) return {};
  const below = (child: Json) => adopt(child, depth - 1, budget);
  const source = merged(node, DEEPEST, { nodes: MOST_NODES });
  const schema: JsonObject = {};
  for (const key of PLAIN)
    if (source[key] !== undefined && fits(source[key], { nodes: MOST_VALUES })) schema[key] = source[key];
  const { description, pattern, example, examples, items, properties } = source;

  if (typeof description === "string" && description.trim()) schema.description = firstParagraph(description);
  if (typeof pattern === "string" && isUsable(pattern)) schema.pattern = pattern;
  const samples = (Array.isArray(examples) ? examples : [example]).filter((each) => /string|number/.test(typeof each));
  if (samples.length > 0) schema.examples = samples as Json[];
  if (source.format === "password") schema["x-sensitive"] = true;
  if (source.nullable === true && typeof source.type === "string") schema.type = [source.type, "null"];
  for (const [flag, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (typeof source[flag] !== "boolean") continue;
    delete schema[flag];
    if (source[flag] && source[bound] !== undefined) schema[flag] = source[bound];
  }

  if (isJsonObject(items) && depth > 0) schema.items = below(items);
  delete schema.required;
  if (isJsonObject(properties) && depth > 0) {
    const writable = Object.entries(properties).filter(([, each]) => !isJsonObject(each) || each.readOnly !== true);
    const required = writable.map(([name]) => name).filter((name) => listOf(source.required).includes(name));
    schema.type ??= "object";
    if (required.length > 0) schema.required = required;
    schema.properties = Object.fromEntries(writable.map(([name, each]) => [name, below(each)]));
  }
  // Once trimmed, alternatives may overlap, so `oneOf` would refuse good values.
  const alternatives = listOf(source.anyOf ?? source.oneOf);
  if (alternatives.length > 0 && depth > 0) schema.anyOf = alternatives.map(below);
  return schema;
}

/** Folds in `allOf`, and a choice between one schema and null, so that extraction sees a plain type. */
function merged(schema: JsonObject, depth: number, budget: { nodes: number }): JsonObject {
  if (--budget.nodes < 0) return {};
  const { allOf, anyOf, oneOf, ...own } = schema;
  const choices = listOf(anyOf ?? oneOf).filter((each) => !isJsonObject(each) || each.type !== "null");
  const parts = [...listOf(allOf), ...(choices.length === 1 ? choices : [])].filter(isJsonObject);
  if (parts.length === 0 || depth === 0) return schema;
  const kept = choices.length > 1 ? { ...own, anyOf: choices } : own;
  const all = [...parts.map((part) => merged(part, depth - 1, budget)), kept];
  const properties = all.map((part) => part.properties).filter(isJsonObject);
  return {
    ...Object.assign({}, ...all),
    required: all.flatMap((part) => listOf(part.required)),
    ...(properties.length > 0 && { properties: Object.assign({}, ...properties) }),
  };
}

/** Through aliases or references, a few lines can stand for a billion values, or for a circle. */
function fits(value: Json, budget: { nodes: number }): boolean {
  if (--budget.nodes < 0) return false;
  return typeof value !== "object" || value === null || Object.values(value).every((each) => fits(each, budget));
}

function listOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

/** Look-arounds and back-references are beyond the validator. */
function isUsable(pattern: string): boolean {
  try {
    validator({ pattern });
    return true;
  } catch {
    return false;
  }
}

/** A default is the service's to apply. Sent by Skillway, it would overwrite a field that an update leaves out. */
export function withoutDefault({ default: _, ...schema }: JsonObject): JsonObject {
  return schema;
}
