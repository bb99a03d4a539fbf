import { MINUTE, SECOND, systemClock } from "@skillway/core";
import { describe, expect, it } from "vitest";
import { connect } from "../test/harness.ts";

const POST = "POST /channels/*/messages";
const mention = { place: "channel", mention: true };
const yes = { label: "Yes", value: "yes", style: "primary" };
const draftOf = ({ turn, address, to, markdown }) => ({ turn, address, to, markdown });

describe("a reply in a channel", () => {
  it("opens a thread once, whichever instance sends each part", async () => {
    const { discord, adapter, addInstance, hear, reply } = await connect();
    const { id } = await hear("hi", mention);
    await adapter.send(reply("one"));
    await (await addInstance()).send(reply("two"));
    expect(discord.messages.map(({ text, thread }) => [text, thread])).toEqual([
      ["one", id],
      ["two", id],
    ]);
  });

  it("shows whom it answers within a thread, without a ping", async () => {
    const { discord, adapter, hear, reply } = await connect();
    const { id } = await hear("hi", { place: { threadOf: await hear("root", mention) } });
    await adapter.send(reply("one"));
    expect(discord.messages).toMatchObject([{ pinged: false, raw: { message_reference: { message_id: id } } }]);
  });

  it("stays in the channel where the bot may only read and write", async () => {
    const { discord, adapter, hear, reply } = await connect({ permissions: "3072" });
    await hear("hi", mention);
    await adapter.send(reply("one"));
    expect(discord.messages).toMatchObject([{ text: "one", place: "channel" }]);
  });
});

describe("a failed send", () => {
  it("shows once when another instance repeats it", async () => {
    const { discord, adapter, addInstance, hear, reply, texts } = await connect();
    await hear("hi");
    const message = reply("Room booked");
    discord.failNext("drop-after-storing");
    await expect(adapter.send(message)).rejects.not.toHaveProperty("retry");
    await (await addInstance()).send({ ...message, attempts: 1 });
    expect(texts()).toEqual(["Room booked"]);
  });

  it("hands a long rate limit back to the outbox", async () => {
    const { discord, adapter, hear, reply } = await connect();
    await hear("hi");
    discord.refuseNext(POST, { retryAfter: 30 });
    const { retry } = await adapter.send(reply("one")).catch((error) => error);
    expect(Math.floor(retry / SECOND)).toBe(30);
  });

  it("is given up only if Discord would refuse it again", async () => {
    const { discord, adapter, hear, reply } = await connect();
    await hear("hi");
    discord.failNext("permanent");
    await expect(adapter.send(reply("a"))).rejects.toMatchObject({
      retry: "never",
      message: expect.stringContaining("50013"),
    });
    for (const trouble of [
      { status: 400, code: 40003 },
      { status: 401, code: 0 },
    ]) {
      discord.refuseNext(POST, trouble);
      await expect(adapter.send(reply("a"))).rejects.not.toHaveProperty("retry");
    }
  });
});

it("paces a burst by Discord's headers, and breaks no limit", async () => {
  const { discord, adapter, hear, reply, texts } = await connect({ clock: systemClock, rateLimits: true });
  await hear("hi");
  const parts = ["a", "b", "c", "d", "e", "f"];
  for (const part of parts)
    await expect.poll(() => adapter.send(reply(part)).then(() => true), { interval: 200 }).toBe(true);
  expect([texts(), discord.violations]).toEqual([parts, []]);
});

