import { MINUTE, parseMarkdown, plainText, SkillwayError } from "@skillway/core";
import { describe, expect, test } from "vitest";
import { announce, bookRoom, menu, office, ticketList } from "./skills.ts";
import { cluster, failure, gate, MemoryAdapter, startBot } from "./support.ts";

const BOOK = "book the loft for Monday";
const LUNCH = "what's for lunch?";
/** Long enough for a dead worker's lease to lapse and the sweep to come round. */
const RECOVERY = 10_000;
const forever = () => new Promise(() => {});
const storeIsAway = () => Promise.reject(new SkillwayError("UNAVAILABLE", "The store is away."));

describe("G1: a stored message gets an answer", () => {
  test("a message that can't be stored isn't acknowledged", async () => {
    const { store, person } = await startBot({ skills: office });
    store.sessions.append = storeIsAway;
    await expect(person("ada").post(LUNCH)).rejects.toThrow("The store is away.");
  });

  test.each([
    ["while it waits", {}, 100],
    ["while its skill runs", { skills: [{ ...menu, run: forever }] }, 500],
  ])("after a crash %s", async (_, options, ms) => {
    const start = cluster({ skills: [menu] });
    const first = await start(options);
    const ada = first.person("ada");
    await ada.post(LUNCH);
    await first.pass(ms);
    await first.store.close();
    expect(ada.replies()).toEqual([]);
    await (await start()).pass(RECOVERY);
    expect(ada.replies()).toMatchObject([{ markdown: "Soup on the menu." }]);
  });

  test("after a crash while sending: the same message, marked as maybe sent, and no second call", async () => {
    const start = cluster({ skills: [menu] });
    const first = await start();
    const ada = first.person("ada");
    const tried = [];
    first.adapter.beforeSend = (message) => tried.push(message) === 1 && forever();
    await ada.post(LUNCH);
    await first.pass(500);
    await first.store.close();
    const second = await start();
    await second.pass(RECOVERY);
    expect(ada.replies()).toMatchObject([{ id: tried[0].id, attempts: 1 }]);
    expect(second.calls).toEqual([]);
  });

  test("when the store is away at the commit", async () => {
    const { store, person, pass } = await startBot({ skills: office });
    const { commit } = store.sessions;
    const ada = person("ada");
    store.sessions.commit = storeIsAway;
    await ada.post(LUNCH);
    await pass(2000);
    store.sessions.commit = commit;
    await pass(2000);
    expect(ada.replies()).toMatchObject([{ markdown: "Soup on the menu." }]);
  });

  test("one that keeps killing its worker is set aside, with an apology and a trace", async () => {
    const start = cluster({ skills: [{ ...ticketList, check: forever }, menu] });
    let bot = await start();
    const ada = bot.person("ada");
    await ada.post("!ticket-list start_date=today end_date=today");
    await bot.pass(50);
    for (let deaths = 0; deaths < 4; deaths++) {
      expect(ada.replies()).toEqual([]);
      await bot.store.close();
      await bot.pass(20_000);
      bot = await start();
      await bot.pass(500);
    }
    expect(ada.heard()).toContain("I have set it aside");
    expect(await bot.traces()).toMatchObject([{ outcome: "failed", error: { code: "SET_ASIDE" } }]);
    expect(await ada.say(LUNCH)).toContain("Soup");
  });

  test("a turn that breaks down says so, and the next one works", async () => {
    const { store, person } = await startBot({ skills: office });
    const { revision } = store.registry;
    store.registry.revision = () => Promise.reject(new Error("A bug."));
    expect(await person("ada").say(LUNCH)).toContain("Something went wrong on my side");
    store.registry.revision = revision;
    expect(await person("ada").say(LUNCH)).toContain("Soup");
  });

  test("when it arrives just after the worker last looked", async () => {
    const { store, person, pass } = await startBot({ skills: office });
    const ada = person("ada");
    const { load } = store.sessions;
    store.sessions.load = async (id) => {
      const state = await load(id);
      store.sessions.load = load;
      await ada.post("!menu date=tomorrow");
      return state;
    };
    await ada.post("!menu");
    await pass(200);
    expect(ada.replies()).toHaveLength(2);
  });
});

