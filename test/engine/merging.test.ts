import { LIMITS, MINUTE } from "@skillway/core";
import { describe, expect, test } from "vitest";
import { bookRoom, menu, office, ticketList } from "./skills.ts";
import { gate, startBot } from "./support.ts";

const LIST = "show tickets from last week";

async function start(options = {}) {
  const bot = await startBot({ skills: office, ...options });
  return { ...bot, ada: bot.person("ada"), ben: bot.person("ben") };
}

describe("merging", () => {
  test.each([
    ["a complete request waits for settle", [], LIST, 250],
    ["a valid answer waits for settle", ["show tickets"], "last week", 250],
    ["a request that would earn a question waits for quiet", [], "show tickets", 1500],
    ["a request that would be declined waits for quiet", [], "tell me a joke", 1500],
    ["an invalid answer waits for quiet", ["book the loft"], "31 February", 1500],
    ["a command doesn't wait, even to ask", [], "!ticket-list", 0],
  ])("%s", async (_, earlier, text, wait) => {
    const { ada, clock } = await start();
    for (const line of earlier) await ada.say(line);
    const sentAt = clock.now();
    await ada.say(text);
    expect(ada.replies().at(-1).createdAt - sentAt).toBe(wait);
  });

  test("a press doesn't wait", async () => {
    const { ada, clock } = await start();
    await ada.say("book a room");
    const pressedAt = clock.now();
    await ada.press("loft");
    expect(ada.replies().at(-1).createdAt).toBe(pressedAt);
  });

  test("three fragments 400 ms apart give one call and one reply, a quiet after the last", async () => {
    const { ada, pass, calls } = await start();
    for (const text of ["show tickets", "from last week", "only open ones"]) {
      await ada.post(text);
      await pass(400);
    }
    await pass(1099);
    expect(ada.replies()).toEqual([]);
    await pass(1);
    expect(ada.replies()).toHaveLength(1);
    expect(calls.map(({ params }) => params)).toEqual([
      { start_date: "2027-03-01", end_date: "2027-03-07", status: "open" },
    ]);
  });

  test("steady typing is answered at the ceiling, with every word in order", async () => {
    const { ada, pass, clock, traces } = await start();
    const words = Array.from({ length: 30 }, (_, index) => `word${index}`);
    const began = clock.now();
    for (const word of words) {
      await ada.post(word);
      await pass(600);
    }
    await pass(1500);
    expect(ada.replies()[0].createdAt - began).toBe(5000);
    expect((await traces()).reverse().flatMap(({ text }) => text.split("\n"))).toEqual(words);
  });

  test("a fragment that arrives while the turn is deciding joins it", async () => {
    const deciding = gate();
    const { ada, pass, calls } = await start({ skills: [{ ...ticketList, check: () => deciding.opened }] });
    await ada.post(LIST);
    await pass(500);
    await ada.post("only open ones");
    deciding.open();
    await pass(2000);
    expect(calls).toMatchObject([{ params: { status: "open" } }]);
    expect(ada.replies()).toHaveLength(1);
  });

  test("a fragment that arrives while the skill runs gets the next turn, and others needn't wait", async () => {
    const running = gate();
    const slow = { ...ticketList, run: () => running.opened };
    const { ada, ben, pass, calls } = await start({ skills: [slow, menu] });
    await ada.post(LIST);
    await pass(500);
    await ada.post("only open ones");
    expect(await ben.say("what's for lunch?")).toContain("Soup");
    await pass(1500);
    expect(calls).toHaveLength(2);
    running.open();
    await pass(100);
    expect(calls.at(-1).params).toMatchObject({ start_date: "2027-03-01", status: "open" });
    expect(ada.replies()).toHaveLength(2);
  });

  test.each([
    ["fragments", Array.from({ length: 130 }, () => "hm"), [100, 30]],
    ["characters", Array.from({ length: 3 }, () => "hmm ".repeat(4000)), [2, 1]],
  ])("a buffer full of %s is flushed at once, never trimmed", async (_, texts, turns) => {
    const { ada, pass, traces } = await start();
    for (const text of texts) await ada.post(text);
    await pass(50);
    expect(ada.replies()).toHaveLength(1);
    await pass(1500);
    expect((await traces()).reverse().map(({ fragments }) => fragments)).toEqual(turns);
  });

  test("a command flushes what came before it, and is no part of it", async () => {
    const { ada, pass } = await start();
    await ada.post("show tickets");
    await ada.post("!cancel");
    await pass(50);
    expect(ada.replies().map(({ markdown }) => markdown)).toEqual(["For which dates?", "Cancelled. Nothing was done."]);
  });

  test("the waits are settings", async () => {
    const { ada, clock } = await start({ settings: { merge: { settle: 0, quiet: "100ms" } } });
    const sentAt = clock.now();
    await ada.say("show tickets");
    expect(ada.replies()[0].createdAt - sentAt).toBe(100);
  });
});

