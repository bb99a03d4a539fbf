import { once } from "node:events";
import { serve } from "@hono/node-server";
import { randomId, silentLogger, systemClock } from "@skillway/core";
import { createTestEngine, startTeamsEmulator, TestClock } from "@skillway/testkit";
import { onTestFinished } from "vitest";
import { createTeamsAdapter, teamsConfig } from "../src/index.ts";

/** An emulator, an engine, and between them an adapter that isn't started yet. */
export async function setUp({ clock = new TestClock(), env = {}, rateLimits, skills, settings = () => ({}) } = {}) {
  const teams = await startTeamsEmulator({ clock, rateLimits });
  const ada = teams.addPerson({ name: "Ada", email: "ada@example.com" });
  const test = await createTestEngine({ skills, clock, settings: settings({ teams, ada }) });
  const parts = { clock, logger: silentLogger, records: test.store.records };
  const newAdapter = () => createTeamsAdapter(teamsConfig({ ...teams.env, ...env }), parts);
  const adapter = await newAdapter();
  const server = serve({ fetch: (request) => adapter.webhook.handle(request), port: 0, hostname: "127.0.0.1" });
  await once(server, "listening");
  await teams.connect(`http://127.0.0.1:${server.address().port}`);
  onTestFinished(async () => {
    await test.close();
    await teams.close();
    server.close();
    server.closeAllConnections();
  });
  return { ...test, teams, adapter, newAdapter, ada, texts: () => teams.messages.map(({ text }) => text) };
}

/** The adapter alone, with an inbox that keeps what it is given. */
export async function connect(options) {
  const parts = await setUp(options);
  const received = [];
  const inbox = { receive: async (message) => void received.push(message) };
  await parts.adapter.start(inbox);

  /** An answer to the last message received. */
  function reply(markdown, fields = {}) {
    const { address, sender } = received.at(-1);
    const blank = { id: randomId(), turn: "turn", buttons: [], private: false, createdAt: 0, attempts: 0 };
    return { ...blank, address, to: sender.id, markdown, ...fields };
  }
  return { ...parts, inbox, received, reply };
}

/** The adapter before the real engine. */
export async function connectEngine({ settings = () => ({}), ...options }) {
  const merge = { settle: "5ms", quiet: "20ms", ceiling: "1s" };
  const parts = await setUp({ clock: systemClock, ...options, settings: (given) => ({ merge, ...settings(given) }) });
  await parts.engine.serve(parts.adapter);
  return parts;
}
