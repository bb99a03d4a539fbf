import { isJsonObject, type Json, type JsonObject, valueAt, withValueAt } from "../../base/json.ts";
import { labelOf } from "./label.ts";
import { plainSchema } from "./plain-schema.ts";
import type { Schema } from "./schema.ts";

/** A value that a skill takes, at any depth of its `input`. */
export interface Parameter {
  /** Its path with dots: `incident.service.id`, or `items.0.sku` for the first item of a list. */
  name: string;
  path: (string | number)[];
  /** Plain, and `x-sensitive` if what holds it is. */
  schema: Schema;
  /** "service id" */
  label: string;
  /** The shortest name that tells it from the others: `title`, but "service id". */
  key: string;
  /** It and all that holds it are required. */
  required: boolean;
  /** It lies in an object that the call can do without. */
  isAside: boolean;
  /** An object's properties, or the first item of a list of objects. */
  parts: Parameter[];
}

/** Beyond these, an object is given whole. Schemas that refer to each other have no end. */
const MOST = { depth: 6, optionalDepth: 3, parameters: 500 };
/** Names that APIs give to a container, which say nothing of what is in it. */
const WRAPPER =
  /^(?:data|_embedded|attributes|body|payload|input|params|parameters|fields|properties|request(?:_?body)?)$/i;
/** Names that say little without that of their object. */
const GENERIC = /^(?:g?id|name|type|kind|key|value|code|number|url)$/i;

const KNOWN = new WeakMap<Schema, ReadonlyMap<string, Parameter>>();

/** Each parameter by its name, in the schema's order, an object before its parts. */
export function parametersOf(input: Schema): ReadonlyMap<string, Parameter> {
  const known = KNOWN.get(input) ?? collect(input);
  KNOWN.set(input, known);
  return known;
}

/** By its name or, as `title` for `data.title`, by its key. */
export function parameterNamed(input: Schema, name: string): Parameter | undefined {
  const all = parametersOf(input);
  if (all.has(name) || input.additionalProperties || "patternProperties" in input) return all.get(name);
  for (const each of all.values()) if (each.key === name) return each;
  return undefined;
}

export function isWrapper(name: string | number): boolean {
  return typeof name === "number" || WRAPPER.test(name);
}

function collect(input: Schema): Map<string, Parameter> {
  const top = partsOf(input, undefined, input);
  const open = [...top];
  // Breadth first, so that the bound costs the deepest.
  for (const parent of open) {
    const depth = parent.required ? MOST.depth : MOST.optionalDepth + parent.path.filter(isWrapper).length;
    if (parent.path.length >= Math.min(depth, MOST.depth) || open.length > MOST.parameters) continue;
    if (parent.schema["x-caller"] || parent.schema["x-options"]) continue;
    parent.parts = partsOf(parent.schema, parent, input).filter(({ name }) => !top.some((each) => each.name === name));
    open.push(...parent.parts);
  }
  nameApart(open);
  const inOrder = (parameter: Parameter): Parameter[] => [parameter, ...parameter.parts.flatMap(inOrder)];
  return new Map(top.flatMap(inOrder).map((each) => [each.name, each]));
}

function partsOf(
  { properties = {}, required, items }: Schema,
  parent: Parameter | undefined,
  root: Schema,
): Parameter[] {
  const item = parent?.required && items?.properties ? items : undefined;
  const parts: [string | number, Schema][] = item ? [[0, item]] : Object.entries(properties);
  return parts.map(([step, written]) => {
    const plain = plainSchema(written, root);
    const schema = {
      ...plain,
      ...(plain.items && { items: plainSchema(plain.items, root) }),
      ...(parent?.schema["x-sensitive"] && { "x-sensitive": true }),
    };
    const path = [...(parent?.path ?? []), step];
    const isRequired = typeof step === "number" || required?.includes(step) === true;
    const isAside =
      parent !== undefined && (parent.isAside || !(parent.required || isWrapper(parent.path.at(-1) ?? 0)));
    const [label, key] = [labelOf(String(step), schema), String(step)];
    return {
      name: path.join("."),
      path,
      schema,
      label,
      key,
      required: isRequired && (parent?.required ?? true),
      isAside,
      parts: [],
    };
  });
}

/** The shallowest come first, and get the shortest names. */
function nameApart(parameters: Parameter[]): void {
  const labels = new Set<string>();
  for (const parameter of parameters) {
    const { name, path, schema } = parameter;
    if (path.length > 1) {
      const own = path.at(-1) ?? 0;
      const above = path.slice(0, -1).filter((step) => !isWrapper(step));
      const steps = typeof own === "number" ? above : [...above, own];
      const endings = [steps.slice(-2), steps, path].map((ending) => labelOf(ending.join(" "), {}));
      const label = endings.find((each) => !labels.has(each)) ?? name;
      const rivals = parameters.filter((each) => each.path.length <= path.length && each.path.at(-1) === own);
      const isTelling = rivals.length === 1 && typeof own === "string" && (above.length === 0 || !GENERIC.test(own));
      parameter.label = schema.title ?? (typeof own === "number" ? (endings[0] ?? name) : label);
      parameter.key = isTelling ? own : label;
    }
    labels.add(parameter.label);
  }
}

/** Puts each value that is given by a nested parameter's name or key in its place. */
export function nest(input: Schema, given: JsonObject): JsonObject {
  const entries = Object.entries(given).map(([name, value]) => ({
    name,
    value,
    path: parameterNamed(input, name)?.path ?? [name],
  }));
  const plain = entries.filter(({ path }) => path.length === 1).map(({ name, value }) => [name, value]);
  const nested = entries.filter(({ path }) => path.length > 1);
  return nested.reduce((params, { path, value }) => withValueAt(params, path, value), Object.fromEntries(plain));
}

/** The reverse, so that one value can be changed and its neighbours kept. What the schema doesn't describe stays whole. */
export function flatten(input: Schema, params: JsonObject): JsonObject {
  const entriesOf = (name: string, value: Json): [string, Json][] => {
    const { parts = [], path = [] } = parametersOf(input).get(name) ?? {};
    const held = parts.flatMap((part) => {
      const inner = valueAt(value, part.path.slice(path.length));
      return inner === undefined ? [] : [{ part, inner }];
    });
    const size = isJsonObject(value) || Array.isArray(value) ? Object.keys(value).length : 0;
    return size > 0 && held.length === size
      ? held.flatMap(({ part, inner }) => entriesOf(part.name, inner))
      : [[name, value]];
  };
  return Object.fromEntries(Object.entries(params).flatMap(([name, value]) => entriesOf(name, value)));
}

/** The same values in the manifest's order, whichever was said first. Those that it doesn't name come last. */
export function inDeclaredOrder({ properties = {} }: Schema, params: JsonObject): JsonObject {
  const names = Object.keys(properties);
  const placeOf = (name: string) => (names.includes(name) ? names.indexOf(name) : names.length);
  return Object.fromEntries(Object.entries(params).sort(([a], [b]) => placeOf(a) - placeOf(b)));
}
