import { isJsonObject, type Json, type JsonObject } from "../../base/json.ts";
import type { Tool } from "../../model/llm.ts";
import { withFilesAs } from "../../model/skill/file-parameter.ts";
import type { Skill } from "../../model/skill/manifest.ts";
import type { Schema } from "../../model/skill/schema.ts";

/** Keywords whose value maps names to schemas, and those whose value is data. In neither is a key a keyword. */
const SCHEMAS_BY_NAME = new Set(["properties", "patternProperties", "$defs", "definitions"]);
const DATA = new Set(["enum", "const", "default", "examples"]);
const DEMANDS = new Set(["required", "dependentRequired", "minProperties"]);

const A_FILE = { type: "string", description: "The name of an attached file, or the id of a result's file." };

/** Requires nothing, since a model invents what it must give. The dialogue asks for what is missing. */
export function toolFor(skill: Skill): Tool {
  const { name, description } = skill;
  const input = withFilesAs(skill.input, () => A_FILE);
  // A prompt skill's instructions are for the model that runs it, and may be pages long.
  const instructions = skill.execution.runtime === "prompt" ? undefined : skill.instructions;
  const fillable = Object.entries(input.properties ?? {}).filter(([, schema]) => !schema["x-caller"]);
  // Rules across parameters stay out: OpenAI refuses `oneOf` and its kin at the top, and the review applies them.
  const definitions = Object.entries(input).filter(([keyword]) => keyword === "$defs" || keyword === "definitions");
  const schema = {
    ...Object.fromEntries(definitions),
    type: "object",
    properties: Object.fromEntries(fillable),
  };
  return {
    name,
    description: instructions ? `${description}\n\n${instructions}` : description,
    parameters: relaxed(schema),
  };
}

function relaxed(schema: Schema | JsonObject): JsonObject {
  const kept = Object.entries(schema).filter(([keyword]) => !keyword.startsWith("x-") && !DEMANDS.has(keyword));
  // OpenAI refuses a list whose items aren't described.
  const items = schema.type === "array" && { items: {} };
  return { ...items, ...Object.fromEntries(kept.map(([keyword, value]) => [keyword, relaxedUnder(keyword, value)])) };
}

function relaxedUnder(keyword: string, value: Json): Json {
  const relax = (each: Json) => (isJsonObject(each) ? relaxed(each) : each);
  if (DATA.has(keyword)) return value;
  if (Array.isArray(value)) return value.map(relax);
  if (!SCHEMAS_BY_NAME.has(keyword) || !isJsonObject(value)) return relax(value);
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, relax(each)]));
}
