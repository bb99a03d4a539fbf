import { expect, test } from "vitest";
import { lintDefaults } from "./defaults.ts";

test.each([
  [{ enum: ["s", "m"], default: "xl" }, ["must be one of s, m"]],
  [{ type: "integer", default: "5" }, ["must be a whole number"]],
  [{ type: "string", format: "date", default: "today" }, ["must be a date"]],
  [{ $ref: "#/$defs/small", default: 11 }, ["must be at most 10"]],
  [{ $ref: "#/$defs/small", default: 0 }, []],
  [{ type: "string" }, []],
])("a parameter %j is told that its default %j", (size, rules) => {
  const input = { required: ["size", "sku"], properties: { size, sku: {} }, $defs: { small: { maximum: 10 } } };
  const messages = lintDefaults([{ name: "buy", input }]).map(({ message }) => message);
  expect(messages).toEqual(rules.map((rule) => expect.stringContaining(`The default of size ${rule}`)));
});
