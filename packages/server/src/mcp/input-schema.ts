import type { Tool } from "@modelcontextprotocol/server";
import { plainSchema, type Schema, withFilesAs } from "@skillway/core";
import { fileSchema } from "./files.ts";

/** A model can only set a tool's arguments, so the request id travels among them. */
export const REQUEST_ID = "_request_id";
const REQUEST_ID_SCHEMA = {
  type: "string",
  description: "Leave out, unless you repeat a call whose status was pending: then, its request_id.",
};

/** With one of these at the top of a tool's schema, some models' APIs refuse the whole list of tools. */
const COMBINING = ["oneOf", "anyOf", "allOf", "not", "enum"];

/** A skill's `input` as one flat object, and in words the rules that this leaves out. Calls are still held to them. */
export function toolInputOf(own: Schema): { inputSchema: Tool["inputSchema"]; rules: string | undefined } {
  const input = withFilesAs(own, fileSchema);
  const { properties = {}, required = [], ...rest } = plainSchema(input, input);
  const isGiven = (name: string) => !input.properties?.[name]?.["x-caller"];
  const rules = Object.entries(input).filter(([keyword]) => COMBINING.includes(keyword));
  const inputSchema = {
    ...Object.fromEntries(Object.entries(rest).filter(([keyword]) => !COMBINING.includes(keyword))),
    type: "object",
    properties: {
      ...Object.fromEntries(Object.entries(properties).filter(([name]) => isGiven(name))),
      [REQUEST_ID]: REQUEST_ID_SCHEMA,
    },
    required: [...new Set(required)].filter(isGiven),
  };
  return {
    inputSchema: inputSchema as Tool["inputSchema"],
    rules: rules.length > 0 ? `The arguments must also match ${JSON.stringify(Object.fromEntries(rules))}` : undefined,
  };
}
