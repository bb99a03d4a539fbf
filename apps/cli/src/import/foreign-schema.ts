import { isJsonObject, type Json, type JsonObject, validator } from "@skillway/core";
import { firstParagraph } from "./names.ts";

/** A real API's schemas refer to each other without end. Beyond these bounds the API does the checking.
 * What is required is kept deeper, since chat has to ask for it. */
const DEEPEST = { optional: 4, any: 8 };
const MOST_NODES = 500;
const MOST_VALUES = 2000;
const BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"];
/** Kept as they are. Others are left out, the `x-` keywords among them: a stranger's `x-caller` would send them a claim. */
const PLAIN = [
  ...["type", "title", "format", "enum", "const", "default", "multipleOf"],
  ...BOUNDS,
  ...["minLength", "maxLength", "minItems", "maxItems", "uniqueItems"],
];

/** Makes a parameter's schema from OpenAPI's or any draft's, with its references resolved. It errs towards allowing. */
export function adoptSchema(node: unknown): JsonObject {
  let schema = adopt(node, { optional: 1, any: DEEPEST.any }, { nodes: 10 * MOST_NODES });
  for (let optional = 2; optional <= DEEPEST.optional; optional++) {
    const budget = { nodes: MOST_NODES };
    const deeper = adopt(node, { optional, any: DEEPEST.any }, budget);
    if (budget.nodes < 0) break;
    schema = deeper;
  }
  return schema;
}

function adopt(node: unknown, depth: typeof DEEPEST, budget: { nodes: number }): JsonObject {
  if (!isJsonObject(node) || --budget.nodes < 0) return {};
  const below = (child: Json, isNeeded: boolean) =>
    adopt(child, { optional: depth.optional - Number(!isNeeded), any: depth.any - 1 }, budget);
  const isOpen = depth.optional > 0 && depth.any > 0;
  const source = merged(node);
  const schema: JsonObject = {};
  for (const key of PLAIN)
    if (source[key] !== undefined && fits(source[key], { nodes: MOST_VALUES })) schema[key] = source[key];
  const { description, pattern, example, examples, items, properties } = source;

  if (typeof description === "string" && description.trim()) schema.description = firstParagraph(description);
  if (typeof pattern === "string" && isUsable(pattern)) schema.pattern = pattern;
  const samples = (Array.isArray(examples) ? examples : [example]).filter((each) => /string|number/.test(typeof each));
  if (samples.length > 0) schema.examples = samples as Json[];
  if (source.format === "password") schema["x-sensitive"] = true;
  // OpenAPI 3.1 marks a file in this way.
  if (source.contentMediaType && !source.contentEncoding && !/json/.test(String(source.contentMediaType)))
    schema.format = "binary";
  if (source.nullable === true || source["x-nullable"] === true) {
    if (source.type) schema.type = [...new Set([source.type, "null"].flat())];
    if (Array.isArray(schema.enum)) schema.enum = [...new Set([...schema.enum, null])];
  }
  // The file's reader has rounded a long integer, and an MCP server's comes as text.
  for (const key of ["enum", "const", "default", "examples"])
    if ([schema[key]].flat().some(isRounded)) delete schema[key];
  for (const key of BOUNDS) if (typeof schema[key] === "string") schema[key] = Number(schema[key]);
  for (const [flag, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (typeof source[flag] !== "boolean") continue;
    delete schema[flag];
    if (source[flag] && source[bound] !== undefined) schema[flag] = source[bound];
  }

  if (isJsonObject(items) && isOpen) schema.items = below(items, true);
  const demanded = listOf(source.required);
  if (isJsonObject(properties) && isOpen) {
    const writable = writableOf(properties, demanded);
    const required = writable.map(([name]) => name).filter((name) => demanded.includes(name));
    schema.type ??= "object";
    if (required.length > 0) schema.required = required;
    const isNeeded = (name: string) => required.includes(name) || writable.length === 1;
    schema.properties = Object.fromEntries(writable.map(([name, each]) => [name, below(each, isNeeded(name))]));
  }
  // Once trimmed, alternatives may overlap, so `oneOf` would refuse good values.
  const alternatives = isOpen ? listOf(source.anyOf ?? source.oneOf).map((each) => below(each, true)) : [];
  const allowsAll = alternatives.some((each) => Object.keys(each).length === 0);
  if (alternatives.length > 0 && !allowsAll)
    schema.anyOf = [...alternatives, ...(source.nullable === true ? [{ type: "null" }] : [])];
  return schema;
}

/** A reference to another object shares its schema with the answers, where its `id` is read-only. It is sent all the same. */
function writableOf(properties: JsonObject, required: Json[]): [string, Json][] {
  const all = Object.entries(properties).map(([name, each]) => ({
    name,
    each,
    plain: isJsonObject(each) ? merged(each) : {},
  }));
  const isReference =
    required.includes("id") && all.every(({ plain }) => plain.readOnly === true || onlyValueOf(plain) !== undefined);
  return all
    .filter(({ name, plain }) => plain.readOnly !== true || (isReference && required.includes(name)))
    .map(({ name, each }) => [name, each]);
}

/** Folds in `allOf`, and a choice between one schema and null, so that extraction sees a plain type. */
function merged(schema: JsonObject, depth = DEEPEST.any, budget = { nodes: MOST_NODES }): JsonObject {
  if (--budget.nodes < 0) return {};
  const { allOf, anyOf, oneOf, ...own } = schema;
  const offered = listOf(anyOf ?? oneOf);
  const choices = offered.filter((each) => !isJsonObject(each) || each.type !== "null");
  const parts = [...listOf(allOf), ...(choices.length === 1 ? choices : [])].filter(isJsonObject);
  if (parts.length === 0 || depth === 0) return schema;
  const kept = choices.length > 1 ? { ...own, anyOf: choices } : own;
  const all = [...parts.map((part) => merged(part, depth - 1, budget)), kept];
  const properties = new Map<string, Json>();
  for (const [name, each] of all.flatMap((part) =>
    Object.entries(isJsonObject(part.properties) ? part.properties : {}),
  )) {
    const earlier = properties.get(name);
    properties.set(name, earlier === undefined ? each : { allOf: [earlier, each] });
  }
  return {
    ...Object.assign({}, ...all),
    required: all.flatMap((part) => listOf(part.required)),
    ...(choices.length < offered.length && { nullable: true }),
    ...(properties.size > 0 && { properties: Object.fromEntries(properties) }),
  };
}

function isRounded(value: Json | undefined): boolean {
  return Number.isInteger(value) && !Number.isSafeInteger(value);
}

function onlyValueOf({ const: only, enum: values }: JsonObject): Json | undefined {
  return only ?? (listOf(values).length === 1 ? listOf(values)[0] : undefined);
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

/** A required parameter that can have but one value isn't asked for. */
export function withOnlyValue(schema: JsonObject): JsonObject {
  const only = onlyValueOf(schema);
  return only === undefined ? schema : { ...schema, default: only };
}
