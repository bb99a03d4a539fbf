import { isJsonObject, type Json, valueAt } from "../../base/json.ts";
import type { Schema } from "./schema.ts";

const KNOWN = new WeakMap<Schema, Schema>();

export function typesOf(schema: Schema): string[] {
  return [schema.type ?? []].flat();
}

/**
 * What a schema says of one value, as if it were written in one place: with its `$ref` into `root` and its `allOf`
 * folded in. So is a choice between one schema and null. Objects that it may be one of lend it their properties, and
 * stay under `anyOf`. It serves to read values, while validation goes by the schema as written.
 */
export function plainSchema(schema: Schema, root: Schema): Schema {
  if (!isJsonObject(schema)) return {};
  const known = KNOWN.get(schema);
  if (known) return known;
  const { $ref, allOf = [], anyOf, oneOf, ...own }: Schema = schema;
  if (!$ref && allOf.length === 0 && !anyOf && !oneOf) return schema;
  // What a schema that leads back to itself finds there.
  KNOWN.set(schema, own);
  const plainOf = (each: Schema) => plainSchema(each, root);
  const parts = [...targetOf($ref, root), ...allOf].map(plainOf);
  const plain = [...parts, eitherOf((anyOf ?? oneOf ?? []).map(plainOf)), own].reduce(bothOf);
  KNOWN.set(schema, plain);
  return plain;
}

function targetOf($ref: string | undefined, root: Schema): Schema[] {
  if (!$ref?.startsWith("#/")) return [];
  const steps = $ref.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const target = valueAt(root as Json, steps.slice(1));
  return isJsonObject(target) ? [target] : [];
}

function bothOf(a: Schema, b: Schema): Schema {
  return {
    ...a,
    ...b,
    ...(a.required && b.required && { required: [...a.required, ...b.required] }),
    ...(a.properties && b.properties && { properties: propertiesOf([a, b], "allOf") }),
  };
}

function eitherOf(alternatives: Schema[]): Schema {
  // Forms have no null, so their APIs take an empty text for it.
  const real = alternatives.filter(({ type, enum: values }) => type !== "null" && String(values) !== "");
  const [first, ...others] = real;
  if (!first) return {};
  const types = [
    ...new Set(alternatives.flatMap((each) => (real.includes(each) || each.type === "null" ? typesOf(each) : []))),
  ];
  const typed = real.every(({ type }) => type) && { type: types };
  if (others.length === 0) return { ...first, ...typed };
  const values = real.map((each) => each.enum ?? (each.const === undefined ? undefined : [each.const]));
  if (values.every((each) => each !== undefined)) return { ...typed, enum: [...new Set(values.flat())] };
  if (!real.every(({ properties, required }) => properties ?? required)) return { anyOf: alternatives };
  const properties = propertiesOf(real, "anyOf");
  const required = first.required?.filter((name) => others.every((each) => each.required?.includes(name))) ?? [];
  return { ...typed, ...(Object.keys(properties).length > 0 && { properties }), required, anyOf: real };
}

function propertiesOf(parts: Schema[], joint: "allOf" | "anyOf"): Record<string, Schema> {
  const byName = new Map<string, Schema[]>();
  for (const [name, schema] of parts.flatMap(({ properties }) => Object.entries(properties ?? {}))) {
    const earlier = byName.get(name) ?? [];
    if (!earlier.some((each) => JSON.stringify(each) === JSON.stringify(schema)))
      byName.set(name, [...earlier, schema]);
  }
  return Object.fromEntries(
    [...byName].map(([name, [only = {}, ...more]]) => [name, more.length > 0 ? { [joint]: [only, ...more] } : only]),
  );
}

/** Whether a plain schema takes null as a value of its own. */
export function isNullable(schema: Schema): boolean {
  const isNamed = typesOf(schema).includes("null") || schema.anyOf?.some(({ type }) => type === "null");
  return isNamed === true || (!schema.type && schema.enum?.includes(null) === true);
}
