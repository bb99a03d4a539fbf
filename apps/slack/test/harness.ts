import { once } from "node:events";
import { serve } from "@hono/node-server";
import { randomId, silentLogger, systemClock } from "@skillway/core";
import { createTestEngine, startSlackEmulator, TestClock } from "@skillway/testkit";
import { onTestFinished } from "vitest";
import { createSlackAdapter, slackConfig, slackManifest } from "../src/index.ts";

/** An adapter that isn't started yet, before an emulator that grants it only the manifest's scopes. */
export async function setUp({ clock = new TestClock(), env = {}, ...options } = {}) {
  const scopes = slackManifest({ name: "Wren" }).oauth_config.scopes.bot;
  const slack = await startSlackEmulator({ clock, scopes, ...options });
  const adapter = await createSlackAdapter(slackConfig({ ...slack.env, ...env }), { clock, logger: silentLogger });
  const server = serve({ fetch: (request) => adapter.webhook.handle(request), port: 0, hostname: "127.0.0.1" });
  await once(server, "listening");
  onTestFinished(async () => {
    await adapter.stop();
    await slack.close();
    server.close();
    server.closeAllConnections();
  });
  const ada = slack.addPerson({ name: "Ada" });
  return { slack, adapter, clock, ada, url: `http://127.0.0.1:${server.address().port}` };
}

/** The adapter alone, with an inbox that keeps what it is given. */
export async function connect(options = {}) {
  const parts = await setUp(options);
  const { slack, adapter, url } = parts;
  const received = [];
  const inbox = { receive: async (message) => void received.push(message) };
  await adapter.start(inbox);
  await slack.connect(url);

  /** An answer to the last message received. */
  function reply(markdown, fields = {}) {
    const { address, sender } = received.at(-1);
    const defaults = { id: randomId(), turn: "turn", buttons: [], private: false, createdAt: 0, attempts: 0 };
    return { ...defaults, address, to: sender.id, markdown, ...fields };
  }
  return { ...parts, inbox, received, reply };
}

/** The adapter before the real engine. */
export async function connectEngine({ skills, settings = () => ({}), ...options }) {
  const parts = await setUp({ clock: systemClock, ...options });
  const merge = { settle: "5ms", quiet: "20ms", ceiling: "1s" };
  const test = await createTestEngine({ skills, clock: parts.clock, settings: { merge, ...settings(parts) } });
  onTestFinished(() => test.close());
  await test.engine.serve(parts.adapter);
  await parts.slack.connect(parts.url);
  return { ...parts, ...test, texts: () => parts.slack.messages.map(({ text }) => text) };
}
