import { isJsonObject, type Json, type JsonObject, valueAt, withValueAt } from "../base/json.ts";
import { type Parameter, parametersOf } from "../model/skill/parameters.ts";
import { plainSchema } from "../model/skill/plain-schema.ts";
import type { Schema } from "../model/skill/schema.ts";

/** What an object is known by, which is asked for when it is required and none of its fields is. */
const MAIN = /^(?:name|title|subject|summary|text|message|content)$/i;

/** The one value that a field can have, such as the `type` of a reference. */
export function fixedValue({ const: only, enum: values }: Schema): Json | undefined {
  return only ?? (values?.length === 1 ? values[0] : undefined);
}

/** Fills in the fixed fields of each object that is given or required, and names the fields that it still lacks. */
export function completeObjects(input: Schema, given: JsonObject): { params: JsonObject; lacking: string[] } {
  let params: Json = given;
  const lacking: string[] = [];

  function complete(parameter: Parameter): void {
    const { path, parts, schema } = parameter;
    const value = valueAt(params, path);
    // Null, a value of another type and a list of several are left to validation.
    if (value !== undefined && !isJsonObject(value) && !(Array.isArray(value) && value.length === 1)) return;
    const required = requiredOf(schema, value, input);
    const before = lacking.length;
    for (const part of parts) {
      const step = part.path.at(-1) ?? 0;
      const isAbsent = valueAt(params, part.path) === undefined;
      if (isAbsent && typeof step === "string" && !required.includes(step)) continue;
      const fixed = isAbsent ? (fixedValue(part.schema) ?? part.schema.default) : undefined;
      if (fixed !== undefined) params = withValueAt(params, part.path, fixed);
      else if (part.parts.length > 0) complete(part);
      else if (isAbsent) lacking.push(part.name);
    }
    const main = value === undefined && lacking.length === before && mainPartOf(parameter);
    if (main) lacking.push(main.name);
  }

  for (const parameter of parametersOf(input).values()) {
    const { path, parts, schema, required, name } = parameter;
    const isWanted = Object.hasOwn(given, name) || (required && schema.default === undefined);
    if (path.length === 1 && parts.length > 0 && isWanted) complete(parameter);
  }
  return { params: params as JsonObject, lacking };
}

export function mainPartOf({ parts }: Parameter): Parameter | undefined {
  const below = [...parts];
  for (const each of below) below.push(...each.parts);
  const open = below.filter((each) => each.parts.length === 0 && fixedValue(each.schema) === undefined);
  return open.find(({ path, isAside }) => !isAside && MAIN.test(String(path.at(-1)))) ?? open[0];
}

/** Where an object may take several forms, those of the form that the values so far come closest to. */
function requiredOf({ required = [], anyOf = [] }: Schema, value: Json | undefined, root: Schema): string[] {
  const given = isJsonObject(value) ? value : {};
  const lacks = (name: string) => !Object.hasOwn(given, name);
  // What all forms need comes first, since it often says which is meant.
  if (required.some(lacks)) return required;
  const misfit = ({ properties = {}, required = [] }: Schema) => {
    const foreign = Object.entries(given).filter(([name, each]) => {
      if (!Object.hasOwn(properties, name)) return !required.includes(name);
      const { const: only, enum: values = only === undefined ? [each] : [only] } = plainSchema(
        properties[name] ?? {},
        root,
      );
      return !values.includes(each);
    });
    return foreign.length * 1000 + required.filter(lacks).length;
  };
  const [closest] = anyOf.toSorted((a, b) => misfit(a) - misfit(b));
  return [...required, ...(closest?.required ?? [])];
}
