import { messageOf, silentLogger, systemClock } from "@skillway/core";
import { createDiscordAdapter, discordConfig } from "@skillway/discord";
import { createSlackAdapter, slackConfig } from "@skillway/slack";
import { createTeamsAdapter, teamsConfig } from "@skillway/teams";
import {
  createTestEngine,
  createTestInbox,
  openLoopback,
  startDiscordEmulator,
  startSlackEmulator,
  startTeamsEmulator,
} from "@skillway/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { outside, startProxy, use } from "./proxy.ts";

const FILE = { name: "a.pdf", type: "application/pdf", bytes: new Uint8Array([37, 80, 0, 255]) };
const moved = (value) => JSON.parse(outside(JSON.stringify(value)));

async function setUp(starting, create) {
  const [proxy, emulator, { store }] = await Promise.all([startProxy(), use(starting), use(createTestEngine())]);
  const parts = { clock: systemClock, logger: silentLogger, records: store.records };
  const adapter = await create({ ...moved(emulator.env), ...proxy.env }, parts, emulator);
  onTestFinished(() => adapter.stop?.());
  return { proxy, emulator, adapter, ada: emulator.addPerson({ name: "Ada" }), ...createTestInbox() };
}

const bytesOf = async (adapter, { content, address }) =>
  new Uint8Array(await (await adapter.download(content.files[0], address, AbortSignal.timeout(60_000))).arrayBuffer());

describe.each([
  ["Slack", () => startSlackEmulator({ mode: "socket" }), (env, parts) => createSlackAdapter(slackConfig(env), parts)],
  ["Discord", () => startDiscordEmulator(), (env, parts) => createDiscordAdapter(discordConfig(env), parts)],
])("%s behind a proxy", (_, start, create) => {
  it("connects, takes and gives files, and connects again when the proxy cuts it off", async () => {
    const { proxy, emulator, adapter, ada, inbox, received, reply } = await setUp(start(), create);
    await adapter.start(inbox);
    await emulator.say(ada, "here", { files: [FILE] });
    await expect.poll(() => received).toHaveLength(1);
    expect(await bytesOf(adapter, received[0])).toEqual(FILE.bytes);
    await adapter.send(reply("", { file: await inbox.storeFile(received[0].sender, { ...FILE, body: FILE.bytes }) }));
    expect(emulator.messages.at(-1).files).toMatchObject([{ name: FILE.name }]);

    const before = proxy.seen.length;
    proxy.cut();
    await expect.poll(() => proxy.seen.slice(before).join()).toContain("GET ");
    await emulator.connect("");
    await emulator.say(ada, "again");
    await expect.poll(() => received.at(-1).content.text).toBe("again");
  });

  it("names a proxy that allows its API but not its socket", async () => {
    const { proxy, adapter, inbox } = await setUp(start(), create);
    proxy.refusesSockets = true;
    expect(await adapter.start(inbox).catch(messageOf)).toContain(`The proxy ${proxy.origin} answered 403`);
  });
});

it("Slack's answer to a slash command goes through a proxy", async () => {
  const { proxy, emulator, adapter, ada, inbox, received, reply } = await setUp(
    startSlackEmulator({ mode: "socket" }),
    (env, parts) => createSlackAdapter(slackConfig(env), parts),
  );
  await adapter.start(inbox);
  await emulator.connect("");
  await emulator.command(ada, "hello");
  received[0] = moved(received[0]);
  await adapter.send(reply("Hello"));
  expect(emulator.messages).toMatchObject([{ text: "Hello", onlyFor: ada.id }]);
  expect(proxy.seen).toContain("POST /respond/0");
});

it("Teams gets its token, signing keys, connector and files through a proxy", async () => {
  const { proxy, emulator, adapter, ada, inbox, received, reply } = await setUp(
    startTeamsEmulator(),
    (env, parts, teams) => {
      const config = teamsConfig({ ...env, ...teams.env });
      return createTeamsAdapter({ ...moved(config), network: config.network }, parts);
    },
  );
  await adapter.start(inbox);
  await emulator.connect((await use(openLoopback((request) => adapter.webhook.handle(request)))).origin);
  await emulator.say(ada, "here", { files: [FILE] });

  // Teams' own requests come in, and so don't pass the proxy that would rename the addresses in them.
  received[0] = moved(received[0]);
  expect(await bytesOf(adapter, received[0])).toEqual(FILE.bytes);
  await adapter.send(reply("Got it"));
  expect(emulator.messages.at(-1).text).toBe("Got it");
  for (const path of [/token$/, /openidconfiguration$/, /keys$/, /activities/]) {
    expect(proxy.seen).toContainEqual(expect.stringMatching(path));
  }
});
