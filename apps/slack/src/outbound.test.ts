import { describe, expect, it } from "vitest";
import { connect } from "../test/harness.ts";

async function asked(place = "channel", options = {}) {
  const parts = await connect(options);
  const said = await parts.slack.say(parts.ada, "hello", { place });
  return { ...parts, said };
}

it("answers in the question's thread with one call", async () => {
  const { slack, adapter, reply, said } = await asked();
  await adapter.send(reply("Hi"));
  expect(slack.messages).toMatchObject([{ text: "Hi", thread: said.thread, onlyFor: undefined }]);
  expect(slack.calls).toEqual(["auth.test", "chat.postMessage"]);
});

describe.each(["direct", "channel"])("after an uncertain send (%s)", (place) => {
  it.each(["drop-after-storing", "server-error"])("leaves one post after %s", async (failure) => {
    const { slack, adapter, reply } = await asked(place);
    await adapter.send(reply("Room booked"));
    const message = reply("Room booked");
    slack.failNext(failure);
    await expect(adapter.send(message)).rejects.not.toHaveProperty("retry");
    await adapter.send({ ...message, attempts: 1 });
    expect(slack.messages).toHaveLength(2);
  });

  it("finds the post behind a page of other messages", async () => {
    const { slack, adapter, reply } = await asked(place);
    const chatter = () => Promise.all(Array.from({ length: 200 }, () => adapter.send(reply("chatter"))));
    const message = reply("Room booked");
    if (place === "channel") await chatter();
    await adapter.send(message);
    if (place === "direct") await chatter();
    await adapter.send({ ...message, attempts: 1 });
    expect(slack.messages).toHaveLength(201);
  });
});

it("holds the whole channel's messages for as long as Slack asks", async () => {
  const { slack, adapter, reply, clock } = await asked("channel", { rateLimits: true });
  for (let sent = 0; sent < 5; sent++) await adapter.send(reply("burst"));
  await expect(adapter.send(reply("one too many"))).rejects.toMatchObject({ name: "DeliveryError", retry: 1000 });
  await clock.advance(400);
  await expect(adapter.send(reply("another"))).rejects.toMatchObject({ retry: 600 });
  await clock.advance(600);
  await adapter.send(reply("in time"));
  expect(slack.calls.filter((name) => name === "chat.postMessage")).toHaveLength(7);
});

it("gives up only on a refusal that would be repeated", async () => {
  const { slack, adapter, reply } = await asked();
  slack.failNext("permanent");
  await expect(adapter.send(reply("Hi"))).rejects.toMatchObject({ retry: "never", message: /is_archived/ });
  slack.refuseNext("chat.postMessage", "internal_error");
  await expect(adapter.send(reply("Hi"))).rejects.not.toHaveProperty("retry");
});

it("sends the words and buttons alone when Slack refuses the formatting", async () => {
  const { slack, adapter, reply } = await asked();
  slack.refuseNext("chat.postMessage", "invalid_blocks");
  await adapter.send(reply("|a|b|\n|-|-|\n|1|2|", { buttons: [{ label: "More", value: "1", style: "quiet" }] }));
  expect(slack.messages).toMatchObject([{ text: "a | b\n1 | 2", rows: [], buttons: [{ label: "More" }] }]);
});

describe("a private reply", () => {
  it("appears beside the question, for the asker alone", async () => {
    const { slack, adapter, reply, said, ada } = await asked();
    await adapter.send(reply("Secret", { private: true }));
    await slack.say(ada, "and?", { place: { threadOf: said } });
    await adapter.send(reply("Secret", { private: true }));
    expect(slack.messages).toMatchObject([
      { place: "channel", onlyFor: ada.id },
      { place: "thread", onlyFor: ada.id },
    ]);
  });

  it("goes to a direct message when the person has left the channel", async () => {
    const { slack, adapter, reply, ada } = await asked();
    slack.refuseNext("chat.postEphemeral", "user_not_in_channel");
    await adapter.send(reply("Secret", { private: true }));
    expect(slack.messages).toMatchObject([{ place: "direct", onlyFor: ada.id }]);
  });

  it("answers a slash command where the bot is no member, and directly once that has expired", async () => {
    const { slack, adapter, reply, clock, ada } = await connect();
    await slack.command(ada, "hello", "elsewhere");
    await adapter.send(reply("Now"));
    await clock.advance(31 * 60_000);
    await adapter.send(reply("Later"));
    expect(slack.messages).toMatchObject([
      { text: "Now", place: "channel", onlyFor: ada.id },
      { text: "Later", place: "direct", onlyFor: ada.id },
    ]);
  });
});

describe("in a channel that allows no threads", () => {
  it.each([0, 1])("posts the reply in the channel, once (%i earlier attempts)", async (attempts) => {
    const { slack, adapter, reply } = await asked("channel", { threads: false });
    const message = reply("Room booked");
    if (attempts > 0) await adapter.send(message);
    await adapter.send({ ...message, attempts });
    expect(slack.messages).toMatchObject([{ text: "Room booked", place: "channel" }]);
  });
});

it("answers the asker alone where the bot may not post", async () => {
  const { slack, adapter, reply, ada } = await asked();
  slack.refuseNext("chat.postMessage", "restricted_action_read_only_channel");
  await adapter.send(reply("Hi"));
  expect(slack.messages).toMatchObject([{ text: "Hi", onlyFor: ada.id }]);
});

it("puts two buttons for each of 50 rows under a message", async () => {
  const { slack, adapter, reply } = await asked();
  const buttons = Array.from({ length: 100 }, (_, row) => ({
    label: `Cancel ${row}`,
    value: `${row}`,
    style: "default",
  }));
  await adapter.send(reply("Requests", { buttons }));
  expect([slack.messages[0].buttons.length, slack.violations]).toEqual([100, []]);
});

it("posts a person's message anew sooner than wait for the limit on edits, but lets a channel's wait", async () => {
  const { slack, adapter, reply, clock } = await asked();
  const first = reply("Open", { replaceableUntil: clock.now() + 60_000 });
  await adapter.send(first);
  const closed = reply("Closed", { replaces: first.id });
  slack.refuseNext("chat.update", "ratelimited");
  await expect(adapter.replace({ ...closed, to: undefined })).rejects.toMatchObject({ retry: 60_000 });
  slack.refuseNext("chat.update", "ratelimited");
  await adapter.replace(closed);
  expect(slack.messages.map(({ text }) => text)).toEqual(["Open", "Closed"]);
});
