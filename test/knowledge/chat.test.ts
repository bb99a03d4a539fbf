import { parseMarkdown } from "@skillway/core";
import { describe, expect, it } from "vitest";
import { botWithHandbook, expenses, HANDBOOK } from "./support.ts";

/** Gives each text a direction of its own, so meaning adds nothing. */
function countingEmbedder() {
  const texts: string[] = [];
  const embed = async (some) => some.map((text) => new Float32Array(512).fill(1, texts.push(text), texts.length + 1));
  return { id: "counting", embed, texts };
}

describe("a question", () => {
  it("goes to the documents with no examples written, and a request to its skill", async () => {
    const { ada } = await botWithHandbook({ skills: [expenses] });
    expect(await ada.say("What is the expense policy?")).toContain("expenses.md › Expense policy");
    expect(await ada.say("show my expenses")).toBe("Your expenses.");
    expect(await ada.say("have my expenses been reimbursed?")).not.toContain("expenses.md");
    expect(await ada.say("cancel the economy class flights")).toContain("I can't help");
  });

  it("stays with a skill to which it gives a date", async () => {
    const input = [{ name: "day", type: "string", format: "date" }];
    const { ada, publishDocuments } = await botWithHandbook({ skills: [{ ...expenses, input }] });
    await publishDocuments({ "a.md": "Expense claims that came in yesterday are paid today." }, { version: "1.1.0" });
    expect(await ada.say("which expense claims came in yesterday?")).not.toContain("a.md");
    expect(await ada.say("can I list my expense claims that came in yesterday?")).not.toContain("a.md");
  });

  it("about how things stand now isn't answered from a document that has its words", async () => {
    const { ada, publishDocuments } = await botWithHandbook();
    const documents = { "a.md": "New days that are left lapse in March.", "b.md": "年假还剩几天都会作废。" };
    await publishDocuments(documents, { version: "1.1.0" });
    for (const text of ["any news?", "how many days do I have left?", "我的年假还剩几天？"])
      expect(await ada.say(text)).not.toContain(".md");
    expect(await ada.say("when do the days that are left lapse?")).toContain("a.md");
  });

  it("about what has happened to the asker isn't answered from a document, though no skill fits", async () => {
    const { ada, publishDocuments } = await botWithHandbook();
    const documents = {
      "a.md": "A claim that has been approved is paid on Friday.",
      "b.md": "报销批准了就在周五到账。",
    };
    await publishDocuments(documents, { version: "1.1.0" });
    for (const text of [
      "has my claim been approved?",
      "hi, was my claim paid on Friday",
      "has Jo approved my claim?",
      "have I been paid for the approved claim?",
      "我的报销批准了吗？",
    ])
      expect(await ada.say(text), text).not.toContain(".md");
    expect(await ada.say("when is my approved claim paid?")).toContain("a.md");
  });

  it("that finds nothing isn't told to try the same documents", async () => {
    const { ada } = await botWithHandbook();
    expect(await ada.say("is there a canteen?")).toBe("I found no good passage on that in **handbook**.");
  });

  it("isn't taken for a filter on the rows of the last result", async () => {
    const rows = [
      { id: "E1", category: "flights", amount: 90 },
      { id: "E2", category: "meals", amount: 20 },
    ];
    const { ada } = await botWithHandbook({ skills: [{ ...expenses, reply: "Two.", run: () => ({ rows }) }] });
    await ada.say("show my expenses");
    expect(await ada.say("which flights are in economy class?")).toContain("travel.md › Flights");
  });

  it("gets its sentence marked, and a link where there is a base URL", async () => {
    const { ada, publishDocuments } = await botWithHandbook();
    const documents = { "a b/(1).md": HANDBOOK["expenses.md"] };
    await publishDocuments(documents, { version: "1.1.0" }, { baseUrl: "https://example.com/hr/" });
    expect(await ada.say("when is a receipt required?")).toBe(
      "> Expenses are reimbursed if they are claimed within 60 days. **A receipt is required above 25 euros.**\n\n" +
        "[a b/(1).md › Expense policy](<https://example.com/hr/a%20b/(1).md#expense-policy>)",
    );
  });

  it("is answered in Chinese", async () => {
    const { ada } = await botWithHandbook();
    expect(await ada.say("年假可以结转几天？")).toContain("**未休的年假可以结转五天。**\n\n假期.md › 年假");
    expect(await ada.say("公司有食堂吗？")).toContain("没有找到合适的段落");
  });

  it("keeps its subject in a follow-up", async () => {
    const { ada } = await botWithHandbook({ skills: [expenses] });
    expect(await ada.say("what is the meal allowance in France?")).toContain("**44 euros**");
    expect(await ada.say("and in Germany?")).toMatch(/\| 44 euros \|.*\*\*32 euros\*\*/s);
    expect(await ada.say("and in Brazil?")).toBe("I found no good passage on that in **handbook**.");
    expect(await ada.say("what about dogs?")).toContain("Fridays");
    expect(await ada.say("and show my expenses")).toBe("Your expenses.");
  });

  it("is one of several requests, each of which is answered", async () => {
    const bot = await botWithHandbook({ skills: [expenses] });
    await bot.ada.say("show my expenses. Are dogs welcome? And what is the meal allowance in France?");
    await bot.pass(2000);
    expect(bot.ada.heard()).toMatch(/Your expenses.*Fridays.*44 euros/s);
  });

  it("is told of a name that the document lacks", async () => {
    const { ada } = await botWithHandbook();
    expect(await ada.say("are flights under six hours to Oslo in economy class?")).toContain("doesn't mention “Oslo”");
  });

  it("is pointed to the nearest heading when no passage is good, unless that is private (G11)", async () => {
    const { ada, publishDocuments } = await botWithHandbook();
    const [, suggested] = /no good passage.*“(.*Office: Dogs\?)”/.exec(await ada.say("may dogs bark loudly?")) ?? [];
    expect(await ada.say(suggested)).toContain("Fridays");
    await publishDocuments(HANDBOOK, { version: "2.0.0", private: true });
    expect(await ada.say("may dogs bark loudly?")).not.toContain("Office");
  });

  it("isn't offered by its title as something to try", async () => {
    const { ada } = await botWithHandbook();
    expect(await ada.say("is there a canteen?")).toBe("I found no good passage on that in **handbook**.");
    expect(await ada.say("order a pizza")).toMatch(/I can't help with that\. “Help” lists/);
  });

  it("shows under Uncovered as a gap if it finds nothing", async () => {
    const { ada, engine } = await botWithHandbook();
    expect(await ada.say("is there a canteen?")).toContain("I found no good passage");
    await ada.say("!handbook query=sabbatical");
    await ada.say("order a pizza");
    await ada.say("are dogs welcome?");
    const gaps = (await engine.uncovered()).requests.map(({ text, gapIn }) => [text, gapIn]);
    expect(Object.fromEntries(gaps)).toEqual({
      "is there a canteen?": ["handbook"],
      "!handbook query=sabbatical": ["handbook"],
      "order a pizza": [],
    });
  });

  it("is masked if it may have been meant for a sensitive skill (G9)", async () => {
    const input = [{ name: "pin", type: "string", "x-sensitive": true, required: true }];
    const unlock = { name: "unlock", description: "Unlocks a door", input, run: () => ({}) };
    const { ada, traces } = await botWithHandbook({ skills: [unlock] });
    await ada.say("!unlock");
    await ada.say("cancel");
    expect(await ada.say("are flights under six hours in economy class, 4711?")).toContain("travel.md");
    expect(JSON.stringify(await traces())).not.toContain("4711?");
  });
});

describe("a passage", () => {
  it("reaches nobody who may not use its skill, and moves nothing for them (G4)", async () => {
    const secret = { "cuts.md": "# Dogs\n\nDogs are banned from June. Redundancy pay is nine months." };
    const seen = [];
    for (const documents of [secret, { "cuts.md": "Nothing." }]) {
      const bot = await botWithHandbook();
      await bot.publishDocuments(documents, { name: "board", description: "Board papers", permissions: ["board"] });
      for (const text of ["what is the redundancy pay?", "are dogs banned?", "are dogs welcome?"])
        await bot.ada.say(text);
      const candidates = (await bot.traces()).map((trace) => trace.candidates);
      seen.push({ heard: bot.ada.heard(), candidates });
      const answer = await bot.person("eve", { permissions: ["board"] }).say("what is the redundancy pay?");
      expect(answer.includes("nine months")).toBe(documents === secret);
    }
    expect(seen[0]).toEqual(seen[1]);
    expect(JSON.stringify(seen)).not.toMatch(/board|June/i);
  });

  it("stays text (G7)", async () => {
    const { ada, publishDocuments } = await botWithHandbook();
    const markup = "```\nParking is [free](https://example.com) for *all* <b>guests</b>.\n# Parking\n```";
    await publishDocuments({ "[x](y).md": markup }, { version: "1.1.0" });
    const reply = await ada.say("is parking free for guests?");
    expect(reply).toContain("guests");
    expect(JSON.stringify(parseMarkdown(reply))).not.toMatch(/"type":"(link|emphasis|heading)"/);
  });

  it("is that of the version which the platform is pinned to", async () => {
    const { ada, publishDocuments, engine } = await botWithHandbook();
    await publishDocuments({ "office.md": "Dogs are welcome on Mondays." }, { version: "1.1.0" });
    expect(await ada.say("are dogs welcome?")).toContain("Mondays");
    await engine.registry.change("handbook", { action: "pin", platform: "slack", range: "1.0.0" }, { actor: "test" });
    expect(await ada.say("are dogs welcome?")).toContain("Fridays");
  });

  it("is embedded again only if it has changed", async () => {
    const embedder = countingEmbedder();
    const { engine, publishDocuments } = await botWithHandbook({ embedder });
    await engine.prepare();
    const before = embedder.texts.length;
    const edited = { ...HANDBOOK, "office.md": HANDBOOK["office.md"].replace("Fridays", "Mondays") };
    await publishDocuments(edited, { version: "1.1.0" });
    await engine.prepare();
    expect(embedder.texts.slice(before)).toEqual(["Office: Dogs\nDogs are welcome on Mondays."]);
  });

  it("is found by keywords while the embedding model is down", async () => {
    const { ada } = await botWithHandbook({ embedder: { id: "down", embed: () => Promise.reject(new Error("Down")) } });
    expect(await ada.say("are dogs welcome?")).toContain("Fridays");
  });

  it("can be summed up and cited by its id", async () => {
    const { ada, publishDocuments } = await botWithHandbook();
    await publishDocuments(HANDBOOK, { name: "points" }, { gives: "points" });
    await publishDocuments(HANDBOOK, { name: "cite" }, { gives: "citations" });
    expect(await ada.say("!points query=receipt")).toBe(
      "- A receipt is required above 25 euros. (expenses.md › Expense policy)",
    );
    expect(await ada.say("!cite passages=office.md:5")).toBe("1. office.md › Dogs");
    expect(await ada.say("!cite passages=office.md:6")).toContain("There is no passage office.md:6.");
  });
});

it("refuses a manifest that gives a knowledge skill an effect or parameters", async () => {
  const { publishDocuments } = await botWithHandbook();
  await expect(publishDocuments(HANDBOOK, { name: "a", effect: "write" })).rejects.toThrow("must be read");
  await expect(publishDocuments(HANDBOOK, { name: "a", input: [] })).rejects.toThrow("set by the knowledge runtime");
});
