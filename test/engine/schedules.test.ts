import { DAY, erasePerson, exportData, HOUR, importData, MINUTE, SECOND, silentLogger } from "@skillway/core";
import { openSqliteStore } from "@skillway/stores";
import { describe, expect, test } from "vitest";
import { botWith } from "./llm-support.ts";
import { digest, orders, restart, SKILLS } from "./schedule-skills.ts";
import { cluster, failure, MemoryAdapter, startBot } from "./support.ts";

const BERLIN = { timezone: "Europe/Berlin" };
const ran = (bot) => bot.calls.map(({ skill }) => skill);

/** Ada asks at 10:00 on Wednesday 10 March 2027 in Berlin, and says yes. */
async function scheduled(text, options = {}, { traits = {}, where = {} } = {}) {
  const bot = await startBot({ skills: SKILLS, ...options });
  const ada = bot.person("ada", { ...BERLIN, ...traits });
  const confirmation = await ada.say(text, where);
  const [, id] = /!unschedule (\w+)/.exec(await ada.say("yes", where)) ?? [];
  return { ...bot, ada, id, confirmation };
}

/** Ada asks, the server stops, and another starts `ms` later. */
async function afterDowntime(text, ms) {
  const start = cluster({ skills: SKILLS });
  const first = await start();
  const ada = first.person("ada", BERLIN);
  for (const said of [text, "yes"]) await ada.say(said);
  await first.engine.stop();
  await first.store.close();
  await first.clock.advance(ms);
  const second = await start();
  await second.pass(2 * SECOND);
  return { ...second, ada };
}

describe("a call for later", () => {
  test("is confirmed with its time in the person's zone, and made once, then, as them", async () => {
    const bot = await scheduled("restart payments at 10:05");
    expect(bot.confirmation).toMatch(/once, on Wed, Mar 10, 2027 10:05 \(Europe\/Berlin\).*Service: payments/s);
    await bot.pass(4 * MINUTE);
    expect(bot.calls).toEqual([]);
    await bot.pass(2 * MINUTE);
    expect(bot.calls).toMatchObject([{ skill: "restart", params: { service: "payments" }, caller: bot.ada.id }]);
    expect(bot.ada.replies().at(-1)?.markdown).toMatch(/as you scheduled.*Restarted payments/s);
    expect(await bot.ada.say("!schedules")).toContain("You have no schedules");
  });

  test("isn't made once the permission is gone", async () => {
    const skills = [{ ...restart, permissions: ["ops"] }];
    const bot = await scheduled("restart payments in 6 minutes", { skills }, { traits: { permissions: ["ops"] } });
    bot.adapter.accounts.set(bot.ada.id, { ...bot.ada.account, permissions: [] });
    await bot.pass(7 * MINUTE);
    expect(bot.calls).toEqual([]);
    expect(bot.ada.heard()).toContain("needs the permission ops");
  });

  test.each([
    ["refuses", () => Promise.reject(failure({ code: "FROZEN" })), "There is a freeze."],
    ["says something else", () => ({ summary: "Drops 900 sessions" }), "no longer what you confirmed"],
  ])("isn't made if its check then %s", async (_, later, told) => {
    let check = () => ({ summary: "Drops 3 sessions" });
    const skills = [{ ...restart, errors: { FROZEN: "There is a freeze." }, check: () => check() }];
    const bot = await scheduled("restart payments in 5 seconds", { skills });
    check = later;
    await bot.pass(6 * SECOND);
    expect(bot.calls).toEqual([]);
    expect(bot.ada.heard()).toContain(told);
  });

  test("asks for its approval when it is due, and both sides can list that", async () => {
    const bot = await scheduled("restart payments in 5 seconds", {
      skills: [{ ...restart, approval: { permission: "ok" } }],
    });
    const boss = bot.person("boss", { permissions: ["ok"] });
    expect(bot.confirmation).toContain("needs someone else's approval");
    expect(await boss.say("!approvals")).toBe("Nothing is waiting for your decision.");
    await bot.pass(6 * SECOND);

    const [, id] = /Restart\*\*, asked by ada: `!review (\w+)`/.exec(await boss.say("!approvals")) ?? [];
    const elsewhere = { address: bot.adapter.channel("C1", "9") };
    expect(await bot.ada.say("!jobs", elsewhere)).toContain(`waiting for approval (request ${id})`);
    expect(await bot.ada.say("!approvals")).toMatch(/Nothing is waiting for your decision.*Your own requests/s);
    expect(await bot.person("eve").say("!approvals")).not.toContain(id);
    expect(await boss.say("!jobs")).toBe("Nothing is running or waiting for you.");
    expect(await boss.say("approved")).toContain(`!approve ${id}`);
    expect(await bot.person("eve").say("approved")).toBe("Nothing is waiting for a yes.");
    for (const text of ["has Mia approved it yet?", "did my manager sign off on it"])
      expect(await bot.ada.say(text)).toContain(`waiting for approval`);
    expect(ran(bot)).toEqual([]);
    await boss.say(`!approve ${id}`);
    await bot.pass(SECOND);
    expect(ran(bot)).toEqual(["restart"]);
    expect(bot.ada.heard().match(/Restarted payments/g)).toHaveLength(1);
  });

  test("is asked about again if its time passes before the yes", async () => {
    const bot = await startBot({ skills: SKILLS });
    const ada = bot.person("ada", BERLIN);
    await ada.say("restart payments at 10:02");
    await bot.pass(4 * MINUTE);
    expect(await ada.say("yes")).toContain("That time has passed");
    expect(await ada.say("!schedules")).toContain("You have no schedules");
    expect(bot.calls).toEqual([]);
  });

  test("is made a little late after downtime, but a change isn't made hours late", async () => {
    expect(ran(await afterDowntime("restart payments in 5 minutes", 10 * MINUTE))).toEqual(["restart"]);
    const late = await afterDowntime("restart payments in 5 minutes", 3 * HOUR);
    expect(late.calls).toEqual([]);
    expect(late.ada.heard()).toContain("too late");
  });

  test("keeps to the version that was confirmed", async () => {
    const bot = await scheduled("restart payments in 5 seconds");
    await bot.publish({ ...restart, version: "2.0.0" });
    await bot.pass(6 * SECOND);
    expect(bot.calls).toMatchObject([{ version: "1.0.0" }]);
  });

  test("is refused to an anonymous visitor, and isn't made now instead", async () => {
    const bot = await startBot({ skills: [{ ...restart, audience: "everyone" }] });
    expect(await bot.person("guest", { standing: "anonymous" }).say("restart payments at 11pm")).toContain("signed in");
    expect(bot.calls).toEqual([]);
  });
});

