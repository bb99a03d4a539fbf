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

it.each(["channel", "group"])("answers privately in the personal chat when asked in a %s", async (place) => {
  const { teams, adapter, bo, reply } = await asked({ place, mention: true });
  await adapter.send(reply("4471", { private: true }));
  expect(teams.messages).toMatchObject([{ text: "4471", place: "direct", onlyFor: bo.id }]);
});

it("says so, and shows nothing, when a private answer can't be delivered", async () => {
  const { adapter, reply, texts } = await asked(inChannel, { unreachable: true });
  await expect(adapter.send(reply("4471", { private: true }))).rejects.toMatchObject({ retry: "never" });
  expect(texts()).toEqual([expect.stringMatching(/^My answer is private\D+$/)]);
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
