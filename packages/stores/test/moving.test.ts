import { exportData, HOUR, importData, TestClock } from "@skillway/core";
import { describe, expect, it } from "vitest";
import { AWKWARD_TEXT, change } from "../src/contract/samples.ts";
import { newEngine, newStore, storeKinds } from "./kinds.ts";
import { servePeople } from "./people.ts";

const NOTE = `${AWKWARD_TEXT}\u2028 end`;
const kinds = storeKinds();
const note = (version) => ({ name: "note", version, run: (_, ctx) => ctx.state.set("note", NOTE) });

/** A store that has been in use: two versions, a pin, a link, some state and a secret. */
async function usedStore(kind = "SQLite") {
  const test = await newEngine({ store: await newStore(kind), skills: [note("1.0.0"), note("2.0.0")] });
  await test.engine.registry.change("note", { action: "pin", platform: "slack", range: "^1" }, { actor: "admin" });
  const { say, link } = await servePeople(test);
  await link("discord:ann", "slack:T:ann");
  await say("slack:T:ann", "!note");
  await test.store.records.set("secret:SKILLWAY_API_KEY", "s3cr3t");
  return test.store;
}

async function linesOf(store, options) {
  const lines = [];
  for await (const line of exportData(store, options)) lines.push(line);
  return lines;
}

// Each kind is read once and written once.
describe.each(kinds.map((from, index) => [from, kinds[(index + 1) % kinds.length]]))("from %s to %s", (from, to) => {
  it("moves the registry, audit log, links and state, and Skillway goes on with them", async () => {
    const [source, target] = [await usedStore(from), await newStore(to)];
    const imported = await importData(target, exportData(source));
    expect(imported).toEqual({
      skills: 1,
      versions: 2,
      auditEntries: 3,
      connections: 0,
      links: 3,
      state: 1,
      secrets: 0,
      runs: 0,
      receipts: 0,
      files: 0,
    });
    expect(await target.registry.snapshot()).toEqual(await source.registry.snapshot());
    expect(await target.registry.audit({ limit: 9 })).toEqual(await source.registry.audit({ limit: 9 }));
    expect(await target.records.get("state:note:note")).toBe(NOTE);

    const moved = await newEngine({ store: target, skills: [note("1.0.0"), note("2.0.0")] });
    const { say } = await servePeople(moved);
    await say("slack:T:bob", "!note");
    expect(moved.calls).toMatchObject([{ version: "1.0.0" }]);
    const [skill] = (await moved.engine.registry.catalogue()).skills;
    expect(await moved.engine.registry.bundle(skill)).toEqual(await source.registry.bundle(skill.hash));
    const { email } = await moved.engine.identify({ id: "discord:ann", standing: "signed-in" });
    expect(email.toLowerCase()).toBe("ann@example.com");
  });

  it("moves runs, open approvals and receipts, so that nothing runs twice and nobody waits in vain", async () => {
    const pay = { name: "pay", effect: "write", confirm: false, run: () => ({}) };
    const skills = [pay, { ...pay, name: "buy", approval: { permission: "approve" } }];
    const boss = { id: "api:boss", email: "boss@example.com", standing: "member", permissions: ["approve"] };
    const account = { id: "api:ann", standing: "member" };
    const execute = ({ engine }, skill, requestId) =>
      engine.execute({ skill, params: {}, account, platform: "api", requestId });
    const approve = async ({ engine }, id) =>
      engine.approvals.decide(id, await engine.identify(boss), { agreed: true, source: id });

    const clock = new TestClock();
    const source = await newEngine({ store: await newStore(from, clock), skills, clock });
    const paid = await execute(source, "pay", "paid");
    await approve(source, (await execute(source, "buy", "bought")).approvals[0]);
    await expect.poll(() => execute(source, "buy", "bought")).toMatchObject({ status: "ok" });
    await clock.advance(1);
    await (await servePeople(source)).say("slack:T:bob", "!buy");
    await source.engine.stop();

    const store = await newStore(to, clock);
    expect(await importData(store, exportData(source.store))).toMatchObject({ runs: 2, receipts: 2 });
    const moved = await newEngine({ store, skills, clock });
    expect(await moved.engine.runs({ limit: 9 })).toEqual(await source.engine.runs({ limit: 9 }));
    expect(await execute(moved, "pay", "paid")).toEqual(paid);
    expect(await execute(moved, "buy", "bought")).toMatchObject({ status: "ok" });
    expect(moved.calls).toEqual([]);

    await servePeople(moved);
    const [open] = await moved.engine.approvals.pending();
    await approve(moved, open.id);
    const told = () => store.traces.search({ caller: "slack:T:bob", outcome: "completed", limit: 9 });
    await expect.poll(told).toHaveLength(1);
    expect(moved.calls).toMatchObject([{ skill: "buy", caller: "slack:T:bob" }]);
  });
});

