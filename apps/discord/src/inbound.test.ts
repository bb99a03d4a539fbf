import { expect, it } from "vitest";
import { connect } from "../test/harness.ts";

it("resolves mentions, links, times and escapes, and leaves code alone", async () => {
  const { discord, ada, hear } = await connect();
  const { bot, channel } = discord.ids;
  const bo = discord.addPerson({ name: "Bo", groups: ["ops"] });
  const ops = bo.groupRules.ops.split(":")[2];
  const meanings = {
    [`<@!${bot}>, tell <@${bo.id}>, <@&${ops}> and <@42> in <#${channel}>`]: "tell @Bo, @ops and @42 in #general",
    "see <https://a.example/x_y> or [the page](https://b.example)":
      "see https://a.example/x_y or the page (https://b.example)",
    "at <t:1804669200:R> <a:party:42> </skillway:42>": "at 2027-03-10T09:00:00Z :party: /skillway",
    "2\\*3 in \\\\host\\dir, \\<@42>": "2*3 in \\\\host\\dir, <@42>",
    "`a\\*b <@42>` and ```\n<#42>\n```": "`a\\*b <@42>` and ```\n<#42>\n```",
  };
  for (const [typed, meant] of Object.entries(meanings)) {
    expect(await hear(typed, { place: "channel" })).toMatchObject({
      content: { text: meant },
      sender: { id: ada.account },
    });
  }
});

it("says when Discord took the message, however late it comes", async () => {
  const { hear } = await connect();
  const { writtenAt } = await hear("yes", { fields: { timestamp: "2027-03-10T08:59:00.250000+00:00" } });
  expect(writtenAt).toBe(Date.parse("2027-03-10T08:59:00.250Z"));
});

it("says whom a message in a channel is for", async () => {
  const { discord, adapter, ada, hear, reply } = await connect();
  const addressee = async (text, options) => (await hear(text, { place: "channel", ...options })).addressee;
  const bo = discord.addPerson({ name: "Bo" });
  expect(await addressee("hi", { mention: true })).toBe("bot");
  await adapter.send(reply("Hello"));
  expect(await addressee("hi", { replyTo: discord.messages[0] })).toBe("bot");
  expect(await addressee("hi")).toBe("nobody");
  expect(await addressee("hi", { replyTo: await discord.say(ada, "mine", { place: "channel" }) })).toBe("nobody");
  expect(await addressee("hi", { replyTo: await discord.say(bo, "theirs", { place: "channel" }) })).toBe(
    "someone-else",
  );
  expect(await addressee("hi", { mention: bo })).toBe("someone-else");
  expect(await addressee("@everyone hi")).toBe("someone-else");
});

it("takes the bot's own role for a mention, but no shared role", async () => {
  const { discord, ada, hear } = await connect();
  const own = await hear(`<@&${discord.ids.botRole}> status`, { place: "channel" });
  expect(own).toMatchObject({ addressee: "bot", content: { text: "status" } });
  const shared = await hear(`<@&${ada.groupRules.staff.split(":")[2]}> status`, { place: "channel" });
  expect(shared.addressee).toBe("someone-else");
});

it("ignores itself, other bots, webhooks and notices", async () => {
  const { discord, adapter, ada, hear, reply, received } = await connect();
  const root = await hear("first", { place: "channel", mention: true });
  const there = { place: { threadOf: root }, mention: true };
  await adapter.send(reply("An echo"));
  await discord.sayAsBot("beep", there);
  await discord.say(ada, "hook", { ...there, fields: { webhook_id: "42" } });
  await discord.say(ada, "pinned", { ...there, fields: { type: 6 } });
  await hear("last", there);
  expect(received.map(({ content }) => content.text)).toEqual(["first", "last"]);
});

it("names files and stickers, and reads what is forwarded", async () => {
  const { hear } = await connect();
  expect((await hear("", { files: ["receipt.png"] })).content).toMatchObject({
    kind: "text",
    text: "",
    files: [{ name: "receipt.png" }],
  });
  const message = { content: "order 7", attachments: [], sticker_items: [{ id: "1", name: "Wave" }] };
  const fields = { message_snapshots: [{ message }] };
  expect((await hear("", { fields })).content).toEqual({
    kind: "text",
    text: "",
    forwarded: "order 7",
    files: ["Wave"],
  });
});

it("gives a message and the thread that it opens the same place", async () => {
  const { discord, hear } = await connect();
  const root = await hear("first", { place: "channel" });
  const next = await hear("second", { place: { threadOf: root } });
  const address = { tenant: discord.ids.guild, channel: discord.ids.channel, thread: root.id, shared: true };
  expect([root, next]).toMatchObject([
    { address, topLevel: true },
    { address, topLevel: false },
  ]);
});

it("says which message a reply, or a message in a thread, refers to", async () => {
  const { discord, adapter, hear } = await connect();
  const address = await adapter.locate({ channel: discord.ids.channel });
  const alert = { id: "alert", address, markdown: "Disk full", buttons: [], attempts: 0 };
  const { repliesTo } = await adapter.send(alert);
  const [posted] = discord.messages;
  expect(await hear("ack", { place: "channel", replyTo: posted })).toMatchObject({ repliesTo });
  expect(await hear("ack", { place: { threadOf: posted } })).toMatchObject({ repliesTo });
  expect((await hear("ack", { place: "channel" })).repliesTo).toBeUndefined();
});

it("reads a slash command, with the person's locale", async () => {
  const { discord, received } = await connect();
  await discord.command(discord.addPerson({ name: "Bo", locale: "de" }), `orders in <#${discord.ids.channel}>`);
  expect(received).toMatchObject([
    { immediate: true, content: { text: "orders in #general" }, sender: { locale: "de" } },
  ]);
});
