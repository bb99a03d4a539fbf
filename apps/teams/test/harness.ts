import { silentLogger, systemClock } from "@skillway/core";
import { createTestEngine, createTestInbox, openLoopback, startTeamsEmulator, TestClock } from "@skillway/testkit";
import { expect, onTestFinished } from "vitest";
import { createTeamsAdapter, teamsConfig } from "../src/index.ts";
import { cardFaults } from "./card-faults.ts";

/** An emulator, an engine, and between them an adapter that isn't started yet. Every card must pass Microsoft's parser. */
export async function setUp({ clock = new TestClock(), env = {}, skills, settings = () => ({}), ...options } = {}) {
  const teams = await startTeamsEmulator({ clock, ...options });
  const ada = teams.addPerson({ name: "Ada", email: "ada@example.com" });
  const test = await createTestEngine({ skills, clock, settings: settings({ teams, ada }) });
  const parts = { clock, logger: silentLogger, records: test.store.records };
  const newAdapter = () => createTeamsAdapter(teamsConfig({ ...teams.env, ...env }), parts);
  const adapter = await newAdapter();
  const server = await openLoopback((request) => adapter.webhook.handle(request));
  await teams.connect(server.origin);
  onTestFinished(async () => {
    await test.close();
    await teams.close();
    await server.close();
    expect(teams.cards.flatMap(cardFaults)).toEqual([]);
  });
  return { ...test, teams, adapter, newAdapter, ada, texts: () => teams.messages.map(({ text }) => text) };
}

/** The adapter alone, with an inbox that keeps what it is given. */
export async function connect(options) {
  const parts = await setUp(options);
  const engine = createTestInbox();
  await parts.adapter.start(engine.inbox);
  return { ...parts, ...engine };
}

/** The adapter before the real engine. */
export async function connectEngine({ settings = () => ({}), ...options }) {
  const merge = { settle: "5ms", quiet: "20ms", ceiling: "1s" };
  const parts = await setUp({ clock: systemClock, ...options, settings: (given) => ({ merge, ...settings(given) }) });
  await parts.engine.serve(parts.adapter);
  return parts;
}
