import { HOUR } from "@skillway/core";
import { openLoopback } from "@skillway/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { connect } from "../test/harness.ts";

const receipt = { name: "taxi 发票.pdf", type: "application/pdf", bytes: new Uint8Array([37, 80, 0, 255]) };
const mention = { place: "channel", mention: true };

describe("an attachment", () => {
  const download = (adapter, { content, address }) =>
    adapter.download(content.files[0], address, new AbortController().signal);

  it.each([
    ["at once", 0],
    ["once its link has expired", 25 * HOUR],
  ])("keeps its name, and is fetched without the token %s", async (_, wait) => {
    const { discord, adapter, clock, hear } = await connect();
    const message = await hear("", { ...mention, files: [receipt] });
    expect(message.content.files).toMatchObject([{ name: receipt.name, type: receipt.type, size: 4 }]);
    await clock.advance(wait);
    const response = await download(adapter, message);
    expect([new Uint8Array(await response.arrayBuffer()), discord.violations]).toEqual([receipt.bytes, []]);
  });

  it("isn't fetched from a host that isn't Discord's", async () => {
    const { adapter, hear } = await connect();
    const asked = [];
    const other = await openLoopback((request) => new Response(String(asked.push(request.url))));
    onTestFinished(() => other.close());
    const message = await hear("", { fields: { attachments: [{ id: "1", filename: "a.pdf", url: other.origin }] } });
    await expect(download(adapter, message)).rejects.toThrow("isn't one of the platform's own hosts");
    expect(asked).toEqual([]);
  });
});

describe("a file for a person", () => {
  async function send({ adapter, inbox, received, reply }, fields = {}, body = receipt.bytes) {
    const file = await inbox.storeFile(received.at(-1).sender, { ...receipt, body });
    await adapter.send(reply("The link", { file, ...fields }));
  }

  it("is uploaded in place of its link", async () => {
    const parts = await connect();
    await parts.hear("export", mention);
    await send(parts);
    expect(parts.discord.messages).toMatchObject([{ text: "", files: [receipt], onlyFor: undefined }]);
  });

  it.each([
    ["a mention", ({ hear }) => hear("payslip", mention)],
    ["a command", ({ discord, ada }) => discord.command(ada, "payslip")],
  ])("reaches them alone if it is private, after %s", async (_, ask) => {
    const parts = await connect();
    await ask(parts);
    for (const _ of [1, 2]) await send(parts, { private: true });
    const seen = { files: [receipt], onlyFor: parts.ada.id };
    expect(parts.discord.messages).toMatchObject([seen, seen]);
  });

  it.each([
    ["the bot may not attach files", { permissions: "3072" }, receipt.bytes],
    ["it is over 10 MB", {}, new Uint8Array(10 * 2 ** 20 + 1)],
  ])("comes as its link when %s", async (_, options, bytes) => {
    const parts = await connect(options);
    await parts.hear("export", mention);
    await send(parts, {}, bytes);
    expect(parts.discord.messages).toMatchObject([{ text: "The link", files: undefined }]);
  });
});
