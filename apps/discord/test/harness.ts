import { silentLogger, systemClock } from "@skillway/core";
import { createTestEngine, createTestInbox, startDiscordEmulator, TestClock } from "@skillway/testkit";
import { expect, onTestFinished } from "vitest";
import { createDiscordAdapter, discordConfig, discordInviteLink } from "../src/index.ts";

/** An adapter that isn't started yet, before an emulator that grants it only the invite link's permissions. */
export async function setUp({ clock = new TestClock(), env = {}, ...options } = {}) {
  const permissions = new URL(discordInviteLink("1")).searchParams.get("permissions");
  const discord = await startDiscordEmulator({ clock, permissions, ...options });
  onTestFinished(() => discord.close());
  const logged = [];
  const note = (fields, message) => logged.push(`${message} ${fields.cause ?? ""}`);
  const logger = { ...silentLogger, warn: note, error: note };

  const kept = await createTestEngine({ clock });
  onTestFinished(() => kept.close());
  const { records } = kept.store;

  async function addInstance() {
    const adapter = await createDiscordAdapter(discordConfig({ ...discord.env, ...env }), { clock, logger, records });
    onTestFinished(() => adapter.stop());
    return adapter;
  }
  const texts = () => discord.messages.map(({ text }) => text);
  const ada = discord.addPerson({ name: "Ada", groups: ["staff"] });
  return { discord, adapter: await addInstance(), addInstance, clock, records, logged, texts, ada };
}

/** The adapter alone, with an inbox that keeps what it is given. */
export async function connect(options = {}) {
  const parts = await setUp(options);
  const { discord, adapter, ada } = parts;
  const { inbox, received, reply } = createTestInbox();
  await adapter.start(inbox);

  /** What the inbox gets of something that Ada says. */
  async function hear(text, options) {
    const { id } = await discord.say(ada, text, options);
    await expect.poll(() => received.at(-1)?.id).toBe(id);
    return received.at(-1);
  }
  return { ...parts, inbox, received, hear, reply };
}

/** The adapter before the real engine. Those in the role "staff" are members. */
export async function connectEngine({ skills, ...options }) {
  const parts = await setUp({ clock: systemClock, ...options });
  const merge = { settle: "5ms", quiet: "20ms" };
  const settings = { merge, roles: { staff: [] }, members: { staff: [parts.ada.groupRules.staff] } };

  async function serve(adapter, store) {
    const test = await createTestEngine({ skills, settings, store });
    onTestFinished(() => test.close());
    await test.engine.serve(adapter);
    return test;
  }
  return { ...parts, ...(await serve(parts.adapter)), serve };
}
