// The bot doesn't act as if it had understood what it hasn't (G10).
import { DirectLine } from "@skillway/core";
import { describe, expect, test } from "vitest";
import { bookRoom, office } from "./skills.ts";
import { cluster, gate, startBot } from "./support.ts";

const restart = {
  name: "restart",
  title: "Restart a service",
  description: "Restarts a service.",
  examples: ["restart payments", "restart the search service"],
  effect: "write",
  confirm: false,
  input: [
    { name: "service", enum: ["payments", "search"], required: true },
    { name: "environment", enum: ["prod", "staging"], default: "staging" },
  ],
  reply: "Restarted {{ params.service }}.",
  run: () => null,
};

async function start(skills = [...office, restart]) {
  const bot = await startBot({ skills });
  const ada = bot.person("ada");
  /** Waits for the answers to all of a message's requests. */
  async function say(text) {
    const before = ada.replies().length;
    await ada.say(text);
    await bot.pass(100);
    return ada
      .replies()
      .slice(before)
      .map(({ markdown }) => markdown)
      .join("\n\n");
  }
  return { ...bot, ada, say, called: () => bot.calls.map(({ skill }) => skill) };
}

describe("a part that nothing takes", () => {
  test("opens a read's reply, and a follow-up's", async () => {
    const { say } = await start();
    expect(await say("canteen menu for tomorrow in Lisbon")).toMatch(
      /^I couldn't apply “in Lisbon”.*Soup on 2027-03-11/s,
    );
    expect(await say("and Friday?")).toMatch(/^I couldn't apply “in Lisbon”.*Soup on 2027-03-12/s);
  });

  test("is named in a confirmation, even of a write that asks for none", async () => {
    const { say, called } = await start();
    expect(await say("restart payments in prod in Frankfurt")).toMatch(
      /I can't apply\*\* “in Frankfurt”.*Shall I go ahead/s,
    );
    expect(called()).toEqual([]);
    expect(await say("yes")).toBe("Restarted payments.");
    expect(await say("restart search")).toBe("Restarted search.");
  });

  test("is still named after a question", async () => {
    const { say } = await start();
    await say("restart in Frankfurt");
    expect(await say("payments")).toContain("“in Frankfurt”");
  });
});

describe("a confirmation", () => {
  test("shows defaults, and rows by their labels", async () => {
    const { say } = await start([...office, { ...restart, confirm: true }]);
    expect(await say("restart payments")).toContain("- Environment: staging");
    await say("no");
    await say("show open tickets from last week");
    expect(await say("escalate those")).toContain("  - T-101 (Printer jam, open)\n  - T-103 (New laptop, open)");
  });

  test("labels a row only with what the list showed of it", async () => {
    const reply = "{% for row in output.tickets %}{{ row.id }}: {{ row.subject }} {% endfor %}";
    const { say } = await start(office.map((skill) => (skill.name === "ticket-list" ? { ...skill, reply } : skill)));
    await say("show tickets from last week");
    expect(await say("escalate the first one")).toContain("T-101 (Printer jam)\n");
  });

  test.each([
    "是的，请执行",
    "ja bitte",
    "oui",
    "sí",
    "да",
    "はい",
    "yep, do it!",
    "ok sounds good",
    "👍🏽",
    "yes yes yes",
  ])("takes “%s” for a yes", async (text) => {
    const { say, called } = await start();
    await say("book the loft for Friday");
    await say(text);
    expect(called()).toEqual(["book-room"]);
  });

  test.each(["nein", "non merci", "нет", "いいえ", "不要了"])("takes “%s” for a no", async (text) => {
    const { say, called } = await start();
    await say("book the loft for Friday");
    await say(text);
    await say("yes");
    expect(called()).toEqual([]);
  });

  test("lets no half-understood yes start another write", async () => {
    const { say, called } = await start();
    await say("book the loft for Friday");
    expect(await say("yes restart payments if need be")).toMatch(/not sure whether that is a yes.*Book a room/s);
    expect(called()).toEqual([]);
  });

  test("says what becomes of it when another write is asked for", async () => {
    const { say } = await start();
    await say("book the loft for Friday");
    expect(await say("book the garden room for Monday")).toMatch(
      /^This replaces your earlier request for \*\*Book a room/,
    );
    expect(await say("escalate T-101")).toMatch(/^\*\*Book a room\*\* has not been carried out/);
  });

  test("is put again when check no longer says what the person agreed to", async () => {
    let price = 80;
    const { say, called } = await start([{ ...bookRoom, check: () => ({ summary: `It costs $${price}` }) }]);
    await say("book the loft for Friday");
    price = 800;
    expect(await say("yes")).toMatch(/Something has changed.*It costs \$800/s);
    expect(called()).toEqual([]);
    await say("yes");
    expect(called()).toEqual(["book-room"]);
  });
});

describe("several requests in a message", () => {
  const BOTH = "book the loft for Friday, then show me the canteen menu for tomorrow";

  test("are served in order, and a later one waits for the first one's question", async () => {
    const { say, called } = await start();
    expect(await say(BOTH)).toMatch(
      /Shall I go ahead.*After this I'll get to “show me the canteen menu for tomorrow”/s,
    );
    expect(await say("yes")).toMatch(/^Booked the loft.*Soup on 2027-03-11/s);
    expect(called()).toEqual(["book-room", "menu"]);
  });

  test("change nothing unasked once the person has cancelled one", async () => {
    const { say, called } = await start();
    await say("book the loft for Friday, then restart payments");
    expect(await say("never mind")).toMatch(/^Cancelled.*Restart a service.*Shall I go ahead/s);
    expect(called()).toEqual([]);
  });

  test("come to a program as one answer", async () => {
    const { engine, store, pass } = await start();
    const line = new DirectLine("api", store.feeds);
    await engine.serve(line);
    const address = { platform: "api", tenant: "", channel: "c", shared: false };
    const content = { kind: "text", text: "restart payments and then show the canteen menu" };
    const [{ report }] = await Promise.all([
      line.converse({ id: "1", address, sender: { id: "api:1", standing: "member" }, content }),
      pass(200),
    ]);
    expect(report.calls.map(({ skill }) => skill)).toEqual(["restart", "menu"]);
  });

  test("outlast a crash in the first", async () => {
    const startOne = cluster({ skills: [...office, { ...restart, run: () => gate().opened }] });
    const first = await startOne();
    const ada = first.person("ada");
    await ada.post("restart payments and then show the canteen menu");
    await first.pass(500);
    await first.store.close();
    await (await startOne()).pass(15_000);
    expect(ada.heard()).toMatch(/outcome is unknown.*Soup/s);
  });

  test("past the fifth are named, and not served", async () => {
    const { say, calls } = await start();
    const days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
    const said = await say(days.map((day) => `Show the canteen menu for ${day}.`).join(" "));
    expect(said).toMatch(/up to 5 requests at a time.*“Show the canteen menu for Saturday/);
    expect(calls).toHaveLength(5);
  });
});

test.each(["is it done yet?", "any update?", "has the export finished?", "好了吗"])(
  "“%s” is answered from the jobs",
  async (text) => {
    const work = gate();
    const { say, pass, called } = await start([
      { name: "export", title: "Export", latency: "1m", run: () => work.opened },
    ]);
    await say("!export");
    expect(await say(text)).toMatch(/^\*\*Export\*\* (is still running|仍在进行)/);
    work.open();
    await pass(200);
    expect(await say(text)).toMatch(/^\*\*Export\*\* (is done|已完成)/);
    expect(called()).toEqual(["export"]);
  },
);

test("a decline is two lines, with things to try", async () => {
  const { say } = await start();
  expect(await say("what is the capital of Peru?")).toMatch(/^I can't help with that\.\nYou could try “[^\n]{10,200}$/);
});
