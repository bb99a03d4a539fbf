import { ELEMENT, type VariablePath } from "../../base/expression.ts";
import { isJsonObject } from "../../base/json.ts";
import type { Schema } from "../../model/skill/schema.ts";

/** The variables that an expression may read. A schema with no `properties` lets it read anything below. */
export type Shapes = ReadonlyMap<string, Schema>;

export function recordOf(...fields: string[]): Schema {
  return { properties: Object.fromEntries(fields.map((field) => [field, {}])) };
}

const FILE = recordOf("id", "name", "type", "size");

export const CALLER = recordOf("id", "name", "email", "roles", "permissions", "claims", "locale", "timezone");

/** The schema of what is referred to. Throws if there is no such thing. */
export function shapeAt(shapes: Shapes, [variable, ...fields]: VariablePath): Schema {
  let schema = shapes.get(variable);
  if (!schema)
    throw new Error(`there is no step or variable "${variable}" here. Known: ${[...shapes.keys()].join(", ")}`);
  let path = variable;
  for (const field of fields) {
    schema = fieldOf(schema, field, path);
    path += field === ELEMENT ? field : `.${field}`;
  }
  return schema;
}

function fieldOf(schema: Schema, field: string, path: string): Schema {
  if (schema["x-file"]) return fieldOf(schema.type === "array" ? { type: "array", items: FILE } : FILE, field, path);
  const { type, items = {}, properties, additionalProperties: others } = schema;
  if (field === ELEMENT) return items;
  if (typeof type === "string" && type !== "object")
    throw new Error(`${path} is of type ${type}, so it has no "${field}"`);
  if (properties && Object.hasOwn(properties, field)) return properties[field] ?? {};
  const isOpen = ["patternProperties", "allOf", "anyOf", "oneOf", "$ref"].some((keyword) => keyword in schema);
  if (!properties || isOpen || others === true || isJsonObject(others)) return {};
  throw new Error(`${path} has no field "${field}". It has: ${Object.keys(properties).join(", ") || "none"}`);
}
