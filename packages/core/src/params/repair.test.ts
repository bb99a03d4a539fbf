import fc from "fast-check";
import { expect, test } from "vitest";
import { review, validator } from "./index.ts";

const status = { type: "string", enum: ["paid", "shipped"], "x-synonyms": { shipped: ["sent"] } };
const schemas = fc.constantFrom(
  ...["string", "integer", "number", "boolean"].map((type) => ({ type })),
  ...["date", "time", "date-time", "email"].map((format) => ({ type: "string", format })),
  status,
  { type: "string", pattern: "^[A-Z]+$" },
  { type: "array", items: status },
  { type: "array", items: { type: "number" } },
  { type: "object", properties: { n: { type: "integer" } } },
);
const PIECES = [
  ...'0139-/.,: []{}"',
  "2027",
  "31",
  "Feb",
  "pm",
  "tomorrow",
  "in 99999999 years",
  "yes",
  "SENT",
  "三",
  "e9",
];
const values = fc.oneof(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 6 }), fc.jsonValue({ maxDepth: 2 }));
const runs = { seed: 1, numRuns: 1000 };

function reviewOne(value, schema, locale) {
  const situation = { now: Date.parse("2027-03-10T23:30:00Z"), timezone: "Asia/Tokyo", locale };
  return review({ x: value }, { input: inputs.get(schema) ?? inputOf(schema), options: {} }, situation);
}
/** One object for each schema, since validators are compiled by identity. */
const inputs = new Map();
const inputOf = (schema) => inputs.set(schema, { type: "object", properties: { x: schema } }).get(schema);

test("any value is refused, or comes out valid and needs no second repair", () => {
  const holds = fc.property(values, schemas, (value, schema) => {
    const { params, problems } = reviewOne(value, schema);
    if (!("x" in params)) return;
    expect([problems, validator(schema)(params.x)]).toEqual([[], []]);
    expect(reviewOne(params.x, schema)).toMatchObject({ params, repairs: [] });
  });
  fc.assert(holds, runs);
});

test("a number keeps its value, as its locale writes it", () => {
  const schema = { type: "number" };
  const cents = fc.integer({ min: -(10 ** 9), max: 10 ** 9 });
  const holds = fc.property(cents, fc.constantFrom("en-US", "en-IN", "de-DE", "fr-FR", "zh-CN"), (amount, locale) => {
    expect(reviewOne((amount / 100).toLocaleString(locale), schema, locale).params).toEqual({ x: amount / 100 });
  });
  fc.assert(holds, runs);
});

test("a date keeps its day, as its locale writes it, and is never guessed without one", () => {
  const schema = { type: "string", format: "date" };
  const days = fc.date({ min: new Date("1990-01-01"), max: new Date("2060-01-01"), noInvalidDate: true });
  const holds = fc.property(days, fc.constantFrom("en-US", "en-GB", "de-DE", "zh-CN"), (day, locale) => {
    const [text, x] = [day.toLocaleDateString(locale, { timeZone: "UTC" }), day.toISOString().slice(0, 10)];
    expect(reviewOne(text, schema, locale).params).toEqual({ x });
    expect([{ x }, {}]).toContainEqual(reviewOne(text, schema).params);
  });
  fc.assert(holds, { ...runs, numRuns: 200 });
});
