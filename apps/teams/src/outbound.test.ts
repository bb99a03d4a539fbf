import { DAY } from "@skillway/core";
import { describe, expect, it } from "vitest";
import { connect } from "../test/harness.ts";

async function asked(options, person = {}, set = {}) {
  const parts = await connect(set);
  const { teams, adapter, received } = parts;
  const bo = teams.addPerson({ name: "Bo", ...person });
  const said = await teams.say(bo, "hello", options);
  await adapter.lookUp(received[0].sender, received[0].address);
  return { ...parts, bo, said };
}
const inChannel = { place: "channel", mention: true };

it("answers in the thread from another process, long after the request has ended", async () => {
  const { teams, newAdapter, said, reply } = await asked(inChannel);
  await (await newAdapter()).send(JSON.parse(JSON.stringify(reply("12 days"))));
  expect(teams.messages).toMatchObject([{ text: "12 days", place: "thread", thread: said.thread }]);
});

it("holds a whole channel's messages for as long as Teams asks", async () => {
  const { teams, adapter, bo, clock, reply } = await asked(inChannel, {}, { rateLimits: true });
  for (let count = 0; count < 7; count++) await adapter.send(reply("a"));
  await expect(adapter.send(reply("b"))).rejects.toMatchObject({ retry: 1000 });
  await teams.say(bo, "hello", inChannel);
  await clock.advance(400);
  await expect(adapter.send(reply("b"))).rejects.toMatchObject({ retry: 600 });
  await clock.advance(600);
  await adapter.send(reply("b"));
  expect(teams.messages).toHaveLength(8);
  expect(teams.violations).toHaveLength(1);
});

it.each([
  ["rate-limit", 1000],
  ["server-error", undefined],
  ["drop-after-storing", undefined],
  ["permanent", "never"],
])("posts once an attempt, and leaves %s to the outbox", async (failure, retry) => {
  const { teams, adapter, reply } = await asked();
  teams.failNext(failure);
  const error = await adapter.send(reply("Room booked")).catch((error) => error);
  expect(error).toBeInstanceOf(Error);
  expect(error.retry).toBe(retry);
  expect(teams.calls.filter((call) => call === "post")).toHaveLength(1);
});

it("gives up a message that is too large", async () => {
  const { teams, adapter, reply } = await asked();
  await expect(adapter.send(reply("a".repeat(52_000)))).rejects.toMatchObject({ retry: "never" });
  expect(teams.violations).toEqual([expect.stringContaining("100 KB")]);
});

describe("a private answer", () => {
  it.each([
    ["channel", "thread"],
    ["group", "channel"],
  ])("is a targeted message when asked for in a %s, even by someone without the app", async (place, shownIn) => {
    const { teams, adapter, bo, reply } = await asked({ place, mention: true }, { unreachable: true });
    await adapter.send(reply("4471", { private: true }));
    expect(teams.messages).toMatchObject([{ text: "4471", place: shownIn, onlyFor: bo.id }]);
  });

  it.each([
    ["Teams refuses targeted messages", { targetedMessages: false }, {}],
    ["nobody is waiting for it", {}, { turn: undefined }],
  ])("goes to the personal chat when %s", async (_, set, fields) => {
    const { teams, adapter, bo, reply } = await asked(inChannel, {}, set);
    await adapter.send(reply("4471", { private: true, ...fields }));
    expect(teams.messages).toMatchObject([{ text: "4471", place: "direct", onlyFor: bo.id }]);
  });

  it.each([true, false])("stays private when it is replaced, with targeted messages: %s", async (targetedMessages) => {
    const { teams, adapter, bo, clock, reply } = await asked(inChannel, {}, { targetedMessages });
    const first = reply("Open", { private: true, replaceableUntil: clock.now() + 7 * DAY });
    await adapter.send(first);
    for (const text of ["Seen", "Closed"]) {
      await adapter.replace(reply(text, { private: true, replaces: first.id }));
      expect(teams).toMatchObject({ messages: [{ text, onlyFor: bo.id }], violations: [] });
      await clock.advance(DAY);
    }
  });

  it("is only said to exist when it can't be delivered", async () => {
    const { adapter, reply, texts } = await asked(inChannel, { unreachable: true }, { targetedMessages: false });
    await expect(adapter.send(reply("4471", { private: true }))).rejects.toMatchObject({ retry: "never" });
    expect(texts()).toEqual([expect.stringMatching(/^My answer is private\D+$/)]);
    await adapter.send(reply("4471", { private: true, language: "zh-CN" })).catch(() => {});
    expect(texts()[1]).toContain("无法私信你");
  });
});

