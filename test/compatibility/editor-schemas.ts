// The JSON Schemas in schemas/, made from the zod schemas that really check each file.
import { manifestSchema, parameterKeywords, settingsSchema } from "@skillway/core";
import { goldenFileSchema } from "@skillway/evals";
import { z } from "zod";

type Node = z.core.JSONSchema.BaseSchema;

/** What an editor shows for a manifest's keys. */
const HINTS: Record<string, string> = {
  name: "Lower-case letters, digits, - and _.",
  version: "Semver with three parts. A published version never changes.",
  title: "What people see. Default: the name.",
  description: "What it does, in a sentence. The router reads it.",
  examples: "Five to ten requests, as people would type them.",
  counterexamples: "Similar requests that shouldn't reach it.",
  instructions: "Preconditions and prohibitions, for the LLM.",
  input: "A JSON Schema, or a list of parameters.",
  output: "A JSON Schema, checked on every call.",
  errors: "Business errors by code, each a Liquid template.",
  reply: "A Liquid template over params and output, giving Markdown.",
  audience: "Who may use it, beside its permissions.",
  platforms: "Where it is offered. Default: everywhere.",
  permissions: "The caller needs all of them.",
  effect: "A write runs at most once for a request, and is never retried.",
  confirm: "Ask the caller first. Default: true unless the effect is read.",
  approval: "Someone else, who holds the permission, must agree.",
  private: "In a shared channel, only the caller sees the reply.",
  cost: "Relative. The cheaper skill wins a tie.",
  latency: "How long it is expected to take. Over 3 s, it runs in the background.",
  depends: "The skills that it may call, each with a semver range.",
  hold: "Publish it without serving it.",
  execution: "How it runs.",
};

/** zod describes what a preprocessor passes on, so `widen` adds the other spellings that one accepts. */
function jsonSchemaOf(schema: z.ZodType, widen: (node: Node) => Node = (node) => node): Node {
  return z.toJSONSchema(schema, {
    target: "draft-7",
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema instanceof z.ZodPipe && zodSchema.in instanceof z.ZodTransform) {
        const widened = widen({ ...jsonSchema });
        for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
        Object.assign(jsonSchema, widened);
      }
    },
  });
}

function skillSchema(): Node {
  const schema = jsonSchemaOf(manifestSchema);
  const parameter = parameterKeywords.extend({
    type: z.enum(["string", "integer", "number", "boolean", "array", "object"]).or(z.array(z.string())).optional(),
    description: z.string().optional(),
    format: z
      .string()
      .meta({ examples: ["date", "time", "date-time", "email", "uri"] })
      .optional(),
    enum: z.array(z.unknown()).optional(),
    default: z.unknown().optional(),
  });
  const { $schema: _, ...input } = jsonSchemaOf(
    z.union([
      z.array(parameter.extend({ name: z.string(), required: z.boolean().optional() })),
      z.looseObject({
        type: z.literal("object").optional(),
        required: z.array(z.string()).optional(),
        properties: z.record(z.string(), parameter).optional(),
      }),
    ]),
  );
  const keys = Object.entries({ ...schema.properties, input });
  const properties = keys.map(([key, node]) => [key, { description: HINTS[key], ...(node as Node) }]);
  // A SKILL.md may supply the name and the description.
  return { ...schema, required: ["version", "execution"], properties: Object.fromEntries(properties) };
}

export const EDITOR_SCHEMAS = {
  skill: skillSchema(),
  skillway: {
    ...jsonSchemaOf(settingsSchema, (node) => ({ ...node, type: ["object", "null"] }) as object),
    required: [],
  },
  evals: jsonSchemaOf(goldenFileSchema, (node) => ({ anyOf: [node, node.items as Node] })),
};
