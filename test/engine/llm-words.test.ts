import { describe, expect, test } from "vitest";
import { botWith, DONE, input, invoices, pay, stock } from "./llm-support.ts";
import { gate } from "./support.ts";

const A = { stock: { sku: "A" } };
const RAN = "\n\n_Ran: stock. Nothing was changed._";
const NOTHING_RAN = "\n\n_No skill ran for this reply._";

describe("a reply in the model's words", () => {
  test.each([
    [["We have 13,000 of A."], `We have 13,000 of A.${RAN}`],
    [["**Plenty**, <!here>:\n- [A](x)"], `Plenty, \\<!here\\>:\n- \\[A\\](x)${RAN}`],
    [[["Here it is.", { _show: { results: ["r1"] } }]], `Here it is.\n\nA: 13000 units${RAN}`],
    [["I have ordered more."], `I have ordered more.${RAN}`],
    [["That lasts six weeks.", "That lasts six weeks.", "It will last."], `It will last.${RAN}`],
    [['{"skill":"stock","output":{"units":13000}}', DONE], "A: 13000 units"],
    [[{ _calculate: { expression: "13000 / 3" } }, "Each gets 4,333.33."], `Each gets 4,333.33.${RAN}`],
  ])("of %j reaches the person as %j", async (later, expected) => {
    expect(await (await botWith([stock], [A, ...later])).ada.say("stock of A")).toBe(expected);
  });

  test("is marked as generated, which a skill's own reply is not", async () => {
    const { ada, adapter } = await botWith([stock], [A, "We have 13,000.", A, DONE]);
    for (const text of ["stock of A", "and again"]) await ada.say(text);
    expect(adapter.sent.map(({ generated }) => generated)).toEqual([true, undefined]);
  });

  test("gives way to the skill's own when it keeps inventing figures", async () => {
    const { ada, model } = await botWith([stock], [A, ...Array(3).fill("We have 14,000.")]);
    expect(await ada.say("stock of A")).toMatch(/^A: 13000 units/);
    expect(model.requests.at(-1).messages.at(-1).text).toContain("No result holds 14,000");
  });

  test("says that nothing ran, whatever it claims", async () => {
    const { ada, ran } = await botWith([pay], ["I have paid them."]);
    expect([await ada.say("settle up with everyone"), ran()]).toEqual([`I have paid them.${NOTHING_RAN}`, []]);
  });

  test("comes after code's own words for a write", async () => {
    const { ada } = await botWith([pay], [{ pay: { to: "X", amount: 5 } }, "Alles erledigt."]);
    expect(await ada.say("zahl X 5")).toBe("Paid X.\n\nAlles erledigt.\n\n_Ran: pay._");
  });

  test("leaves a sensitive result to code, which alone has seen it", async () => {
    const secret = { ...stock, output: input({ units: { "x-sensitive": true } }) };
    const { ada, model } = await botWith([secret], [A, "There you are."]);
    expect(await ada.say("stock of A")).toMatch(/^A: 13000 units/);
    expect(JSON.stringify(model.requests)).not.toContain("13000");
  });

  test("leaves an open question standing", async () => {
    const { ada } = await botWith([{ ...pay, confirm: true }], ["It goes out today."]);
    await ada.say("!pay to=X amount=5");
    expect(await ada.say("when would it arrive")).toMatch(/^It goes out today.*go ahead/s);
    expect(await ada.say("yes")).toBe("Paid X.");
  });

  test("is streamed only as far as it has been checked", async () => {
    const end = gate();
    const streaming = async ({ onText }) => {
      for (const text of ["We have 13,000. That", "We have 13,000. That lasts 6 weeks. So"]) onText(text);
      await end.opened;
      return "We have 13,000. That lasts 6 weeks. So relax.";
    };
    const { ada, adapter, pass } = await botWith([stock], [A, streaming, DONE]);
    await ada.post("stock of A");
    await pass(3000);
    expect(adapter.drafts.at(-1).markdown).toBe("We have 13,000.");
    end.open();
    await pass(500);
    expect(ada.heard()).toBe("A: 13000 units");
  });

  test("is not given for a result with `replies.wording: template`", async () => {
    const { ada } = await botWith([stock], [A, "We have 13,000."], { replies: { wording: "template" } });
    expect(await ada.say("stock of A")).toBe("A: 13000 units");
  });
});

describe("an answer that rests on no skill", () => {
  const skills = [stock, invoices].map((skill) => ({ ...skill, audience: "everyone" }));

  test.each([
    [undefined, "member", true],
    [undefined, "anonymous", false],
    ["everyone", "anonymous", true],
    ["never", "member", false],
  ])("with `replies.open` %s, for a %s: %s", async (open, standing, isGiven) => {
    const { person, traces } = await botWith(skills, ["Roses are red.", A, "We have 13,000."], { replies: { open } });
    const someone = person("sam", { standing });
    expect((await someone.say("write me a poem")).includes("Roses")).toBe(isGiven);
    expect((await traces())[0]).toMatchObject({ decider: "llm", outcome: isGiven ? "answered" : "declined" });
    expect(await someone.say("stock of A")).toContain("We have 13,000.");
  });

  test("isn't replaced by the local decider's guess", async () => {
    const { ada, ran, traces } = await botWith(
      [{ ...stock, input: input({}) }],
      [["I can't see the past.", { _none: {} }]],
    );
    expect(await ada.say("show the stock of a product last year")).toBe(`I can't see the past.${NOTHING_RAN}`);
    expect([ran(), (await traces())[0].outcome]).toEqual([[], "declined"]);
  });
});
