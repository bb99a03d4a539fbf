import { z } from "zod";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Zod's name for a schema that holds itself. Only `z.json()` does. */
const RECURSIVE = /^__schema\d+$/;

/** Turns zod schemas into JSON Schema, and gathers those with an `id` for the document's `components`. */
export class Components {
  readonly schemas: Record<string, unknown> = { Json: { description: "Any JSON value." } };

  /** As it is on the wire: a default makes a field optional, and an answer may gain fields. */
  convert(schema: z.ZodType): JsonSchema {
    // Wrapped, so that a schema with an id is referred to even when it is the whole.
    const converted = z.toJSONSchema(z.object({ whole: schema }), { io: "input", override: tidy });
    const { properties, $defs = {} } = JSON.parse(JSON.stringify(converted), relink);
    for (const [name, named] of Object.entries($defs)) if (!RECURSIVE.test(name)) this.schemas[name] = named;
    return properties.whole;
  }
}

/** Drops what zod adds that tells a reader nothing. */
function tidy({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (JSON.stringify(jsonSchema.propertyNames) === '{"type":"string"}') delete jsonSchema.propertyNames;
}

function relink(key: string, value: unknown): unknown {
  if (key !== "$ref" || typeof value !== "string") return value;
  const name = value.replace("#/$defs/", "");
  return `#/components/schemas/${RECURSIVE.test(name) ? "Json" : name}`;
}
