import { describe, expect, it } from "vitest";
import { schemaBreaks } from "./schema-changes.ts";

const object = (properties, required = []) => ({ type: "object", properties, required });
const field = (schema) => object({ a: schema });
const text = { type: "string" };

describe("an input", () => {
  it.each([
    [object({}), object({ a: text }, ["a"]), "input.a is a new required input"],
    [field(text), object({ a: text }, ["a"]), "input.a is a new required input"],
    [object({ a: { default: 1 } }, ["a"]), object({ a: {} }, ["a"]), "input.a is a new required input"],
    [field(text), object({}), "input.a is removed"],
    [object({ constructor: text }), object({}), "input.constructor is removed"],
    [field(text), field({ type: "integer" }), "input.a is retyped from string to integer"],
    [field({ type: "number" }), field({ type: "integer" }), "input.a is retyped from number to integer"],
    [field({}), field(text), "input.a is retyped from anything to string"],
    [field({ enum: ["x", "y"] }), field({ enum: ["x"] }), 'input.a has a narrowed enum, without "y"'],
    [field(text), field({ const: "x" }), "input.a has a narrowed enum, without other values"],
    [field({ maximum: 9 }), field({ maximum: 5 }), "input.a has a tightened maximum"],
    [field(text), field({ ...text, minLength: 2 }), "input.a has a tightened minLength"],
    [field({ format: "date" }), field({ format: "date-time" }), "input.a has a changed format"],
    [field({ items: field(text) }), field({ items: object({}) }), "input.a[].a is removed"],
    [field({ anyOf: [text, { type: "null" }] }), field({ anyOf: [text] }), "input.a has a changed anyOf"],
    [field({ anyOf: [object({ title: text })] }), field({ anyOf: [object({})] }), "input.a has a changed anyOf"],
    [{ $defs: { id: text } }, { $defs: { id: { type: "null" } } }, "input.$defs.id is retyped from string to null"],
    [{ additionalProperties: true }, { additionalProperties: false }, "input no longer takes other fields"],
  ])("breaks its callers from %j to %j", (before, after, name) => {
    expect(schemaBreaks("input", before, after)).toEqual([name]);
  });

  it.each([
    [object({}), field(text)],
    [object({ a: text }, ["a"]), field(text)],
    [object({}), object({ a: { default: "x" }, b: { "x-caller": "email" } }, ["a", "b"])],
    [field({ type: "integer", maximum: 5 }), field({ type: ["number", "null"], maximum: 9 })],
    [field({ enum: ["x"] }), field({ type: "string", enum: ["y", "x"] })],
    [field({ anyOf: [text] }), field({ "x-ask": "Which?", anyOf: [{ ...text, description: "New." }] })],
  ])("may change from %j to %j", (before, after) => {
    expect(schemaBreaks("input", before, after)).toEqual([]);
  });
});

describe("an output", () => {
  it.each([
    [object({ a: text }, ["a"]), object({}), "output.a is removed"],
    [object({ a: text }, ["a"]), field(text), "output.a is no longer always there"],
    [field({ type: "integer" }), field({ type: "number" }), "output.a is retyped from integer to number"],
    [field({ enum: [1] }), field({ enum: [1, 2] }), "output.a has a widened enum, with 2"],
    [{ type: "array", items: text }, { type: "array" }, "output[] is retyped from string to anything"],
    [field(text), undefined, "output is retyped from object to anything"],
  ])("breaks its readers from %j to %j", (before, after, name) => {
    expect(schemaBreaks("output", before, after)).toEqual([name]);
  });

  it.each([
    [undefined, field(text)],
    [field(text), object({ a: text, b: text }, ["a", "b"])],
    [field({ enum: [1, 2] }), field({ enum: [1] })],
  ])("may change from %j to %j", (before, after) => {
    expect(schemaBreaks("output", before, after)).toEqual([]);
  });
});