describe("in channels", () => {
  const inThread = (adapter, thread, addressee = "bot") => ({ address: adapter.channel("C1", thread), addressee });
  const atTop = (adapter, opens, addressee = "bot") => ({ ...inThread(adapter, opens, addressee), topLevel: true });

  test("stays out of talk that isn't addressed to it", async () => {
    const { ada, ben, adapter } = await start();
    expect(await ada.post(LIST, atTop(adapter, "1", "nobody"))).toBe("ignored");
    await ada.say("show tickets", atTop(adapter, "2"));
    expect(await ada.post("last week", inThread(adapter, "2", "someone-else"))).toBe("ignored");
    expect(await ben.post("last week", inThread(adapter, "2", "nobody"))).toBe("ignored");
    expect(await ada.post("last week", atTop(adapter, "3", "nobody"))).toBe("ignored");
  });

  test.each([
    ["two skills", "what's for lunch?", ["ticket-list", "menu"], ["1", "2"]],
    ["one skill twice", "show tickets from yesterday", ["ticket-list", "ticket-list"], ["1", "2"]],
    ["one request in two parts", "only open ones", ["ticket-list"], ["1"]],
  ])("two mentions in a row for %s are answered as that", async (_, second, skills, threads) => {
    const { ada, adapter, pass, calls } = await start();
    await ada.post(LIST, atTop(adapter, "1"));
    await ada.post(second, atTop(adapter, "2"));
    await pass(2000);
    expect(calls.map(({ skill }) => skill)).toEqual(skills);
    expect(ada.replies().map(({ address }) => address.thread)).toEqual(threads);
  });

  test("the thread of its reply continues a top-level request, with no new mention", async () => {
    const { ada, adapter } = await start();
    await ada.say("show tickets", atTop(adapter, "1"));
    expect(await ada.say("last week", inThread(adapter, "1", "nobody"))).toContain("Printer jam");
    expect(await ada.say("and cancelled ones?", atTop(adapter, "2"))).toContain("Lost badge");
    expect(ada.replies().map(({ address }) => address.thread)).toEqual(["1", "1", "2"]);
  });

  test.each(["see you at the pub", "thanks", "!!! wow", "!play jazz"])("overhears %j in silence", async (text) => {
    const { ada, adapter, traces } = await start();
    await ada.say(LIST, inThread(adapter, "1"));
    expect(await ada.say(text, inThread(adapter, "1", "nobody"))).toBe("");
    expect(await traces()).toHaveLength(1);
  });

  test("in the open channel, an unaddressed yes counts only right after the question", async () => {
    const { ada, adapter, pass } = await start();
    await ada.say("book the loft for Monday", atTop(adapter, undefined));
    expect(await ada.say("yes", atTop(adapter, undefined, "nobody"))).toContain("Booked");
    await ada.say("book the cellar for Monday", atTop(adapter, undefined));
    await pass(2 * MINUTE);
    expect(await ada.say("yes", atTop(adapter, undefined, "nobody"))).toBe("");
  });

  test("two threads are two turns, each answered in its own", async () => {
    const { ada, adapter, pass } = await start();
    await ada.post("show tickets", inThread(adapter, "11"));
    await pass(200);
    await ada.post("cancel it", inThread(adapter, "22"));
    await pass(2000);
    expect(Object.fromEntries(ada.replies().map(({ address, markdown }) => [address.thread, markdown]))).toEqual({
      11: "For which dates?",
      22: "There is nothing to cancel.",
    });
  });

  test("a merged turn keeps the first fragment's mention and file", async () => {
    const { ada, adapter, pass } = await start();
    await ada.post("", { ...atTop(adapter, "1"), content: { kind: "text", text: "", files: ["receipt.png"] } });
    await pass(400);
    await ada.post("show tickets", atTop(adapter, "2", "nobody"));
    await pass(400);
    expect(await ada.say("from last week", atTop(adapter, "3", "nobody"))).toMatch(/receipt\.png.*Printer jam/s);
    expect(ada.replies()).toMatchObject([{ address: { thread: "1" } }]);
  });

  test("two people interleaving in a thread get their own answers, under their own permissions", async () => {
    const { ada, ben, adapter, pass, calls } = await start({
      skills: [ticketList, { ...bookRoom, permissions: ["rooms:book"] }],
      settings: { roles: { host: ["rooms:book"] }, members: { host: ["slack:T1:ada"] } },
    });
    const here = inThread(adapter, "1");
    for (const [who, text] of [
      [ada, "book the loft"],
      [ben, "show tickets"],
      [ada, "Monday"],
      [ben, "yesterday"],
    ]) {
      await who.post(text, here);
      await pass(200);
    }
    await pass(2000);
    expect(ada.replies()).toMatchObject([{ markdown: expect.stringContaining("Date: 2027-03-15") }]);
    expect(calls).toMatchObject([{ caller: ben.id, params: { start_date: "2027-03-09" } }]);
    expect(await ben.say("book the loft", here)).toContain("I can't help with that");
  });

  test("a private skill answers out of sight, or not at all", async () => {
    const { ada, adapter, calls } = await start({ skills: [{ ...menu, private: true }] });
    await ada.say("what's for lunch?", inThread(adapter, "1"));
    expect(ada.replies()).toMatchObject([{ private: true }]);
    adapter.capabilities.privateReplies = false;
    expect(await ada.say("what's for lunch?", inThread(adapter, "1"))).toContain("in a direct message");
    expect(calls).toHaveLength(1);
  });
});

describe("limits", () => {
  test("a message over the limit is refused at once; the limit counts characters", async () => {
    const { ada, pass } = await start();
    await ada.post("a".repeat(LIMITS.messageCharacters + 1));
    await pass(50);
    expect(ada.replies()).toMatchObject([{ markdown: expect.stringContaining("too long") }]);
    expect(await ada.say("😀".repeat(LIMITS.messageCharacters))).toContain("I can't help with that");
  });

  test("turns a minute are counted by caller, a merged turn once", async () => {
    const { ada, ben, pass } = await start({ settings: { limits: { turnsPerMinute: 2 } } });
    await ada.post("show tickets");
    await pass(400);
    expect(await ada.say("from last week")).toContain("Printer jam");
    expect(await ada.say("!menu")).toContain("Soup");
    expect(await ada.say("!menu")).toContain("more than 2 requests in a minute");
    expect(await ben.say("!menu")).toContain("Soup");
    await pass(MINUTE);
    expect(await ada.say("!menu")).toContain("Soup");
  });
});
