import { silentLogger, systemClock } from "@skillway/core";
import { createTestEngine, createTestInbox, openLoopback, startSlackEmulator, TestClock } from "@skillway/testkit";
import { onTestFinished } from "vitest";
import { createSlackAdapter, slackConfig, slackManifest } from "../src/index.ts";

/** An adapter that isn't started yet, before an emulator that grants it only the manifest's scopes. */
export async function setUp({ clock = new TestClock(), env = {}, agent = false, ...options } = {}) {
  const scopes = slackManifest({ name: "Wren", agent }).oauth_config.scopes.bot;
  const slack = await startSlackEmulator({ clock, scopes, ...options });
  const { store, close } = await createTestEngine({ clock });
  const newInstance = () =>
    createSlackAdapter(slackConfig({ ...slack.env, ...env }), { clock, logger: silentLogger, records: store.records });
  const adapter = await newInstance();
  const server = await openLoopback((request) => adapter.webhook.handle(request));
  onTestFinished(async () => {
    await adapter.stop();
    await slack.close();
    await server.close();
    await close();
  });
  const ada = slack.addPerson({ name: "Ada" });
  return { slack, adapter, newInstance, clock, ada, url: server.origin };
}

/** The adapter alone, with an inbox that keeps what it is given. */
export async function connect(options = {}) {
  const parts = await setUp(options);
  const engine = createTestInbox();
  await parts.adapter.start(engine.inbox);
  await parts.slack.connect(parts.url);
  return { ...parts, ...engine };
}

/** The adapter before the real engine. */
export async function connectEngine({ skills, ...options }) {
  const parts = await setUp({ clock: systemClock, ...options });
  const test = await createTestEngine({ skills, settings: { merge: { settle: "5ms", quiet: "20ms" } } });
  onTestFinished(() => test.close());
  await test.engine.serve(parts.adapter);
  await parts.slack.connect(parts.url);
  return { ...parts, ...test, texts: () => parts.slack.messages.map(({ text }) => text) };
}
