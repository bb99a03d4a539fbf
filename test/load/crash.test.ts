import { findProgram } from "@skillway/testkit";
import { expect, test } from "vitest";
import { audit, breaches } from "./audit.ts";
import { runCrashTest } from "./crash.ts";

const short = { people: 10, messagesEach: 30, kills: 3, seed: 1 };

test.skipIf(!findProgram("redis-server"))(
  "two instances lose nothing to kills and a restart of Redis",
  { timeout: 180_000 },
  async () => expect(breaches(await runCrashTest({ ...short, store: "redis" }))).toEqual([]),
);

test("one instance on SQLite loses nothing to kills", { timeout: 180_000 }, async () => {
  expect(breaches(await runCrashTest({ ...short, store: "sqlite" }))).toEqual([]);
});

test.each([
  [["done 0", "done 1", "done 2"], "a 1", []],
  [["done 0", "It may have run.", "done 2"], "", []],
  [["done 0", "done 0", "done 1", "done 2"], "a 1", []],
  [["Working on it.", "done 1", "done 0", "done 2"], "a 1", []],
  [["Working on it.", "done 1", "done 2"], "a 1", ["unanswered: 1"]],
  [["done 0", "done 1"], "a 1", ["unanswered: 1"]],
  [["done 0", "done 1", "done 2"], "a 1\na 1", ["writesRunTwice: 1"]],
  [["done 0", "done 1", "done 2"], "", ["writesMadeUp: 1"]],
  [["done 0", "done 1", "done 2", "done 0"], "a 1", ["outOfOrder: 1"]],
])("the audit of %j with the ledger %j finds %j", (texts, ledger, expected) => {
  const shown = texts.map((text) => ({ text, onlyFor: "A" }));
  expect(breaches(audit([{ id: "A", account: "a" }], 3, shown, ledger))).toEqual(expected);
});
