import { DAY, HOUR, LIFETIMES, type TraceQuery } from "@skillway/core";
import { expect, it } from "vitest";
import { AWKWARD_TEXT, LONG_TEXT, trace } from "./samples.ts";
import { idsOf, type OpenSubject } from "./subject.ts";

export function tracesContract(open: OpenSubject): void {
  it("replaces a trace that has the same id", async () => {
    const { store, clock } = await open();
    await store.traces.add(trace("t", clock.now(), { text: "first" }));
    const replacement = trace("t", clock.now(), { text: AWKWARD_TEXT, outcome: "undelivered" });
    await store.traces.add(replacement);
    expect(await store.traces.search({ limit: 9 })).toEqual([replacement]);
    expect(await store.traces.search({ text: "first", limit: 9 })).toEqual([]);
  });

  it("pages newest first, skipping none of those from one moment", async () => {
    const { store, clock } = await open();
    const now = clock.now();
    for (const [id, age] of Object.entries({ a: 5, b: 0, c: 5, d: 9, e: 5 }))
      await store.traces.add(trace(id, now - age));
    const all = idsOf(await store.traces.search({ limit: 9 }));
    expect([all[0], all.slice(1, 4).sort(), all[4]]).toEqual(["b", ["a", "c", "e"], "d"]);
    expect(idsOf(await store.traces.search({ before: all[1], limit: 2 }))).toEqual(all.slice(2, 4));
    expect(await store.traces.search({ before: "unknown", limit: 9 })).toEqual([]);
  });

  it.each<[Omit<TraceQuery, "limit">, string[]]>([
    [{ platform: "slack" }, ["b"]],
    [{ skill: "orders" }, ["b", "a"]],
    [{ skill: "orders", outcome: "failed" }, ["a"]],
    [{ caller: "api:7" }, ["c"]],
    [{ person: "zoë  MÜLL" }, ["b"]],
    [{ person: "zoe muller" }, ["b"]],
    [{ person: "Müller, Zoë" }, ["b"]],
    [{ person: "zoe ada" }, []],
    [{ person: "@Example.com" }, ["b", "a"]],
    [{ person: "reorders" }, []],
    [{ person: "slack" }, []],
    [{ session: "web:ada:1" }, ["a"]],
    [{ session: "web:ada:" }, []],
    [{ hasHint: true }, ["a"]],
    [{ text: "ORDER" }, ["a"]],
    [{ text: "ü" }, ["b"]],
    [{ text: "u\u0308ber die strasse" }, ["b"]],
    [{ text: "注文" }, ["c"]],
    [{ text: "%" }, ["c"]],
    [{ text: "s_ow" }, []],
    [{ text: "show OR die" }, []],
    [{ text: "'); drop table" }, ["c"]],
    [{ text: "" }, ["d", "c", "b", "a"]],
  ])("searches for %j", async (query, expected) => {
    const { store, clock } = await open();
    const now = clock.now();
    const ada = { person: { email: "ada@example.com" }, session: "web:ada:1", unused: ["over $2000"] };
    const zoe = { person: { name: "Zoë\nMüller\0", email: "z@example.com" }, session: "web:ada:11" };
    await store.traces.add(trace("a", now - 3, { ...ada, skill: "orders", outcome: "failed", text: "Show reorders" }));
    await store.traces.add(
      trace("b", now - 2, { ...zoe, skill: "orders", platform: "slack", text: "Über die Straße" }),
    );
    await store.traces.add(trace("c", now - 1, { caller: "api:7", text: AWKWARD_TEXT }));
    await store.traces.add(trace("d", now));
    expect(idsOf(await store.traces.search({ ...query, limit: 9 }))).toEqual(expected);
  });

  it("finds those of a stretch of time, both ends included, page by page", async () => {
    const { store, clock } = await open();
    const now = clock.now();
    for (const [age, id] of [..."abcde"].entries()) await store.traces.add(trace(id, now - age));
    const stretch = { since: now - 3, until: now - 1, limit: 2 };
    expect(idsOf(await store.traces.search(stretch))).toEqual(["b", "c"]);
    expect(idsOf(await store.traces.search({ ...stretch, before: "c" }))).toEqual(["d"]);
    expect(idsOf(await store.traces.search({ until: now - 3, before: "a", limit: 9 }))).toEqual(["d", "e"]);
  });

  it("drops a trace at the end of its lifetime", async () => {
    const { store, clock, pass } = await open();
    await store.traces.add(trace("t", clock.now() - LIFETIMES.trace + HOUR));
    expect(await store.traces.get("t")).toBeDefined();
    await pass(HOUR);
    expect(await store.traces.get("t")).toBeUndefined();
    expect(await store.traces.search({ limit: 9 })).toEqual([]);
  });

  it("keeps traces for as long as it is told to, those that it has already too", async () => {
    const { store, join, clock } = await open();
    await store.traces.add(trace("yesterday's", clock.now() - DAY));
    await store.traces.add(trace("old", clock.now() - 80 * DAY));
    const [brief, long] = [await join({ traceRetention: HOUR }), await join({ traceRetention: 90 * DAY })];
    expect([await brief.traces.get("yesterday's"), await brief.traces.search({ limit: 9 })]).toEqual([undefined, []]);
    expect(idsOf(await long.traces.search({ limit: 9 }))).toEqual(["yesterday's", "old"]);
  });

  it("finds a caller whose id is any text", async () => {
    const { store, clock } = await open();
    const caller = `api:\0${LONG_TEXT}`;
    await store.traces.add(trace("t", clock.now(), { caller }));
    expect(await store.traces.search({ caller, limit: 9 })).toMatchObject([{ caller }]);
  });

  it("finds and erases one caller's traces among thousands, whatever others' text says", async () => {
    const { store, clock } = await open();
    const traces = Array.from({ length: 4500 }, (_, age) =>
      trace(`t${age}`, clock.now() - age, age % 2 ? { caller: "api:7" } : { caller: "api:77", text: '\nc"api:7"' }),
    );
    await Promise.all(traces.map((each) => store.traces.add(each)));
    await store.traces.add(trace("oldest", clock.now() - HOUR, { text: "needle" }));
    expect(idsOf(await store.traces.search({ text: "needle", limit: 9 }))).toEqual(["oldest"]);
    expect(await store.traces.erase("api:7")).toBe(2250);
    expect(await store.traces.get("t1")).toBeUndefined();
    expect(idsOf(await store.traces.search({ limit: 2 }))).toEqual(["t0", "t2"]);
    expect(await store.traces.search({ limit: 9999 })).toHaveLength(2251);
  });
}
