import { openLoopback } from "@skillway/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { connect } from "../test/harness.ts";
import { slackConfig } from "./config.ts";
import { createSlackAdapter } from "./index.ts";
import { SCOPES } from "./manifest.ts";

const receipt = { name: "März <1>.png", type: "image/png", bytes: Uint8Array.of(137, 80, 0, 255) };
const without = (scope) => ({ scopes: SCOPES.filter((each) => each !== scope) });

function download({ adapter, received }, attachment = received[0].content.files[0]) {
  return adapter.download(attachment, received[0]?.address, new AbortController().signal);
}

/** A server that isn't Slack, and the headers of each request to it. */
async function elsewhere(answer = (_) => new Response("other")) {
  const requests = [];
  const server = await openLoopback((request) => requests.push(request.headers) && answer(request));
  onTestFinished(() => server.close());
  return { origin: server.origin, requests };
}

describe("an attachment", () => {
  it.each([false, true])("is described at once and fetched later (through Slack Connect: %s)", async (external) => {
    const parts = await connect();
    await parts.slack.say(parts.slack.addPerson({ name: "Bo", external }), "", { files: [receipt] });
    expect(parts.received[0].content.files).toMatchObject([{ name: receipt.name, type: "image/png", size: 4 }]);
    expect(JSON.stringify(parts.received)).not.toContain("xoxb");
    expect(new Uint8Array(await (await download(parts)).arrayBuffer())).toEqual(receipt.bytes);
  });

  it("isn't mistaken for the sign-in page that Slack serves in its place", async () => {
    const parts = await connect(without("files:read"));
    await parts.slack.say(parts.ada, "", { files: [receipt] });
    await expect(download(parts)).rejects.toThrow("files:read");
  });

  it("isn't fetched from another host, not even by a redirect", async () => {
    const other = await elsewhere();
    const slack = await elsewhere(() => Response.redirect(`${other.origin}/file`));
    const parts = await connect();
    const adapter = await createSlackAdapter(
      slackConfig({ ...parts.slack.env, SLACK_API_URL: `${slack.origin}/api/` }),
      parts,
    );
    for (const { origin } of [other, slack]) {
      const attachment = { name: "a.png", source: { url: `${origin}/file` } };
      await expect(download({ ...parts, adapter }, attachment)).rejects.toThrow("own hosts");
    }
    expect([slack.requests.length, other.requests.length]).toEqual([1, 0]);
  });
});

describe("a file that is handed back", () => {
  async function asked(options, { bytes = receipt.bytes, command = false } = {}) {
    const parts = await connect(options);
    const { slack, ada, inbox, reply } = parts;
    const said = await (command ? slack.command(ada, "hello") : slack.say(ada, "hello", { place: "channel" }));
    const file = await inbox.storeFile({ id: ada.account }, { ...receipt, body: bytes });
    return { ...parts, said, message: reply("The link", { file }) };
  }

  it.each([true, false])("is uploaded beside the question (threads: %s)", async (threads) => {
    const { slack, adapter, message, said } = await asked({ threads });
    await adapter.send(message);
    expect(slack.messages).toMatchObject([{ files: [receipt], text: "", thread: threads ? said.thread : undefined }]);
  });

  it.each([
    ["is private", { private: true }, {}],
    ["answers a slash command", {}, { command: true }],
  ])("goes to a direct message if it %s", async (_, fields, how) => {
    const { slack, adapter, message, ada } = await asked({}, how);
    await adapter.send({ ...message, ...fields });
    expect(slack.messages).toMatchObject([{ files: [receipt], place: "direct", onlyFor: ada.id }]);
  });

  it("goes as a private link to someone who can't be written to directly", async () => {
    const { slack, adapter, message, ada } = await asked();
    slack.refuseNext("conversations.open", "user_not_visible");
    await adapter.send({ ...message, private: true });
    expect(slack.messages).toMatchObject([{ files: undefined, text: "The link", onlyFor: ada.id }]);
  });

  it.each(["drop-after-storing", "server-error"])("is posted once after %s", async (failure) => {
    const { slack, adapter, message } = await asked();
    slack.failNext(failure);
    await expect(adapter.send(message)).rejects.toThrow();
    await adapter.send({ ...message, attempts: 1 });
    expect(slack.messages).toMatchObject([{ files: [receipt] }]);
  });

  it.each([
    ["the app lacks the scope", without("files:write"), {}],
    ["it is empty", {}, { bytes: new Uint8Array() }],
  ])("goes as a link if %s", async (_, options, how) => {
    const { slack, adapter, message } = await asked(options, how);
    await adapter.send(message);
    expect(slack.messages).toMatchObject([{ files: undefined, text: "The link" }]);
  });
});
