import { join } from "node:path";
import {
  createEngine,
  exportData,
  importData,
  silentLogger as logger,
  MINUTE,
  parseSettings,
  Reports,
  sessionId,
  systemClock,
  TestClock,
} from "@skillway/core";
import { createProcessRuntime, packSkill } from "@skillway/runtimes";
import { expect, onTestFinished, test } from "vitest";
import { greeter, useProject } from "../cli/support.ts";
import { MemoryAdapter, personOn } from "../engine/support.ts";
import { KINDS, kindOf, lacksServer, named, read, writeFixture } from "./fixtures.ts";

async function serve(kind, bytes, exported) {
  const [clock, adapter] = [new TestClock(), new MemoryAdapter()];
  const { store, copy } = await KINDS[kind](clock, bytes);
  if (exported) await importData(store, exported);
  const runtime = createProcessRuntime({ clock: systemClock, logger, env: {} });
  const settings = parseSettings(`
merge: { settle: 0, quiet: 0, ceiling: 0 }
roles: { boss: [approve] }
members: { boss: ["slack:T1:meg"] }`);
  const engine = createEngine({ store, runtimes: [runtime], settings, env: {}, clock, logger });
  onTestFinished(async () => {
    await engine.stop();
    await Promise.all([runtime.close(), store.close()]);
  });
  const [ada, bob, cy, meg] = ["ada", "bob", "cy", "meg"].map((name) => personOn(adapter, clock, name));
  await engine.serve(adapter);
  const hears = (person, text) => expect.poll(() => clock.advance(1).then(person.heard)).toContain(text);
  const exchange = (person, text, answer) => person.post(text).then(() => hears(person, answer));
  return { engine, store, copy, clock, ada, bob, cy, meg, hears, exchange };
}

const TALLY = {
  "skills/tally/skill.yaml": `
name: tally
version: 1.0.0
description: Adds to a tally.
input: [{ name: amount, type: integer, required: true }]
reply: "The tally is {{ output }}."
confirm: false
approval: { permission: approve, when: "params.amount > 100" }
execution: { runtime: node, entry: run.ts }`,
  "skills/tally/run.ts": `export default async ({ amount }, { state }) => {
    await state.set("sum", amount + (await state.get("sum")));
    return state.get("sum");
  };`,
};

test.runIf(process.env.WRITE_STORES).each(Object.keys(KINDS))("writes a %s fixture", async (kind) => {
  const { engine, store, copy, clock, ada, bob, cy, exchange } = await serve(kind);
  const { dir } = await useProject({ files: { ...greeter("1.0.0"), ...greeter("2.0.0"), ...TALLY } });
  const author = { actor: "fixture" };
  for (const folder of ["greet-1.0.0", "greet-2.0.0", "tally"]) {
    await engine.registry.publish(await (await packSkill(dir, join(dir, "skills", folder))).bundle(), author);
  }
  await engine.registry.seedPins({ slack: { greet: "^1" } }, author);
  await exchange(ada, "!greet", "Whom shall I greet?");
  await exchange(bob, "!tally amount=7", "The tally is 7.");
  await exchange(bob, "!tally amount=500", "approv");
  await engine.stop();
  const unanswered = { ...cy.message("!greet name=Cy"), receivedAt: clock.now() };
  await store.sessions.append(sessionId(cy.id, unanswered.address), unanswered);
  writeFixture(`.${kind}`, copy());
});

test.for(named(/^[\d.]+\.(sqlite|redis|postgres)/))("the store %s opens whole", async (file, { skip }) => {
  const kind = kindOf(file);
  skip(lacksServer(kind));
  const bytes = read(file);
  const { engine, store, clock, ada, bob, cy, meg, hears, exchange } = await serve(kind, bytes);

  expect((await store.registry.audit({ limit: 10 })).map(({ action }) => action)).toEqual([
    "pin",
    "publish",
    "publish",
    "publish",
  ]);
  expect((await store.traces.search({ text: "amount=7", limit: 10 }))[0]).toMatchObject({ skill: "tally" });
  const session = sessionId(bob.id, bob.message("").address);
  expect((await store.traces.search({ session, limit: 10 })).map(({ text }) => text).sort()).toEqual([
    "!tally amount=500",
    "!tally amount=7",
  ]);
  const { total } = await new Reports(engine.registry, store, clock).statistics({ range: "24h" });
  // 0.1.0 didn't count the two requests that were still open.
  expect(total).toMatchObject({ requests: file.startsWith("0.1.0") ? 1 : 3, completed: 1, calls: 1 });
  await hears(cy, "Hello Cy, from 1.0.0");
  await exchange(ada, "Grace", "Hello Grace, from 1.0.0");
  const [request] = await engine.approvals.pending();
  await meg.post(`!approve ${request.id}`);
  await hears(bob, "The tally is 507.");
});

/*
 * In these, a program has added 7 to the tally. Ada's 500 waits for approval. So does Bob's playbook, which has added
 * 1 and goes on to add 1000. Cy has been asked to confirm wiping a shelf.
 */
const invoice = {
  skill: "tally",
  params: { amount: 7 },
  account: { id: "api:1", standing: "member" },
  platform: "api",
  requestId: "invoice-7",
};

async function expectToGoOn({ engine, ada, bob, meg, hears }) {
  expect(await engine.execute(invoice)).toMatchObject({ status: "ok", output: 7 });
  expect(await engine.runs({ limit: 9 })).toMatchObject([{ skill: "restock" }, { skill: "tally" }]);
  const [adas, bobs] = await engine.approvals.pending();
  await meg.post(`!approve ${adas.id}`);
  await hears(ada, "The tally is 508.");
  await meg.post(`!approve ${bobs.id}`);
  await hears(bob, "Restocked from 8 to 1508.");
}

test.for(named(/-waiting\./))("all that waits in %s goes on", async (file, { skip }) => {
  const kind = kindOf(file);
  skip(lacksServer(kind));
  const old = await serve(kind, read(file));
  const exported = [];
  for await (const line of exportData(old.store)) exported.push(line);
  await old.clock.advance(MINUTE);
  await old.exchange(old.cy, "yes", "Wiped top.");
  await expectToGoOn(old);
  await expectToGoOn(await serve("sqlite", undefined, exported));
});

test.for(named(/^[\d.]+\.export\./))("the export %s imports whole", async (file) => {
  const { store, engine } = await serve("sqlite", undefined, [read(file)]);
  expect((await store.registry.snapshot()).versions.map(({ name }) => name)).toEqual(["tally", "restock", "wipe"]);
  expect(await engine.execute({ ...invoice, requestId: "invoice-8" })).toMatchObject({ output: 15 });
});
