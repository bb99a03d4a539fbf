import { HOUR, Reports } from "@skillway/core";
import { openEmbedder } from "@skillway/models";
import { describe, expect, onTestFinished, test } from "vitest";
import { trace } from "../release/support.ts";
import { office } from "./skills.ts";
import { failure, gate, publishPlaybook, startBot } from "./support.ts";

const BOOK = "book the loft for Monday";
const balances = ["Card", "Leave"].map((kind) => ({
  name: `${kind.toLowerCase()}-balance`,
  title: `${kind} balance`,
  description: "Shows the balance of an account.",
  input: [{ name: "year", type: "integer" }],
  run: () => null,
}));
const payroll = {
  name: "payroll",
  description: "Runs the monthly payroll.",
  examples: ["run the payroll"],
  permissions: ["pay"],
  run: () => null,
};
const stock = {
  name: "stock",
  errors: { SOLD_OUT: "It is sold out." },
  run: () => Promise.reject(failure({ code: "SOLD_OUT" })),
};
const buy = { name: "buy", effect: "write", approval: { permission: "buy:approve" }, run: () => null };
const OUTCOMES = ["completed", "failed", "declined", "refused", "cancelled", "unfinished", "checked", "leftOut"];

async function start(lines = [], { skills = [], ...options } = {}) {
  const bot = await startBot({ skills: [...office, ...balances, payroll, stock, buy, ...skills], ...options });
  const ada = bot.person("ada", { name: "Ada Lovelace", email: "ada@example.com", timezone: "Asia/Tokyo" });
  for (const line of lines) await ada.say(line);
  async function figures(query = {}) {
    await bot.engine.monitor.flush();
    return (await new Reports(bot.engine.registry, bot.store, bot.clock).statistics({ range: "24h", ...query })).total;
  }
  /** The number of requests, with those of their figures that aren't 0. */
  async function outcomes(query = {}) {
    const total = await figures(query);
    return Object.fromEntries(["requests", ...OUTCOMES].flatMap((name) => (total[name] ? [[name, total[name]]] : [])));
  }
  return { ...bot, ada, figures, outcomes };
}

describe("a request counts once, with one outcome", () => {
  test.each([
    [[BOOK, "yes", BOOK, "yes", BOOK, "yes"], { requests: 3, completed: 3 }],
    [
      ["book a room", "help", "blorp", "the loft", "tomorrow", "ok thanks", "yes", "thanks"],
      { requests: 1, completed: 1 },
    ],
    [["book a room", "what's for lunch?", "the loft"], { requests: 2, completed: 1, unfinished: 1 }],
    [["book a room", "what's for lunch?", "the loft", "tomorrow", "no"], { requests: 2, completed: 1, cancelled: 1 }],
    [["book a room", "!reset", BOOK, "yes"], { requests: 2, completed: 1, unfinished: 1 }],
    [["balance for year 2026", "2"], { requests: 1, completed: 1, checked: 1 }],
    [["balance for year 2026", "cancel"], { requests: 1, cancelled: 1, checked: 1 }],
    [["balance for year 2026", "what's for lunch?"], { requests: 2, completed: 1, unfinished: 1, checked: 1 }],
    [["what's for lunch over $20"], { requests: 1, completed: 1, leftOut: 1 }],
    [["tell me a joke", "!payroll", "!stock"], { requests: 3, declined: 1, refused: 1, failed: 1 }],
    [["what's for lunch? and show tickets from last week"], { requests: 2, completed: 2 }],
  ])("%j", async (lines, expected) => {
    const { outcomes, pass } = await start(lines);
    await pass(500);
    expect(await outcomes()).toEqual(expected);
  });

  test.each([
    ["!approve", { requests: 1, completed: 1 }],
    ["!refuse", { requests: 1, refused: 1 }],
  ])("though it waits hours for %s", async (verb, expected) => {
    const { outcomes, engine, person, pass, clock, ada, traces } = await start(["!buy", "yes", "!reset"]);
    expect(await outcomes()).toEqual({ requests: 1, unfinished: 1 });
    await clock.advance(2 * HOUR);
    const meg = person("meg", { permissions: ["buy:approve"] });
    const [{ id }] = await engine.approvals.pending();
    expect(await meg.say(`!review ${id}`)).toContain("Ada");
    await meg.say(`${verb} ${id}`);
    await pass(500);
    expect([await outcomes(), await outcomes({ skill: "buy" })]).toEqual([expected, expected]);
    // Erasing Ada wouldn't reach what Meg was shown of her.
    expect(JSON.stringify((await traces()).filter(({ caller }) => caller !== ada.id))).not.toContain("Ada");
  });

  test("though it ends in the background, where its reply is traced too", async () => {
    const { open, opened } = gate();
    const slow = { name: "slow", reply: "At last.", run: () => opened };
    const { outcomes, pass, traces } = await start(["!slow"], { skills: [slow] });
    open();
    await pass(500);
    expect(await outcomes()).toEqual({ requests: 1, completed: 1 });
    expect((await traces())[0]).toMatchObject({ decision: "job", reply: expect.stringContaining("At last.") });
  });

  test("a program's too, if it is turned away", async () => {
    const { engine, outcomes } = await start();
    const execute = (skill) =>
      engine.execute({ skill, params: {}, platform: "api", account: { id: "api:1", standing: "member" } });
    await expect(execute("payroll")).rejects.toMatchObject({ code: "FORBIDDEN" });
    await expect(execute("trains")).rejects.toMatchObject({ code: "INVALID_PARAMS" });
    await execute("menu");
    expect(await outcomes()).toEqual({ requests: 3, completed: 1, refused: 2 });
  });
});

