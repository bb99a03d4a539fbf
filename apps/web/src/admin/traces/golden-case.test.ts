import { expect, test } from "vitest";
import { parse } from "yaml";
import { canBeGolden, goldenCase } from "./golden-case.ts";

const input = { required: ["day", "city", "me"], properties: { me: { "x-caller": "email" } } };
const params = { day: "2027-03-11", me: "a@example.com", card: "••••" };
const trace = { at: Date.parse("2027-03-10T09:00:00Z"), text: "rain tomorrow?", skill: "weather", params };

test.each([
  [{ kind: "declines" }, { declines: true }],
  [
    { kind: "calls", skill: "weather", input },
    { calls: "weather", params: { day: "2027-03-11" } },
  ],
  [{ kind: "calls", skill: "radar", input }, { calls: "radar" }],
  [
    { kind: "asks", skill: "weather", input },
    { asks: ["city"], skill: "weather" },
  ],
])("a case keeps only what the person typed for the expected skill: %j", (expectation, turn) => {
  expect(parse(goldenCase(trace, expectation))).toEqual([
    { now: "2027-03-10T09:00:00.000Z", turns: [{ user: "rain tomorrow?", ...turn }] },
  ]);
});

test.each(["!help", "true", "007", "a: b # c", "one\n- calls: x\n", "*alias", " 明天 "])("%j stays text", (text) => {
  expect(parse(goldenCase({ ...trace, text }, { kind: "declines" }))[0].turns).toEqual([
    { user: text, declines: true },
  ]);
});

test("a masked or missing message makes no case", () => {
  expect([undefined, "••••", "hello"].map((text) => canBeGolden({ text }))).toEqual([false, false, true]);
});
