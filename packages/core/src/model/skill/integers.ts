import { isJsonObject, type Json, type JsonObject } from "../../base/json.ts";
import { isLongInteger } from "../../base/parse-json.ts";
import { plainSchema, typesOf } from "./plain-schema.ts";
import type { Schema } from "./schema.ts";

/** A copy in which `convert` has replaced each long integer that stands where the schema wants a number, and no text. */
export function withIntegers<T extends Json>(root: Schema, whole: T, convert: (digits: string) => unknown): T {
  function walk(written: Schema | boolean | undefined, value: Json): unknown {
    if (typeof written !== "object") return value;
    const schema = plainSchema(written, root);
    const forms = [schema, ...(schema.anyOf ?? [])];
    if (Array.isArray(value)) return value.map((item) => walk(forms.find(({ items }) => items)?.items, item));
    if (isJsonObject(value)) return walkFields(forms, value);
    const types = forms.flatMap(typesOf);
    const wantsNumber = types.some((type) => type === "integer" || type === "number") && !types.includes("string");
    return wantsNumber && isLongInteger(value) ? convert(value) : value;
  }

  function walkFields(forms: Schema[], value: JsonObject): object {
    const schemaOf = (name: string) =>
      forms.find(({ properties = {} }) => Object.hasOwn(properties, name))?.properties?.[name] ??
      forms.find(({ additionalProperties }) => additionalProperties)?.additionalProperties;
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, walk(schemaOf(name), each)]));
  }
  return walk(root, whole) as T;
}