describe("a read that repeats", () => {
  test("arrives at each of its times until its owner calls it off", async () => {
    const bot = await scheduled("send me the digest every 5 minutes");
    const { ada, id } = bot;
    expect(await ada.say("!schedules")).toContain(`\`${id}\` **Digest**: every 5 minutes`);
    expect(await bot.person("eve").say(`!unschedule ${id}`)).toContain("You have no schedule");
    await bot.pass(11 * MINUTE);
    expect(ada.heard().match(/All is well/g)).toHaveLength(2);
    expect(await ada.say(`!unschedule ${id?.toLowerCase()}`)).toContain("is called off");
    await bot.pass(6 * MINUTE);
    expect(bot.calls).toHaveLength(2);
  });

  test("arrives once after days of downtime, with that day's dates and its filter", async () => {
    const bot = await afterDowntime("every day at 9 send me the orders from yesterday over 2000", 4 * DAY);
    expect(bot.calls.map(({ params }) => params)).toEqual([{ start_date: "2027-03-13", end_date: "2027-03-13" }]);
    expect(bot.ada.replies().at(-1)?.markdown).toContain("1 of 2");
  });

  test("says so when its dates will never move", async () => {
    const { confirmation } = await scheduled("every day at 9 send me the orders from 2027-03-01 to 2027-03-05");
    expect(confirmation).toContain("Every run has the same start date and end date.");
  });

  test("stops short of a version that changes things", async () => {
    const bot = await scheduled("send me the digest every 5 minutes");
    await bot.publish({ ...digest, version: "2.0.0", effect: "write" });
    await bot.pass(6 * MINUTE);
    expect(bot.calls).toEqual([]);
    expect(bot.ada.heard()).toContain("only a read may repeat");
  });

  test("goes to the person directly if it is private, though they asked in a channel", async () => {
    const adapter = new MemoryAdapter();
    const where = { address: adapter.channel("C1", "1") };
    const bot = await scheduled(
      "send me the digest every 5 minutes",
      { adapter, skills: [{ ...digest, private: true }] },
      { where },
    );
    await bot.pass(6 * MINUTE);
    const showing = adapter.sent.filter(({ markdown }) => markdown.includes("All is well"));
    expect(showing.map(({ address }) => address.shared)).toEqual([false]);
    adapter.capabilities = { ...adapter.capabilities, privateReplies: false };
    expect(await bot.ada.say("!schedules", where)).not.toContain("Digest");
  });

  test("is refused with a sensitive value, and past the limit of 20", async () => {
    const locked = { ...orders, input: [{ name: "pin", "x-sensitive": true }] };
    const bot = await startBot({ skills: [digest, locked] });
    const ada = bot.person("ada");
    expect(await ada.say("send me the orders every day at 9")).toContain("sensitive value");
    for (let count = 0; count < 21; count++)
      for (const said of ["send me the digest every day at 9", "yes"]) await ada.say(said);
    expect(ada.heard().match(/Scheduled:/g)).toHaveLength(20);
    expect(ada.replies().at(-1)?.markdown).toContain("You already have 20 schedules");
  });

  test("moves with an export, and is erased with its person", async () => {
    const old = await scheduled("send me the digest every 5 minutes");
    const store = await openSqliteStore({ path: ":memory:", clock: old.clock, logger: silentLogger });
    await importData(store, exportData(old.store));
    await old.store.close();
    const bot = await startBot({ skills: SKILLS, store, clock: old.clock, adapter: old.adapter });
    await bot.pass(6 * MINUTE);
    expect(ran(bot)).toEqual(["digest"]);

    await erasePerson(store, old.ada.id);
    await bot.pass(6 * MINUTE);
    expect(ran(bot)).toEqual(["digest"]);
    for await (const line of exportData(store)) expect(line).not.toContain(old.ada.id);
  });
});

