import { expect, test } from "vitest";
import { parse } from "yaml";
import { canBeGolden, goldenCase, turnsNeeded } from "./golden-case.ts";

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

test("a yes comes after its earlier turns, at their time and in the caller's zone", () => {
  const yes = { ...trace, at: trace.at + 60_000, text: "Yes", timezone: "Asia/Tokyo" };
  expect(parse(goldenCase(yes, { kind: "calls", skill: "radar", input }, [trace, { ...trace, text: "••••" }]))).toEqual(
    [
      {
        now: "2027-03-10T09:00:00.000Z",
        caller: { timezone: "Asia/Tokyo" },
        turns: [{ user: "rain tomorrow?" }, { user: "Yes", calls: "radar" }],
      },
    ],
  );
});

test.each([
  ["an answer reaches back to its request, past an interruption", { continues: { id: "a" } }, 3],
  ["a new request needs none", { request: { id: "n" }, decision: "start" }, 0],
  ["a question about rows needs their call", { request: { id: "n" }, decision: "query" }, 2],
  ["a yes of 0.1.0 needs the questions before it", { decision: "confirm" }, 1],
])("of the earlier turns, %s", (_, last, needed) => {
  const turn = (id, outcome, calls = []) => ({ request: { id }, outcome, calls });
  const earlier = [turn("a", "asked"), turn("b", "completed", [{}]), turn("a", "asked"), turn("z", "asked")];
  expect(turnsNeeded(last, earlier)).toBe(needed);
});

const listed = { skill: "orders", outcome: "completed", reply: "| SO-1 | SO-2 |", at: 0, request: { id: "a" } };
const aside = { skill: "stock", outcome: "completed", reply: "4 monitors", at: 0, request: { id: "b" } };
const asking = (text, skill, params, at = 0) => ({ text, skill, params, at, request: { id: "c" }, outcome: "asked" });
const those = asking("flag those", "flag", { ids: ["SO-1", "SO-2"] });

test.each([
  [
    "a yes to rows that were pointed at",
    [{ continues: { id: "c" } }, those, aside, listed, { ...aside, skill: "menu" }],
    3,
  ],
  ["a follow-up", [asking("and last month?", "orders", { from: "2027-02-01" }), aside, listed], 2],
  ["no request that names its own rows", [asking("flag SO-1", "flag", { ids: ["SO-1"] }), listed], 0],
  ["nothing after a fresh start", [those, { decision: "reset" }, listed], 0],
  ["nothing an hour later", [asking("orders of today", "orders", {}, 3_600_000), listed], 0],
])("an earlier result is needed by %s", (_, [last, ...earlier], needed) => {
  expect(turnsNeeded(last, earlier)).toBe(needed);
});

test("a masked or missing message makes no case", () => {
  expect([undefined, "••••", "hello"].map((text) => canBeGolden({ text }))).toEqual([false, false, true]);
});
