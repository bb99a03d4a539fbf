import { silentLogger, systemClock } from "@skillway/core";
import { createTestEngine, createTestInbox, signSlackRequest } from "@skillway/testkit";
import { webApi } from "@slack/bolt";
import { createEmulator } from "emulate";
import { expect, it, onTestFinished } from "vitest";
import { createSlackAdapter, slackConfig, slackManifest } from "../src/index.ts";

// The adapter against Vercel's emulation of the Web API, which shares none of our readings of Slack's docs. It has
// no presses or submissions, and events only for installed apps, so those are made here from what it has stored.

const SCOPES = slackManifest({ name: "Wren" }).oauth_config.scopes.bot;
const SECRET = "outside-secret";

async function start(scopes = SCOPES) {
  const slack = {
    strict_scopes: true,
    users: [{ name: "wren" }, { name: "ada", real_name: "Ada", email: "ada@example.com" }],
    channels: [{ name: "office" }],
    tokens: [
      { token: "xoxb-wren", user: "wren", scopes },
      { token: "xoxp-ada", user: "ada", scopes: [...SCOPES, "channels:read"] },
    ],
  };
  const emulator = await createEmulator({ service: "slack", hostname: "127.0.0.1", port: 0, seed: { slack } });
  const SLACK_API_URL = `${emulator.url}/api/`;
  const { store, close } = await createTestEngine();
  const config = slackConfig({ SLACK_API_URL, SLACK_BOT_TOKEN: "xoxb-wren", SLACK_SIGNING_SECRET: SECRET });
  const adapter = await createSlackAdapter(config, {
    clock: systemClock,
    logger: silentLogger,
    records: store.records,
  });
  onTestFinished(() => adapter.stop().then(() => Promise.all([emulator.close(), close()])));
  const engine = createTestInbox();
  await adapter.start(engine.inbox);

  const ada = new webApi.WebClient("xoxp-ada", { slackApiUrl: SLACK_API_URL, retryConfig: { retries: 0 } });
  const { user_id: user } = await ada.auth.test();
  const { id: channel } = (await ada.conversations.list()).channels.find(({ name }) => name === "office");
  const deliver = (payload) => {
    const body = JSON.stringify(payload);
    const headers = signSlackRequest(body, Date.now(), SECRET);
    return adapter.webhook.handle(new Request("http://127.0.0.1/slack/events", { method: "POST", headers, body }));
  };
  const hear = (message) => deliver({ type: "event_callback", event: { ...message, channel } });
  const { message, ts } = await ada.chat.postMessage({ channel, text: "hello" });
  await hear(message);
  const replies = async () => (await ada.conversations.replies({ channel, ts })).messages.slice(1);
  return { ...engine, adapter, ada, user, channel, deliver, hear, replies };
}

it("looks people and places up", async () => {
  const { adapter, received, channel } = await start();
  const [{ sender, address }] = received;
  expect(await adapter.lookUp(sender, address)).toMatchObject({
    standing: "member",
    name: "Ada",
    email: "ada@example.com",
  });
  expect(await adapter.findAccount("ada@example.com")).toMatchObject({
    account: { id: sender.id },
    address: { shared: false },
  });
  expect(await adapter.locate({ channel })).toMatchObject({ channel, shared: true });
  expect(await adapter.locate({ channel: "C0NOWHERE" })).toBeUndefined();
});

it("posts a reply once, rewrites it with its buttons, and takes its draft away", async () => {
  const { adapter, reply, replies } = await start();
  const buttons = [{ label: "Acknowledge", value: "ack", style: "default", lasting: true }];
  const message = reply("|Disk|\n|-|\n|full|", { buttons, replaceableUntil: Date.now() + 60_000 });
  await adapter.draft({ ...message, markdown: "" });
  await expect.poll(replies).toMatchObject([{ text: "Working…" }]);
  for (const attempts of [0, 1]) await adapter.send({ ...message, attempts });
  await adapter.replace(reply("Acknowledged by Ada", { buttons, replaces: message.id }));
  await adapter.send(reply("For Ada alone", { private: true }));
  const blocks = [{ type: "rich_text" }, { type: "actions", elements: [{ value: "ack" }] }];
  await expect.poll(replies).toMatchObject([{ text: "Acknowledged by Ada", blocks }]);
});

it.each([
  ["with the manifest's scopes", SCOPES, true],
  ["only with them", SCOPES.filter((scope) => !scope.startsWith("files:")), false],
])("takes a file in and hands one back, %s", async (_, scopes, works) => {
  const { adapter, ada, channel, hear, inbox, received, reply, replies } = await start(scopes);
  const bytes = Buffer.from([137, 80, 0, 255]);
  const file = await inbox.storeFile(received[0].sender, { name: "chart.png", body: bytes });
  await adapter.send(reply("The link", { file }));
  expect(await replies()).toMatchObject([works ? { files: [{ name: "chart.png", size: 4 }] } : { text: "The link" }]);

  await ada.filesUploadV2({ channel_id: channel, filename: "receipt.png", file: bytes });
  await hear((await ada.conversations.history({ channel })).messages.find(({ files }) => files));
  const { content, address } = received.at(-1);
  const response = await adapter.download(content.files[0], address, new AbortController().signal);
  expect(Buffer.from(await response.arrayBuffer()).equals(bytes)).toBe(works);
});

it("opens a form with a press's trigger, which serves once", async () => {
  const { adapter, ada, user, channel, deliver, inbox, reply, replies } = await start();
  await adapter.send(
    reply("When?", { buttons: [{ label: "Fill in", value: "v", style: "primary", opensForm: true }] }),
  );
  const fields = [{ id: "f0", label: "Day", required: true, control: { kind: "date" } }];
  inbox.openForm = async () => ({
    kind: "form",
    form: { title: "Leave", fields, labels: { submit: "Go", cancel: "No" } },
  });
  const [{ ts, blocks }] = await replies();
  const press = {
    type: "block_actions",
    user: { id: user },
    container: { channel_id: channel, message_ts: ts },
    trigger_id: (await ada.apiCall("views.generateTriggerId")).trigger_id,
    actions: [{ ...blocks.at(-1).elements[0], action_ts: ts }],
  };
  expect([(await deliver(press)).ok, (await deliver(press)).ok]).toEqual([true, false]);
});