it("holds a custom adapter's lasting records and the router's release", async () => {
  const [{ store: source, engine }, target] = [await newEngine({}), await newStore("SQLite")];
  await source.records.set("relay:user:42", "room-7");
  await source.records.set("relay:nonce", 1, HOUR);
  await engine.registry.reroute({ action: "shadow", tuning: { topK: 3 } }, { actor: "admin" });
  await importData(target, exportData(source));
  expect([await target.records.get("relay:user:42"), await target.records.get("relay:nonce")]).toEqual([
    "room-7",
    undefined,
  ]);
  expect((await target.registry.snapshot()).releases).toMatchObject([{ routing: { trial: { tuning: { topK: 3 } } } }]);
});

it("holds generated secrets only when asked to", async () => {
  const [source, target] = [await usedStore(), await newStore("SQLite")];
  expect((await linesOf(source)).join("")).not.toContain("s3cr3t");
  expect(await importData(target, exportData(source, { secrets: true }))).toMatchObject({ secrets: 1 });
  expect(await target.records.get("secret:SKILLWAY_API_KEY")).toBe("s3cr3t");
});

it("holds the whole of a long audit log, in step with a registry that changes meanwhile", async () => {
  const [source, target] = [await newStore("SQLite"), await newStore("SQLite")];
  for (let revision = 1; revision <= 1100; revision++) await source.registry.change(change("orders", revision));
  let revision = 1100;
  const snapshot = async () => {
    const taken = await source.registry.snapshot();
    if (revision === 1100) await source.registry.change(change("orders", ++revision));
    return taken;
  };
  await importData(target, exportData({ ...source, registry: { ...source.registry, snapshot } }));
  expect(await target.registry.snapshot()).toEqual(await source.registry.snapshot());
  expect(await target.registry.audit({ limit: 9999 })).toEqual(await source.registry.audit({ limit: 9999 }));
});

it("reads bytes cut anywhere, with a byte order mark and Windows line ends", async () => {
  const target = await newStore("SQLite");
  const bytes = Buffer.from(`\uFEFF${(await linesOf(await usedStore())).join("").replaceAll("\n", "\r\n")}`);
  await importData(
    target,
    [...bytes].map((byte) => Uint8Array.of(byte)),
  );
  expect(await target.records.get("state:note:note")).toBe(NOTE);
});

describe.each(kinds)("%s imports nothing of", (kind) => {
  it.each([
    ["an empty file", () => [], "isn't a file that `skillway export` wrote"],
    ["another kind of file", () => ["name,email\n"], "isn't a file that `skillway export` wrote"],
    ["a newer format", ([header, ...rest]) => [header.replace("2", "3"), ...rest], "format 3"],
    ["a file with no end", (lines) => lines.slice(0, -1), "last line is missing"],
    ["a file cut within a line", (lines) => [...lines.slice(0, 3), lines[3].slice(0, 30)], "Line 4"],
    ["a file with a line missing", (lines) => lines.toSpliced(1, 1), "checksum"],
    ["a changed file", (lines) => lines.map((line) => line.replace("^1", "^2")), "checksum"],
    ["two exports in one file", (lines) => [...lines, ...lines], "comes after the end"],
  ])("%s", async (_, spoil, words) => {
    const target = await newStore(kind);
    const empty = await linesOf(target, { secrets: true });
    const importing = importData(target, spoil(await linesOf(await usedStore(), { secrets: true })));
    await expect(importing).rejects.toMatchObject({ code: "MALFORMED", message: expect.stringContaining(words) });
    expect(await linesOf(target, { secrets: true })).toEqual(empty);
  });
});