describe("a private reply", () => {
  it("goes by direct message, with a link back", async () => {
    const { discord, adapter, ada, hear, reply } = await connect();
    const { id } = await hear("salary", mention);
    await adapter.send(reply("1,000", { private: true }));
    const url = `https://discord.com/channels/${discord.ids.guild}/${discord.ids.channel}/${id}`;
    expect(discord.messages).toMatchObject([
      { text: "1,000", onlyFor: ada.id, raw: { components: [{ components: [{ url }] }] } },
    ]);
  });

  it("is never shown when direct messages are closed, and the person is told once", async () => {
    const { discord, adapter, received, reply, texts } = await connect();
    await discord.say(discord.addPerson({ name: "Bo", closedToDirectMessages: true }), "salary", mention);
    await expect.poll(() => received).toHaveLength(1);
    for (const part of ["1,000", "2,000"]) {
      await expect(adapter.send(reply(part, { private: true }))).rejects.toMatchObject({ retry: "never" });
    }
    expect(texts()).toEqual([expect.stringMatching(/^My answer is private.*\/skillway\.$/)]);
    await adapter.send(reply("3,000", { private: true, turn: "later", language: "zh" })).catch(() => {});
    expect(texts()[1]).toContain("无法私信你");
  });

  it("stays out of sight, with its drafts, after a press on a private message", async () => {
    const { discord, adapter, ada, reply } = await connect();
    await discord.command(ada, "book");
    await adapter.send(reply("Sure?", { buttons: [yes] }));
    await discord.press(ada, discord.messages[0].buttons[0]);
    await adapter.draft(draftOf(reply("Booking")));
    await adapter.send(reply("Booked"));
    expect(discord.messages).toMatchObject([
      { onlyFor: ada.id },
      { text: "Booked", place: "channel", onlyFor: ada.id },
    ]);
  });

  it("isn't offered in a group DM, and is shown to nobody else there if it is asked for all the same", async () => {
    const { discord, adapter, ada, clock, received, reply } = await connect();
    await expect(discord.command(ada, "salary", "group")).rejects.toThrow("isn't offered there");
    await discord.command(ada, "salary", "group", { stale: true });
    expect(received).toMatchObject([{ address: { shared: true } }]);
    await adapter.send(reply("Sure?", { private: true, buttons: [yes] }));
    await discord.press(ada, discord.messages[0].buttons[0]);
    await adapter.send(reply("1,000", { private: true }));
    await clock.advance(16 * MINUTE);
    await adapter.send(reply("2,000", { private: true }));
    expect(discord.messages.map(({ onlyFor }) => onlyFor)).toEqual([ada.id, ada.id, ada.id]);
  });

  it.each([
    ["ephemeral", ({ discord, ada }) => discord.command(ada, "leave")],
    ["direct", ({ hear }) => hear("leave", mention)],
  ])("is rewritten in its place when it is %s", async (_, ask) => {
    const parts = await connect();
    const { discord, adapter, ada, clock, reply } = parts;
    await ask(parts);
    const first = reply("Leave", { private: true, buttons: [yes], replaceableUntil: clock.now() + MINUTE });
    await adapter.send(first);
    const { components } = discord.messages[0].raw;
    await adapter.replace({ ...first, id: "again", replaces: first.id, markdown: "Leave, cancelled by Ada" });
    expect(discord.messages).toMatchObject([{ text: "Leave, cancelled by Ada", onlyFor: ada.id, raw: { components } }]);
  });

  it("doesn't go through someone else's interaction", async () => {
    const { discord, adapter, ada, reply } = await connect();
    const bo = discord.addPerson({ name: "Bo" });
    await discord.command(ada, "book");
    await adapter.send(reply("For Bo", { to: bo.account, private: true }));
    expect(discord.messages).toMatchObject([{ text: "For Bo", onlyFor: bo.id }]);
  });
});

describe("a command's answer", () => {
  it("shows each part once, whichever instance sends or repeats it", async () => {
    const { discord, adapter, addInstance, ada, reply } = await connect();
    const other = await addInstance();
    await discord.command(ada, "orders");
    const first = reply("one");
    discord.failNext("drop-after-storing");
    await expect(adapter.send(first)).rejects.toThrow();
    await other.send({ ...first, attempts: 1 });
    await other.send(reply("two", { attempts: 1 }));
    expect(discord.messages.map(({ text, onlyFor }) => [text, onlyFor])).toEqual([
      ["one", ada.id],
      ["two", ada.id],
    ]);
  });

  it("may be ready before the command is acknowledged", async () => {
    const { discord, adapter, ada, inbox, received, reply } = await connect();
    inbox.receive = (message) => received.push(message) && adapter.send(reply("quick"));
    await discord.command(ada, "orders");
    await expect.poll(() => discord.messages).toMatchObject([{ text: "quick", place: "channel", onlyFor: ada.id }]);
  });

  it("goes by direct message once the command's token has expired", async () => {
    const { discord, adapter, ada, clock, reply } = await connect();
    await discord.command(ada, "export");
    await clock.advance(16 * MINUTE);
    await adapter.send(reply("Done"));
    expect(discord.messages).toMatchObject([{ text: "Done", place: "direct", onlyFor: ada.id }]);
  });
});

describe("a draft", () => {
  it("is typing, then one edited message that pings nobody, then gives way to the reply", async () => {
    const { discord, adapter, hear, reply, texts } = await connect();
    await hear("stock", mention);
    await adapter.draft(draftOf(reply("")));
    expect([discord.showedWorking, texts()]).toEqual([true, []]);
    for (const markdown of ["Checking", "Checking @everyone"]) {
      await adapter.draft(draftOf(reply(markdown)));
      expect(discord.messages).toMatchObject([{ text: markdown, raw: { allowed_mentions: { parse: [] } } }]);
    }
    await adapter.send(reply("12 left"));
    expect(texts()).toEqual(["12 left"]);
  });

  it("is taken away when another instance sends the reply", async () => {
    const { adapter, addInstance, clock, hear, reply, texts } = await connect();
    await hear("stock");
    await adapter.draft(draftOf(reply("Checking")));
    await (await addInstance()).send(reply("12 left"));
    await clock.advance(MINUTE);
    await expect.poll(texts).toEqual(["12 left"]);
  });

  it("is taken over by the instance that takes its turn again", async () => {
    const { adapter, addInstance, hear, reply, texts } = await connect();
    await hear("stock");
    await adapter.draft(draftOf(reply("Checking")));
    await (await addInstance()).draft(draftOf(reply("Checking again")));
    expect(texts()).toEqual(["Checking again"]);
  });

  it("holds up no reply when it can't be taken away", async () => {
    const { discord, adapter, hear, reply, texts } = await connect();
    await hear("stock");
    await adapter.draft(draftOf(reply("Checking")));
    discord.refuseNext("DELETE /channels/*/messages/*", { status: 500, code: 0 });
    await adapter.send(reply("12 left"));
    expect(texts().at(-1)).toBe("12 left");
  });
});
