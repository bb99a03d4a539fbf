import { expect, test } from "vitest";
import { labelOf, review } from "./index.ts";

const situation = { now: Date.parse("2027-03-10T23:30:00Z"), timezone: "Asia/Tokyo", locale: undefined };
const date = { type: "string", format: "date" };
const status = { type: "string", enum: ["paid", "shipped"], "x-synonyms": { shipped: ["sent"] } };

const reviewOf = (params, input, options = {}) =>
  review(params, { input: { type: "object", ...input }, options }, situation);
const reviewOne = (value, schema, options = {}) => reviewOf({ x: value }, { properties: { x: schema } }, options);

test.each([
  ["13,000", { type: "integer" }, 13000],
  ["twelve", { type: "number" }, 12],
  ["2", { type: "integer", enum: [1, 2] }, 2],
  ["2024-1-5", date, "2024-01-05"],
  ["tomorrow", date, "2027-03-12"],
  ["2027-04-01 15:00", { type: "string", format: "date-time" }, "2027-04-01T15:00:00+09:00"],
  ["3pm", { type: "string", format: "time" }, "15:00:00+09:00"],
  [123, { type: "string" }, "123"],
  ["Yes", { type: "boolean" }, true],
  ["SENT", status, "shipped"],
  ["paid, sent", { type: "array", items: status }, ["paid", "shipped"]],
  [7, { type: "array", items: { type: "string" } }, ["7"]],
  ["[1, 2]", { type: "array", items: { type: "number" } }, [1, 2]],
  ["2h", { type: "integer", description: "The number of seconds to wait." }, 7200],
  ['{"n": "5"}', { type: "object", properties: { n: { type: "number" } } }, { n: 5 }],
])("repairs %j", (from, schema, to) => {
  expect(reviewOne(from, schema)).toEqual({
    params: { x: to },
    repairs: [{ param: "x", from, to }],
    problems: [],
    missing: [],
  });
});

test.each([
  [" tomorrow, 007 ", { type: "string" }],
  ["2027-04-01T10:00:00.250Z", { type: "string", format: "date-time" }],
  ["5", { type: ["string", "number"] }],
  [[1, "a", null], { type: "array" }],
  [{ a: 1 }, {}],
])("leaves a valid %j alone", (value, schema) => {
  expect(reviewOne(value, schema)).toEqual({ params: { x: value }, repairs: [], problems: [], missing: [] });
});

test.each([
  ["2027-02-31", date, { kind: "no-such-date" }],
  ["03/04/2027", date, { kind: "ambiguous" }],
  ["not tomorrow", date, { kind: "invalid" }],
  ["5 or 6", { type: "number" }, { rule: "must be a number" }],
  ["9007199254740993", { type: "number" }, { rule: "has too many digits" }],
  ["9223372036854775808", { type: "integer", format: "int64" }, { rule: "must be at most 9223372036854775807" }],
  ["9007199254740993", { type: "integer", maximum: 100 }, { rule: "must be at most 100", given: 2 ** 53 }],
  [15, { type: "integer", maximum: 14 }, { rule: "must be at most 14" }],
  ["C#", { enum: ["C", "Go"] }, { kind: "not-a-choice" }],
  ["lost", status, { kind: "not-a-choice", choices: [{ value: "paid" }, { value: "shipped" }] }],
])("refuses %j", (given, schema, problem) => {
  const { params, problems } = reviewOne(given, schema);
  expect(params).toEqual({});
  expect(problems).toMatchObject([{ param: "x", given, ...problem }]);
});

test("JSON text that nests too deep stays text, and is refused", () => {
  const deep = `${'{"a":'.repeat(100)}1${"}".repeat(100)}`;
  expect(reviewOne(deep, { type: "object" }).problems).toMatchObject([{ rule: "must be an object" }]);
});

test("checks live choices, and takes a label for its value", () => {
  const options = {
    x: [
      { value: "C1", label: "Acme Trading" },
      { value: "C2", label: "Acme Foods" },
    ],
  };
  expect(reviewOne("acme foods", { type: "string" }, options).params).toEqual({ x: "C2" });
  expect(reviewOne("Acme", { type: "string" }, options).problems).toMatchObject([{ kind: "ambiguous" }]);
  expect(reviewOne("C9", { type: "string" }, options).problems).toMatchObject([{ kind: "not-a-choice" }]);
});

test("a range may not end before it starts", () => {
  const properties = { startDate: date, endDate: date };
  expect(
    reviewOf({ startDate: "2027-03-05", endDate: "2027-03-01" }, { properties, required: ["endDate"] }),
  ).toMatchObject({
    problems: [{ param: "endDate", rule: "must not be before the start date" }],
    missing: ["endDate"],
  });
});

test("what the caller's identity or a default gives is never missing, and the former can't be passed in", () => {
  const properties = { b: date, who: { type: "string", "x-caller": "email" }, unit: { default: "kg" }, a: date };
  const result = reviewOf({ who: "boss@example.com", a: null }, { properties, required: ["a", "who", "unit", "b"] });
  expect(result).toEqual({ params: {}, repairs: [], problems: [], missing: ["b", "a"] });
});

test("undeclared parameters pass only where the schema allows them", () => {
  const given = JSON.parse('{"constructor": 1, "__proto__": {"admin": true}}');
  expect(reviewOf(given, { properties: {} }).problems).toEqual([
    { param: "constructor", given: 1, kind: "unknown-parameter" },
  ]);
  const { params } = reviewOf(given, { properties: {}, additionalProperties: true });
  expect(Object.entries(params)).toEqual([["constructor", 1]]);
  expect(params.admin).toBeUndefined();
});

test("rules about the whole object are reported", () => {
  const properties = { card: { type: "string" }, expiry: { type: "string" } };
  expect(reviewOf({ card: "1" }, { properties, dependentRequired: { card: ["expiry"] } }).problems).toMatchObject([
    { param: "expiry", rule: "is needed when card is given" },
  ]);
  expect(
    reviewOf({}, { properties, oneOf: [{ required: ["card"] }, { required: ["expiry"] }] }).problems,
  ).toMatchObject([{ param: "", rule: "must have exactly one of: card, expiry" }]);
});

test("a label is the title, or else the name in words", () => {
  expect([labelOf("start_date", {}), labelOf("orderID", {}), labelOf("n", { title: "Seats" })]).toEqual([
    "start date",
    "order id",
    "Seats",
  ]);
});