describe("with a model", () => {
  test("the model picks the call, and code reads the time and has it confirmed", async () => {
    const bot = await botWith(SKILLS, [{ restart: { service: "auth" } }]);
    expect(await bot.ada.say("bounce the login thing in 5 seconds")).toMatch(/once, on .*Service: auth/s);
    expect(await bot.ada.say("yes")).toContain("Scheduled");
    expect(bot.ran()).toEqual([]);
    await bot.pass(6 * SECOND);
    expect(bot.ran()).toEqual(["restart"]);
  });

  test("a second call of the model's is named as left out, and nothing runs now", async () => {
    const bot = await botWith(SKILLS, [{ digest: {}, report: {} }]);
    expect(await bot.ada.say("send me both summaries every day at 9")).toMatch(/every day at 09:00.*Weekly report/s);
    expect(bot.ran()).toEqual([]);
  });

  test("a time that is a parameter stays in the message", async () => {
    const bot = await botWith(SKILLS, [{ "book-room": { time: "23:00:00Z" } }, { _show: {} }]);
    await bot.ada.say("book a room at 11pm");
    expect(bot.ran()).toEqual(["book-room"]);
  });
});

test("a skill that is named as one of the commands keeps its name", async () => {
  const bot = await startBot({ skills: [{ name: "jobs", reply: "We are hiring.", run: () => ({}) }] });
  expect(await bot.person("ada").say("!jobs")).toBe("We are hiring.");
});

test("takes no day that a request excepts for the time to run it", async () => {
  const day = { type: "string", format: "date", required: true };
  const input = [
    { name: "start", ...day },
    { name: "end", ...day },
  ];
  const leave = { name: "leave", examples: ["book next week off"], effect: "write", input, run: () => "Booked" };
  const { person } = await startBot({ skills: [leave] });
  expect(await person("ann").say("book next week off except Wednesday")).toMatch(/except Wednesday.*Shall I go ahead/s);
});