describe("Teams' own thumbs", () => {
  const buttons = ["up", "down"].map((rating) => ({ label: rating, value: `rate.t1.${rating}`, style: "quiet" }));

  it.each([
    ["a reply", undefined, {}],
    ["a post in a channel", inChannel, { turn: undefined }],
    ["a targeted message", inChannel, { private: true }],
    ["the end of a stream", undefined, { draft: "Counting" }],
  ])("stand for the buttons under %s, whichever process sent it", async (_, where, { draft, ...fields }) => {
    const { teams, adapter, newAdapter, bo, received, reply } = await asked(where);
    const sender = await newAdapter();
    if ("turn" in fields) fields.address = await adapter.locate({ channel: teams.ids.channel });
    if (draft) await sender.draft(reply(draft));
    await sender.send(reply("12 days", { buttons, ...fields }));
    const [message] = teams.messages;
    expect(JSON.stringify(message.raw)).not.toContain("rate.");
    for (const thumb of message.buttons) await teams.press(bo, thumb);
    expect(received.slice(1).map(({ content }) => content.value)).toEqual(["rate.t1.up", "rate.t1.down"]);
  });
});

it("names each message as a quotation of it, or a reply in its thread, will", async () => {
  const { teams, adapter, bo, received, reply } = await asked();
  const inChat = await adapter.send(reply("Disk full"));
  const posted = await adapter.send(
    reply("CPU high", { address: await adapter.locate({ channel: teams.ids.channel }) }),
  );
  for (const threadOf of teams.messages) await teams.say(bo, "ack", { place: { threadOf } });
  await teams.say(bo, "ack", { quoting: teams.messages[0], activity: { entities: [] } });
  await teams.say(bo, "ack", { quoting: teams.messages[0], activity: { attachments: [] } });
  await teams.say(bo, "ack", inChannel);
  expect(inChat).not.toEqual(posted);
  expect(received.slice(1).map(({ content, repliesTo }) => [content.text, repliesTo])).toEqual(
    [inChat, posted, inChat, inChat, {}].map(({ repliesTo }) => ["ack", repliesTo]),
  );
});

describe("a draft", () => {
  it("streams the latest report in a personal chat, until the reply takes its place", async () => {
    const { teams, adapter, reply, texts } = await asked();
    await adapter.draft(reply(""));
    expect([teams.showedWorking, texts()]).toEqual([true, []]);
    await adapter.draft(reply("Checking stock"));
    expect(texts()).toEqual(["Checking stock"]);
    await adapter.draft(reply(`Checking stock\n\n${"語".repeat(1000)}`));
    expect(texts()).toEqual([expect.stringMatching(/^語+…$/)]);
    await adapter.send(reply("12 left"));
    await adapter.send(reply("and more"));
    expect([texts(), teams.violations]).toEqual([["12 left", "and more"], []]);
  });

  it("ends as a card alone, which can be replaced like any other", async () => {
    const { teams, adapter, clock, reply, texts } = await asked();
    await adapter.draft(reply("Checking stock"));
    const answer = reply("|Item|Left|\n|-|-|\n|Ink|12|", { replaceableUntil: clock.now() + DAY });
    await adapter.send(answer);
    expect(texts()).toEqual(["Item | Left\nInk | 12"]);
    await adapter.replace(reply("Ordered", { replaces: answer.id }));
    expect([texts(), teams.violations]).toEqual([["Ordered"], []]);
  });

  it("is only a typing indicator where others read along", async () => {
    const { teams, adapter, reply } = await asked(inChannel);
    await adapter.draft(reply("Reading your payslip"));
    expect(teams).toMatchObject({ showedWorking: true, messages: [], violations: [] });
  });

  it.each([[[]], [["Checking stock\n\nCounting"]]])("loses no reply when Teams ends the stream", async (later) => {
    const { teams, adapter, reply, texts } = await asked();
    await adapter.draft(reply("Checking stock"));
    expect(texts()).toEqual(["Checking stock"]);
    teams.expireStreams();
    for (const markdown of later) await adapter.draft(reply(markdown));
    await adapter.send(reply("12 left"));
    expect(texts()).toEqual(["12 left"]);
  });

  it.each(["drop-after-storing", "server-error"])("becomes one reply after %s", async (failure) => {
    const { teams, adapter, reply, texts } = await asked();
    await adapter.draft(reply("Booking"));
    teams.failNext(failure);
    await expect(adapter.send(reply("Room booked"))).rejects.toThrow();
    await adapter.send(reply("Room booked", { attempts: 1 }));
    expect(texts()).toEqual(["Room booked"]);
  });
});