test("business errors are counted by code, and a playbook's runs by step", async () => {
  const bot = await start(["!stock"]);
  const steps = [
    { id: "look", skill: "menu" },
    { id: "order", skill: "stock", after: ["look"] },
    { id: "again", skill: "menu", after: ["order"] },
  ];
  await publishPlaybook(bot, { steps });
  for (const _ of [1, 2]) await bot.ada.say("!play");
  expect(await bot.figures({ skill: "stock" })).toMatchObject({ refusalsByCode: { SOLD_OUT: 3 }, faults: 0 });
  const ofSteps = { look: { done: 2 }, order: { failed: 2 }, again: { "not-run": 2 } };
  expect([(await bot.figures({ skill: "play" })).steps, (await bot.figures()).steps]).toEqual([ofSteps, {}]);
});

test("what no skill covers is kept apart from what is forbidden, left out or picked", async () => {
  const { engine } = await start([
    ...["2", "tell me a joke", "reset my password", "please reset the password", "password reset"],
    ...["run the payroll", "!payroll"],
    ...["what's for lunch over $20", "canteen menu over $2,000"],
    ...["balance for year 2026", "2", "my balance", "cancel"],
    ...["book a room", "blorp", "cancel"],
  ]);
  expect(await engine.uncovered()).toMatchObject({
    requests: [{ count: 3, callers: 1, wordings: { length: 3 } }, { text: "my balance" }, { text: "tell me a joke" }],
    forbidden: [{ skill: "payroll", count: 2, text: "run the payroll" }],
    leftOut: [{ skill: "menu", count: 2, wordings: [{ text: "over $2,000" }, { text: "over $20" }] }],
    picked: [{ skill: "leave-balance", text: "balance for year 2026" }],
  });
});

test("with the embedding model, requests that share no word are grouped, and those that share one need not be", async () => {
  const embedder = await openEmbedder();
  onTestFinished(() => embedder.close());
  const { engine, store, clock } = await startBot({ embedder });
  const resets = [
    ...["reset my password", "I forgot my password", "Password reset pls", "how do I change my password?"],
    ...["can't log in, need a new password", "my password expired", "forgot my login", "locked out of my account"],
  ];
  const others = ["tell me a joke", "Tell me a joke!", "reset the router", "帮我订餐", "今天股价多少"];
  for (const text of [...resets, ...others]) await store.traces.add(trace(clock, { outcome: "declined", text }));
  const { requests } = await engine.uncovered();
  expect(requests.map(({ count }) => count)).toEqual([8, 2, 1, 1, 1]);
  expect(requests[0].wordings.map(({ text }) => text).sort()).toEqual(resets.sort());
});

test("a stray wording neither splits a group nor names it", async () => {
  const embedder = await openEmbedder();
  onTestFinished(() => embedder.close());
  const { engine, store, clock } = await startBot({ embedder });
  const resets = ["cant remember my password", "how do i reset my windows password", "Password expired!!", "reset pwd"];
  for (const text of [...resets, "my login isnt working, can u reset it", "pw reset pls", "reset the printer"]) {
    await store.traces.add(trace(clock, { outcome: "declined", text }));
    await clock.advance(1000);
  }
  const { requests } = await engine.uncovered();
  expect(requests).toMatchObject([
    { count: 6, text: expect.stringMatching(/password|login/) },
    { text: "reset the printer" },
  ]);
});

describe("a trace", () => {
  test("has the reply, the person, their time zone, and the label that they pressed", async () => {
    const { ada, store } = await start([BOOK]);
    await ada.press("Yes");
    const [yes, first] = await store.traces.search({ person: "lovelace", limit: 9 });
    expect(yes).toMatchObject({
      ...{ text: expect.stringMatching(/^Yes/), reply: "Booked the loft for 2027-03-15.", timezone: "Asia/Tokyo" },
      request: { id: first.id },
    });
  });

  const secretive = { name: "tell", reply: "It is {{ output.code | upcase }}.", run: () => ({ code: "tiger" }) };
  test.each([
    ["is private", { private: true }, "!tell"],
    ["has a sensitive output", { output: { type: "object", properties: { code: { "x-sensitive": true } } } }, "!tell"],
    ["has a sensitive input", { input: [{ name: "word", "x-sensitive": true }] }, "!tell word=tiger"],
    [
      "gives away a variable",
      { execution: { env: ["KEY"] }, reply: "{{ output }}", run: () => "tiger_*_lily" },
      "!tell",
    ],
  ])("G9, G11: masks the reply of a skill that %s, be it a job or not", async (_, fields, text) => {
    for (const latency of ["1ms", "5s"]) {
      const skills = [{ ...secretive, ...fields, latency }];
      const { ada, traces, pass } = await start([text], { skills, env: { KEY: "tiger_*_lily" } });
      await pass(500);
      expect(ada.heard()).toMatch(/tiger/i);
      expect(JSON.stringify(await traces())).not.toMatch(/tiger/i);
    }
  });

  test("keeps no reply, name or left-out part where it is to keep no text", async () => {
    const { traces, outcomes } = await start(["what's for lunch over $20"], { settings: { traces: { text: false } } });
    expect(JSON.stringify(await traces())).not.toMatch(/Soup|Lovelace|example\.com|\$20/);
    expect(await outcomes()).toMatchObject({ leftOut: 1 });
  });
});
