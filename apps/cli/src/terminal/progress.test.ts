import { silentLogger } from "@skillway/core";
import { TestClock } from "@skillway/testkit";
import { expect, it } from "vitest";
import { withHeartbeat, withProgress } from "./progress.ts";

function reporter() {
  const lines = [];
  return { lines, clock: new TestClock(), logger: { ...silentLogger, info: (_, line) => lines.push(line) } };
}

it("counts every two seconds, and so says nothing of quick work", async () => {
  const { lines, ...parts } = reporter();
  for (const ms of withProgress(parts, "Reading", [500, 500, 1500, 1000, 1000, 0])) await parts.clock.advance(ms);
  expect(lines).toEqual(["Reading: 3 of 6", "Reading: 5 of 6"]);
});

it("beats until the work ends, however it ends", async () => {
  const { lines, ...parts } = reporter();
  const work = new Promise((_, reject) => parts.clock.after(5000, () => reject(new Error("No"))));
  const ended = expect(withHeartbeat(parts, "Indexing", work)).rejects.toThrow("No");
  await parts.clock.advance(5000);
  await ended;
  await parts.clock.advance(5000);
  expect(lines).toEqual(["Indexing: 2 s so far", "Indexing: 4 s so far"]);
});
