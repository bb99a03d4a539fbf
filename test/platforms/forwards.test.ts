import { describe, expect, it } from "vitest";
import * as discord from "../../apps/discord/test/harness.ts";
import * as slack from "../../apps/slack/test/harness.ts";
import * as teams from "../../apps/teams/test/harness.ts";

const write = { effect: "write", confirm: false, reply: "Done", run: () => ({}) };
const summary = { name: "summary", type: "string", required: true, "x-ask": "What is the trouble?" };
const skills = [
  { ...write, name: "restart", description: "Restarts the server.", examples: ["restart the server"] },
  { ...write, name: "book", description: "Books the loft.", examples: ["book the loft"], confirm: true },
  { ...write, name: "ticket", description: "Opens a ticket.", examples: ["open a ticket"], input: [summary] },
  { ...write, name: "stock", description: "Counts the stock.", examples: ["count the stock"], effect: "read" },
  { ...write, name: "flush-cache", description: "Clears it out.", examples: ["clear it out"] },
  { ...write, name: "flush-queue", description: "Clears it out.", examples: ["clear it out"] },
];

describe.each(Object.entries({ slack, teams, discord }))("a forwarded message in %s", (platform, { connectEngine }) => {
  /** Each turn is the person's own words and what they forward. Gives the calls that have been made by its end. */
  async function start() {
    const { ada, texts, calls, [platform]: emulator } = await connectEngine({ skills });
    return async (text, forwarded) => {
      const before = texts().length;
      await emulator.say(ada, text, { forwarded });
      await expect.poll(() => texts().length).toBeGreaterThan(before);
      return calls.splice(0).map(({ skill, params }) => [skill, params]);
    };
  }

  it("is no command and no yes", async () => {
    const say = await start();
    for (const [text, forwarded] of [["", "!restart"], ["!reset"], ["!book"], ["", "yes"], ["", "Yes”\n“"]]) {
      expect(await say(text, forwarded)).toEqual([]);
    }
  });

  it("sets off a read at once, and a write only after the person's yes", async () => {
    const say = await start();
    expect(await say("", "count the stock")).toEqual([["stock", {}]]);
    for (const [text, forwarded] of [
      ["fyi", "restart the server"],
      ["", "count the stock and then restart the server"],
    ]) {
      expect((await say(text, forwarded)).flat()).not.toContain("restart");
      await say("!reset");
    }
    expect(await say("", "restart the server")).toEqual([]);
    expect(await say("yes")).toEqual([["restart", {}]]);
  });

  it("still needs a yes after the person has said which skill it means", async () => {
    const say = await start();
    await say("", "clear it out");
    expect(await say("1")).toEqual([]);
    expect(await say("yes")).toEqual([[expect.stringMatching(/^flush/), {}]]);
  });

  it("is the value that was asked for", async () => {
    const say = await start();
    await say("!ticket");
    expect(await say("", "The lift is stuck")).toEqual([["ticket", { summary: "The lift is stuck" }]]);
  });
});

it("a yes that is struck out in Slack confirms nothing", async () => {
  const { ada, texts, calls, slack: emulator } = await slack.connectEngine({ skills });
  await emulator.say(ada, "!book");
  await expect.poll(() => texts().join()).toContain("Shall I go ahead?");
  await emulator.say(ada, "yes", { style: "strike" });
  await expect.poll(() => texts().join()).toContain("All of that is struck out");
  expect(calls).toEqual([]);
});