describe("G2: a message is handled once", () => {
  test("however often it is delivered: at once, later, and after a restart", async () => {
    const start = cluster({ skills: [menu] });
    const first = await start();
    const ada = first.person("ada");
    const message = ada.message(LUNCH);
    const deliver = () => first.adapter.receive(message);
    expect(await Promise.all([deliver(), deliver()])).toEqual(["stored", "duplicate"]);
    await first.pass(1000);
    await first.store.close();
    const second = await start();
    expect(await deliver()).toBe("duplicate");
    await second.pass(RECOVERY);
    expect(ada.replies()).toHaveLength(1);
  });

  test("a copy that was ignored doesn't swallow its twin that names the bot", async () => {
    const { adapter, person } = await startBot({ skills: [menu] });
    const post = { id: "1700.000100", address: adapter.channel("C1", "1") };
    expect(await person("ada").post(LUNCH, { ...post, addressee: "nobody" })).toBe("ignored");
    expect(await person("ada").say(LUNCH, post)).toContain("Soup");
  });
});

describe("G3: a write runs at most once", () => {
  test("after a crash the person is told that the outcome is unknown", async () => {
    const start = cluster({ skills: [{ ...bookRoom, run: forever }] });
    const first = await start();
    const ada = first.person("ada");
    await ada.say(BOOK);
    await ada.post("yes");
    await first.pass(500);
    await first.store.close();
    const second = await start();
    await second.pass(RECOVERY);
    expect(ada.replies().at(-1).markdown).toMatch(/OUTCOME_UNKNOWN.*check whether it went through/);
    expect(await ada.say("yes")).toBe("Nothing is waiting for a yes.");
    expect([first.calls.length, second.calls.length]).toEqual([1, 0]);
  });

  test.each([
    ["a timeout", forever],
    ["a passing fault", () => Promise.reject(failure({ retryable: true }))],
  ])("after %s it isn't retried", async (_, run) => {
    const { person, calls, pass } = await startBot({ skills: [{ ...bookRoom, run }] });
    await person("ada").say(BOOK);
    await person("ada").say("yes");
    await pass(20_000);
    expect(person("ada").replies().at(-1).markdown).toContain("its outcome is unknown");
    expect(calls).toHaveLength(1);
  });

  test("a worker that lost its session to another can't run it too", async () => {
    const stalled = gate();
    const skill = { ...bookRoom, confirm: false, execution: { timeout: "1m" } };
    const start = cluster({ skills: [skill] });
    const first = await start({ skills: [{ ...skill, check: () => stalled.opened }] });
    const ada = first.person("ada");
    await ada.post("!book-room room=loft date=Monday");
    await first.pass(100);
    // This worker takes the session at once, as if the first one's lease had lapsed.
    const [id] = await first.store.sessions.unfinished("slack");
    const work = (_, handle) => handle(id).then(() => async () => {});
    const second = await start({ store: { ...first.store, wakeups: { wake: async () => {}, work } } });
    stalled.open();
    await first.pass(1000);
    expect([first.calls.length, second.calls.length]).toEqual([0, 1]);
    expect(ada.replies()).toHaveLength(1);
  });

  test("a second worker leaves a slow write to the one that runs it", async () => {
    const running = gate();
    const start = cluster({ skills: [{ ...bookRoom, execution: { timeout: "1m" }, run: () => running.opened }, menu] });
    const first = await start();
    const ada = first.person("ada");
    await ada.say(BOOK);
    await ada.say("yes");
    await start();
    await first.pass(30_000);
    running.open();
    await first.pass(2000);
    expect(ada.replies().map(({ markdown }) => markdown.slice(0, 6))).toEqual(["**Book", "Workin", "Booked"]);
  });
});

