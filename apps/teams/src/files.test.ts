import { DAY, HOUR } from "@skillway/core";
import { openLoopback } from "@skillway/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { connect } from "../test/harness.ts";
import { teamsConfig } from "./config.ts";

const bytes = new Uint8Array([0, 255, 13, 10, 128]);
const receipt = { name: "receipt.pdf", type: "application/pdf", bytes };
const picture = { name: "image.jpeg", type: "image/jpeg", bytes };
const inChannel = { place: "channel", mention: true };

/** A server that isn't Microsoft's, and the requests that reach it. */
async function elsewhere() {
  const reached = [];
  const { origin, close } = await openLoopback((request) => new Response(String(reached.push(request.url))));
  onTestFinished(close);
  return { origin, reached };
}

describe("a file that someone sends", () => {
  async function sent(options) {
    const parts = await connect();
    await parts.teams.say(parts.ada, "", options);
    const [{ content, address }] = parts.received;
    const download = () => parts.adapter.download(content.files[0], address, new AbortController().signal);
    return { ...parts, file: content.files[0], download };
  }

  it.each([
    ["from their OneDrive, without the bot's token", receipt, {}],
    ["from the Bot Connector if it was pasted", picture, {}],
    ["from the Bot Connector if it was pasted in a channel", picture, inChannel],
  ])("is fetched %s", async (_, attached, where) => {
    const { teams, file, download } = await sent({ ...where, files: [attached] });
    expect(file.name).toBe(attached.name);
    expect(new Uint8Array(await (await download()).arrayBuffer())).toEqual(bytes);
    expect(teams.violations).toEqual([]);
  });

  it("is only a name in a channel", async () => {
    expect((await sent({ ...inChannel, files: [receipt] })).file).toBe("receipt.pdf");
  });

  it("is refused once its link has expired", async () => {
    const { clock, download } = await sent({ files: [receipt] });
    await clock.advance(HOUR);
    expect((await download()).ok).toBe(false);
  });

  it("is never asked for at another host", async () => {
    const { origin, reached } = await elsewhere();
    const linked = {
      contentType: "application/vnd.microsoft.teams.file.download.info",
      name: "a.pdf",
      content: { downloadUrl: origin },
    };
    await expect((await sent({ activity: { attachments: [linked] } })).download()).rejects.toThrow("own hosts");
    const pasted = { contentType: "image/*", contentUrl: `${origin}/v3/attachments/0-1/views/original` };
    expect((await (await sent({ activity: { attachments: [pasted] } })).download()).status).toBe(404);
    expect(reached).toEqual([]);
  });

  it("comes only from SharePoint's hosts when Teams is real", () => {
    const id = "11111111-2222-4333-8444-555555555555";
    const { driveOrigins } = teamsConfig({ TEAMS_APP_ID: id, TEAMS_APP_PASSWORD: "secret", TEAMS_TENANT_ID: id });
    expect(driveOrigins).toEqual(["https://*.sharepoint.com"]);
  });
});

describe("a file that the bot sends", () => {
  async function handed({ name, type, bytes }, where, fields, person) {
    const parts = await connect();
    const { teams, adapter, inbox, received, reply } = parts;
    const bo = teams.addPerson({ name: "Bo", ...person });
    await teams.say(bo, "hello", where);
    await adapter.lookUp(received[0].sender, received[0].address);
    const file = await inbox.storeFile(received[0].sender, { name, type, body: bytes });
    const send = () => adapter.send(reply("The link", { file, ...fields }));
    await send();
    return { ...parts, bo, send };
  }

  it("goes to their OneDrive once they allow it, and its card takes the offer's place", async () => {
    const { teams, bo } = await handed({ ...receipt, name: "Q1: <all>.pdf" });
    expect(teams.messages).toMatchObject([{ text: "Q1_ _all_.pdf" }]);
    await teams.acceptFiles(bo);
    expect(teams).toMatchObject({ messages: [{ files: [{ name: "Q1_ _all_.pdf", bytes }] }], violations: [] });
  });

  it("goes nowhere if they decline", async () => {
    const { teams, bo } = await handed(receipt);
    await teams.answerOffers(bo, "decline");
    expect(teams.messages).toEqual([]);
  });

  it.each([undefined, inChannel])("is shown inline if it is a picture, given %j", async (where) => {
    const large = { ...picture, bytes: Buffer.alloc(1_000_000, 7) };
    const { teams } = await handed(large, where);
    expect(large.bytes.equals(teams.messages[0].files[0].bytes)).toBe(true);
  });

  it("is offered like any other if the picture is too large for that", async () => {
    const { teams, texts } = await handed({ ...picture, bytes: new Uint8Array(2_000_000) });
    expect([texts(), teams.violations]).toEqual([["image.jpeg"], []]);
  });

  it.each([
    ["in a channel", receipt, inChannel],
    ["if it is empty", { ...receipt, bytes: new Uint8Array() }, undefined],
  ])("is a link %s", async (_, file, where) => {
    const { teams, texts } = await handed(file, where);
    expect([texts(), teams.violations]).toEqual([["The link"], []]);
  });

  it("is a link if the installed app doesn't support files", async () => {
    const { teams, send, texts } = await handed(receipt);
    teams.upload({ version: "1.0.0", bots: [{}] });
    await send();
    expect(texts()).toEqual(["receipt.pdf", "The link"]);
  });

  it.each([receipt, picture])("goes to their own chat if $name is private", async (file) => {
    const { teams, bo } = await handed(file, inChannel, { private: true });
    await teams.acceptFiles(bo);
    expect(teams.messages).toMatchObject([{ place: "direct", onlyFor: bo.id, files: [{ bytes }] }]);
  });

  it("is a link for their eyes alone if it is private and their chat is closed", async () => {
    const { teams, bo } = await handed(receipt, inChannel, { private: true }, { unreachable: true });
    expect(teams.messages).toMatchObject([{ text: "The link", onlyFor: bo.id }]);
  });

  it("is a link if the upload would go to another host", async () => {
    const { origin, reached } = await elsewhere();
    const { teams, bo, texts } = await handed(receipt);
    await teams.answerOffers(bo, "accept", { uploadUrl: origin });
    expect([texts(), reached]).toEqual([["The link"], []]);
  });

  it("is said to be gone if they allow it too late", async () => {
    const { teams, bo, clock, texts } = await handed(receipt);
    await clock.advance(8 * DAY);
    await teams.acceptFiles(bo);
    expect(texts()).toEqual([expect.stringContaining("no longer kept")]);
  });

  it("can't be had by someone else who names its offer", async () => {
    const { teams, ada } = await handed(receipt);
    const context = teams.messages[0].raw.attachments[0].content.acceptContext;
    const { origin, reached } = await elsewhere();
    const uploadInfo = { name: "a.pdf", uniqueId: "1", uploadUrl: origin, contentUrl: origin };
    await fetch(
      await teams.request(ada, { type: "invoke", name: "fileConsent/invoke", value: { context, uploadInfo } }),
    );
    expect([teams.messages[1].text, reached]).toEqual([expect.stringContaining("no longer kept"), []]);
  });
});
