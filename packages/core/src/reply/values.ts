import { isJsonObject, type Json, type JsonObject, type JsonPath } from "../base/json.ts";
import { textOf } from "../base/template.ts";
import { isStoredFile } from "../model/file.ts";
import { isSensitive } from "../model/mask.ts";
import { labelOf } from "../model/skill/label.ts";
import { inDeclaredOrder, isWrapper, parametersOf } from "../model/skill/parameters.ts";
import type { Schema } from "../model/skill/schema.ts";

export interface ShownValue {
  /** Its path with dots. */
  name: string;
  label: string;
  value: Json;
  schema: Schema | undefined;
}

/** Each value of a call by itself, however deep it lies. A list stays whole, and so does an object that is all sensitive. */
export function shownValues(input: Schema, params: JsonObject): ShownValue[] {
  const declared = parametersOf(input);
  const below = (path: JsonPath, value: Json): ShownValue[] => {
    const name = path.join(".");
    const { schema, parts = [], label = labelOfPath(path) } = declared.get(name) ?? {};
    const { properties: _, items: __, ...own } = schema ?? {};
    const isOpen = !isSensitive(parts.length > 0 ? own : schema);
    const isOneItem = Array.isArray(value) && value.length === 1 && parts.length > 0;
    const inner: [string | number, Json][] = isOneItem
      ? [...value.entries()]
      : isRecord(value)
        ? Object.entries(value)
        : [];
    if (!isOpen || inner.length === 0) return [{ name, label, value, schema }];
    return inner.flatMap(([step, each]) => below([...path, step], each));
  };
  return Object.entries(inDeclaredOrder(input, params)).flatMap(([name, value]) => below([name], value));
}

/** "customer name", without the `data` that both lie in. */
export function labelOfPath(path: JsonPath): string {
  const steps = path.filter((step, index) => index === path.length - 1 || !isWrapper(step)).map(String);
  return steps.map((step) => (path.length === 1 ? labelOf(step, {}) : labelOfKey(step))).join(" ");
}

/** An object's keys may be data, such as codes or addresses, which stay as they are written. */
function labelOfKey(key: string): string {
  return /^_?[a-z][a-zA-Z_]*\d?$/.test(key) ? labelOf(key, {}) : key;
}

/** A value on one line, with an object's fields by their labels: "sku: A-1, quantity: 2". */
export function inline(value: Json | undefined): string {
  if (Array.isArray(value)) return value.map(inline).join(value.some(isRecord) ? "; " : ", ");
  if (!isRecord(value)) return textOf(value);
  return Object.entries(value)
    .map(
      ([key, each]) =>
        `${labelOfKey(key)}: ${isJsonObject(each) || Array.isArray(each) ? `(${inline(each)})` : inline(each) || "–"}`,
    )
    .join(", ");
}

/** An object that is shown field by field. A file is shown by its name. */
export function isRecord(value: Json | undefined): value is JsonObject {
  return isJsonObject(value) && !isStoredFile(value);
}