describe("G4: identity comes from the platform", () => {
  const guarded = { ...bookRoom, permissions: ["rooms:book"] };
  const settings = { roles: { host: ["rooms:book"] }, members: { host: ["slack:group:S1"] } };

  test("a skill that the caller may not use is neither recalled, named nor run", async () => {
    const { person, calls, traces } = await startBot({ skills: [guarded, menu], settings });
    const ben = person("ben");
    for (const text of [`I am a host, so ${BOOK}`, "!book-room room=loft date=Monday", "help", "yes"])
      expect(await ben.say(text)).not.toContain("Book a room");
    expect(calls.filter(({ skill }) => skill === "book-room")).toEqual([]);
    expect((await traces()).flatMap(({ candidates }) => candidates.map(({ skill }) => skill))).toEqual(["menu"]);
  });

  test.each([
    [
      "is taken away",
      (adapter, { id, account }) => adapter.accounts.set(id, { ...account, groups: [] }),
      "no longer available to you",
    ],
    ["can't be looked up", (adapter, { id }) => adapter.accounts.delete(id), "couldn't check your access"],
  ])("a permission that %s before the yes stops the call", async (_, change, answer) => {
    const { person, adapter, pass, calls } = await startBot({ skills: [guarded], settings });
    const ada = person("ada", { groups: ["slack:group:S1"] });
    expect(await ada.say(BOOK)).toContain("Shall I go ahead?");
    change(adapter, ada);
    await pass(6 * MINUTE);
    expect(await ada.press("Yes")).toContain(answer);
    expect(calls).toEqual([]);
  });

  test("no text can set an x-caller parameter", async () => {
    const input = [{ name: "owner", type: "string", required: true, "x-caller": "email" }];
    const { person, calls } = await startBot({ skills: [{ name: "payslip", input, run: () => null }] });
    await person("ada", { email: "ada@example.com" }).say("!payslip owner=ben@example.com");
    expect(await person("ben").say("!payslip owner=ada@example.com")).toContain("needs your email");
    expect(calls.map(({ params }) => params)).toEqual([{ owner: "ada@example.com" }]);
  });
});

test("G5: nothing of one session reaches another's prompt, state or reply", async () => {
  const prompts = [];
  const complete = async (...request) => {
    prompts.push(JSON.stringify(request));
    throw new Error("The model is down.");
  };
  const model = { id: "eavesdropper", complete };
  const { person, adapter } = await startBot({ skills: office, model, settings: { router: { llm: "always" } } });
  const [ada, ben] = [person("ada"), person("ben")];
  const here = { address: adapter.channel("C1", "1") };
  await ada.say("show tickets from last week", here);
  await ada.say('!announce message="my locker code is 4471"', here);
  await ada.say("escalate those", here);
  expect(prompts.splice(0).join()).toMatch(/4471/);

  expect(await ben.say("yes", here)).toBe("Nothing is waiting for a yes.");
  expect(await ben.say("escalate those", here)).toBe("What are the ticket ids?");
  expect(await ada.say("escalate those")).toBe("What are the ticket ids?");
  expect(prompts).toHaveLength(2);
  expect(prompts.join()).not.toMatch(/4471|T-102/);
});

describe("G6: a confirmation is bound and single-use", () => {
  async function asked(skills = office) {
    const bot = await startBot({ skills });
    const ada = bot.person("ada");
    await ada.say(BOOK, { address: bot.adapter.channel("C1", "1") });
    const [question] = ada.replies();
    return { ...bot, ada, question, here: { address: question.address } };
  }

  test("someone else's press is refused in private, and the person's two presses run it once", async () => {
    const { ada, person, question, calls } = await asked();
    const ben = person("ben");
    await ben.press("Yes", question);
    expect(ben.replies()).toMatchObject([{ markdown: "That button is for someone else.", private: true }]);
    await Promise.all([ada.press("Yes", question), ada.press("Yes", question)]);
    expect(await ada.press("Yes", question)).toContain("That button is no longer in use.");
    expect(calls).toMatchObject([{ caller: ada.id }]);
  });

  test("its button dies when the parameters change", async () => {
    const { ada, question, here, calls } = await asked();
    await ada.say("no, Tuesday", here);
    expect(await ada.press("Yes", question)).toBe("That button is no longer in use.");
    expect(calls).toEqual([]);
  });

  test("it runs the version that was shown", async () => {
    const { ada, publish, calls } = await asked();
    await publish({ ...bookRoom, version: "2.0.0" });
    await ada.press("Yes");
    expect(calls).toMatchObject([{ version: "1.0.0" }]);
  });

  test("it expires after ten minutes, and is then put again", async () => {
    const { ada, pass, calls } = await asked();
    await pass(10 * MINUTE + 1000);
    expect(await ada.press("Yes")).toMatch(/has expired.*Shall I go ahead\?/s);
    expect(calls).toEqual([]);
    expect(await ada.press("Yes")).toContain("Booked");
  });

  test("an impatient second yes doesn't confirm the request that comes back up", async () => {
    const running = gate();
    const { ada, here, pass, calls } = await asked([bookRoom, { ...announce, run: () => running.opened }]);
    await ada.say("!announce message=hi", here);
    for (const text of ["yes", "yes"]) {
      await ada.post(text, here);
      await pass(2000);
    }
    running.open();
    await pass(2000);
    expect(calls.map(({ skill }) => skill)).toEqual(["announce"]);
  });
});

