import { describe, expect, it } from "vitest";
import { connect } from "../test/harness.ts";

async function working(place, { traits, ...options } = {}) {
  const parts = await connect(options);
  const { slack, adapter, reply } = parts;
  await slack.say(slack.addPerson({ name: "Bo", ...traits }), "hello", { place });
  const state = () => [slack.working, ...slack.messages.map(({ text }) => text)];
  return {
    ...parts,
    draft: (markdown) => adapter.draft(reply(markdown)),
    send: (markdown, fields) => adapter.send(reply(markdown, fields)),
    /** Waits until this is in sight: whether the bot is shown at work, then its messages. */
    shows: (...expected) => expect.poll(state, { interval: 5 }).toEqual(expected),
  };
}

describe.each([
  ["direct", false],
  ["direct", true],
  ["channel", false],
  ["channel", true],
])("in a %s conversation (agent: %s)", (place, agent) => {
  const hasThread = agent || place === "channel";

  it("shows that it is working until the reply comes", async () => {
    const { slack, draft, send, shows } = await working(place, { agent });
    await draft("");
    await shows(true);
    await send("Done");
    await shows(false, "Done");
    expect(slack.calls).not.toContain("chat.update");
  });

  it("grows one message, which gives way to the reply", async () => {
    const { slack, draft, send, shows } = await working(place, { agent });
    for (const markdown of ["Checking", "Checking stock"]) {
      await draft(markdown);
      await shows(hasThread, markdown);
    }
    await send("Part one");
    await send("Part two");
    await shows(false, "Part one", "Part two");
    expect(slack.violations).toEqual([]);
  });

  it("pings nobody from a draft, however its text is cut", async () => {
    const { slack, draft, shows } = await working(place, { agent });
    await draft("Hi \\<");
    await shows(hasThread, "Hi <");
    await draft("Hi \\<!channel> <@U1000>");
    await expect.poll(() => slack.messages).toMatchObject([{ pinged: false, text: expect.stringContaining("U1000>") }]);
  });

  it("takes the draft away when the reply is given up, and when none comes", async () => {
    const { slack, clock, draft, send, shows } = await working(place, { agent });
    await draft("Checking");
    await shows(hasThread, "Checking");
    slack.failNext("permanent");
    await expect(send("Done")).rejects.toMatchObject({ retry: "never" });
    await shows(false);
    await draft("");
    await shows(true);
    await clock.advance(30_000);
    await shows(false);
  });
});

it.each([
  ["direct", "chat.update"],
  ["direct", "chat.delete"],
  ["channel", "agents.sessions.setStatus"],
  ["channel", "chat.startStream"],
  ["channel", "chat.appendStream"],
  ["channel", "chat.stopStream"],
])("answers in a %s conversation while %s hangs, and tidies up afterwards", async (place, method) => {
  const { slack, draft, send, shows } = await working(place, { agent: place === "channel" });
  const resume = slack.stall(method);
  await draft("Checking");
  if (!/setStatus|startStream/.test(method)) await expect.poll(() => slack.messages).toHaveLength(1);
  await draft("Checking stock");
  await send("Done");
  expect(slack.messages.at(-1).text).toBe("Done");
  resume();
  await shows(false, "Done");
});

it("answers a crowd within Slack's limits, and leaves no draft behind", async () => {
  const { slack, adapter, reply } = await connect({ rateLimits: true });
  const turns = [];
  for (let turn = 0; turn < 80; turn++) {
    await slack.say(slack.addPerson({ name: "Bo" }), "hello");
    turns.push(reply("Done", { turn: `${turn}` }));
    await adapter.draft({ ...turns[turn], markdown: "" });
  }
  await expect.poll(() => slack.working).toBe(true);
  await Promise.all(turns.map((message) => adapter.send(message)));
  await adapter.stop();
  expect([slack.messages.length, slack.working, slack.violations]).toEqual([80, false, []]);
});

it("tries again to take a draft away", async () => {
  const { slack, clock, draft, send, shows } = await working("direct");
  await draft("");
  await shows(true);
  slack.refuseNext("chat.delete", "ratelimited");
  await send("Done");
  await expect.poll(() => clock.advance(60_000).then(() => slack.working)).toBe(false);
  expect(slack.calls.filter((name) => name === "chat.delete")).toHaveLength(2);
});

it("carries on by editing when Slack ends a stream mid-answer", async () => {
  const { slack, draft, shows } = await working("channel", { agent: true });
  await draft("Checking stock");
  await shows(true, "Checking stock");
  slack.expireStreams();
  await draft("Checking stock in Leeds");
  await shows(true, "Checking stock in Leeds");
  expect(slack.calls).toContain("chat.update");
});

it.each([{ external: true }, { sibling: true }])("streams to someone of another workspace (%j)", async (traits) => {
  const { slack, draft, shows } = await working("channel", { traits, grid: "organisation" });
  await draft("Checking");
  await shows(true, "Checking");
  expect(slack.violations).toEqual([]);
});

it("leaves nothing public of a private reply's draft, where there is no status to be had", async () => {
  const { slack, draft, send, shows } = await working("channel");
  slack.refuseNext("assistant.threads.setStatus", "method_deprecated");
  await draft("");
  await shows(true);
  await send("Secret", { private: true });
  await shows(false, "Secret");
  expect(slack.messages[0].onlyFor).toBeDefined();
});