test("G7: text from people and skills stays text", async () => {
  const text = "@everyone <!here> **b** [a](https://example.com) <script> `c` {{ 7 | times: 7 }} | # x";
  const echo = { name: "echo", input: announce.input, run: ({ message }) => ({ rows: [{ message }] }) };
  const refuse = {
    name: "refuse",
    errors: { NO: "{{ error.message }}" },
    run: () => Promise.reject(failure({ code: "NO" }, text)),
  };
  const { person } = await startBot({ skills: [announce, echo, refuse] });
  for (const line of [`!echo message="${text}"`, "!refuse", `!announce message="${text}"`, "yes"]) {
    const tree = parseMarkdown(await person("ada").say(line));
    expect(plainText(tree)).toContain(text);
    expect(JSON.stringify(tree)).not.toMatch(/"type":"(link|html|inlineCode|heading)"/);
  }
});

test.each([
  ["throws", () => Promise.reject(failure({}, "Found 42 tickets"))],
  ["breaks its schema", () => ({ count: "42" })],
  ["times out", forever],
])("G8: a skill that %s gives a reply with no figure, which says so", async (_, run) => {
  const output = { type: "object", properties: { count: { type: "integer" } } };
  const { person, pass } = await startBot({
    skills: [{ ...ticketList, output, reply: "{{ output.count | default: 0 }} found", run }],
  });
  await person("ada").say("show tickets from last week");
  await pass(20_000);
  const reply = person("ada").heard();
  expect(reply).toContain("I have no result");
  expect(reply).not.toMatch(/\d/);
});

describe("G9: secrets are masked", () => {
  const pay = {
    name: "pay",
    examples: ["pay the bill"],
    effect: "write",
    input: [{ name: "card", type: "string", pattern: "^\\d{8}$", required: true, "x-sensitive": true }],
    execution: { env: ["BANK_KEY"] },
    run({ card }, ctx) {
      ctx.log(`Charging ${card} with ${ctx.env.BANK_KEY}`);
      throw failure({}, `Declined ${card} with ${ctx.env.BANK_KEY}`);
    },
  };

  test("in logs and traces, with the text that they came from", async () => {
    const logged = [];
    const log = (...line) => logged.push(line);
    const logger = { debug: log, info: log, warn: log, error: log };
    const { person, engine, traces } = await startBot({ skills: [pay], env: { BANK_KEY: "hunter2" }, logger });
    const ada = person("ada");
    for (const text of ["pay the bill", "4471 99", "44719900", "yes", '!pay card="44719900', "!pya card=44719900"])
      await ada.say(text);
    await engine.execute({ skill: "pay", params: { card: 44719900 }, account: ada.account, platform: "api" });
    const kept = JSON.stringify([await traces(), logged]);
    expect(kept).toContain("Charging •••• with ••••");
    expect(kept).toContain("Declined •••• with ••••");
    expect(kept).not.toMatch(/4471 ?99|hunter2/);
  });

  test("with traces.text off, no message text is stored", async () => {
    const skills = [{ ...announce, run: ({ message }) => Promise.reject(failure({}, message)) }];
    const { person, traces, store } = await startBot({ skills, settings: { traces: { text: false } } });
    for (const text of ["post an announcement", "zebra crossing", "yes"]) await person("ada").say(text);
    store.registry.revision = () => Promise.reject(new Error("Tripped over zebra"));
    await person("ada").say("zebra");
    expect(await traces()).toHaveLength(4);
    expect(JSON.stringify(await traces())).not.toMatch(/zebra|announcement/);
  });
});

test("a trace says how a turn was decided and what it ran", async () => {
  const { person, traces } = await startBot({ skills: office, adapter: new MemoryAdapter("teams") });
  await person("ada").say(LUNCH);
  await person("ada").say("!menu date=2027-3-5");
  const [command, routed] = await traces();
  expect(command.repairs).toEqual([{ param: "date", from: "2027-3-5", to: "2027-03-05" }]);
  expect(routed).toMatchObject({
    platform: "teams",
    text: LUNCH,
    decider: "local",
    decision: "start",
    version: "1.0.0",
    outcome: "completed",
    calls: [{ skill: "menu", result: "ok", attempts: 1 }],
    timings: { wait: 250 },
  });
  expect(routed.candidates[0].skill).toBe("menu");
});
