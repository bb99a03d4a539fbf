import { DAY, isTakenBack } from "@skillway/core";
import { expect, test } from "vitest";
import { startBot } from "./support.ts";

const skill = (name, fields) => ({
  name,
  audience: "signed-in",
  examples: [`open the ${name}`],
  run: () => ({}),
  ...fields,
});

async function start(...skills) {
  const bot = await startBot({ skills });
  async function suggested(name, traits) {
    await bot.engine.monitor.flush();
    const account = { id: `${bot.adapter.platform}:T1:${name}`, standing: "member", ...traits };
    bot.adapter.accounts.set(account.id, account);
    const contact = { account, address: bot.adapter.direct(account.id) };
    return (await bot.adapter.inbox.suggest(contact)).map(({ message }) => message);
  }
  return { ...bot, ada: bot.person("ada"), suggested };
}

test("the most asked for come first for two weeks, in the manifest's words, and only to those who may use them", async () => {
  const { ada, suggested, clock } = await start(
    skill("atlas"),
    skill("menu"),
    skill("payroll", { audience: "members" }),
  );
  for (const text of ["!payroll", "!payroll", "pls open the menu"]) await ada.say(text);
  expect(await suggested("bo")).toEqual(["open the payroll", "open the menu", "open the atlas"]);
  expect(await suggested("guest", { standing: "signed-in" })).toEqual(["open the menu", "open the atlas"]);

  const now = clock.now();
  clock.now = () => now + 13 * DAY;
  expect((await suggested("bo"))[0]).toBe("open the payroll");
  clock.now = () => now + 15 * DAY;
  expect((await suggested("bo"))[0]).toBe("open the atlas");
});

test("a change is offered once it is used, if it is confirmed first", async () => {
  const { ada, suggested } = await start(
    skill("gate", { effect: "write" }),
    skill("valve", { effect: "write", confirm: false }),
  );
  expect(await suggested("bo")).toEqual([]);
  for (const text of ["!gate", "yes", "!valve"]) await ada.say(text);
  expect(await suggested("bo")).toEqual(["open the gate"]);
});

test("an example that points at an earlier result opens no conversation, and its skill comes last", async () => {
  const { suggested } = await start(skill("cite", { examples: ["cite those", "cite chapter 3"] }), skill("menu"));
  expect(await suggested("bo")).toEqual(["open the menu", "cite chapter 3"]);
});

test.each(["help", "tell me a joke"])("nor is it offered in answer to %j", async (text) => {
  const { ada } = await start(skill("cite", { examples: ["cite those", "cite chapter 3"] }));
  expect(await ada.say(text)).toContain("“cite chapter 3”");
});

test("a skill with no other example is offered with one that has an it, but never a those", async () => {
  const { suggested } = await start(
    skill("rain", { examples: ["is it raining"] }),
    skill("tag", { examples: ["tag those"] }),
  );
  expect(await suggested("bo")).toEqual(["is it raining"]);
});

test.each([
  ["yes", "cancel", true],
  ["ok go ahead", "No, don't!", true],
  ["yes", "wait make it 5", true],
  ["yes", "cancel the purchase", true],
  ["yes", "!reset", true],
  ["好的", "取消", true],
  ...[
    ...["hold on", "hang on, dont flag it", "ugh wrong order", "undo", "scrap that", "my bad, wrong one", "cancle"],
    ...["5 not 50", "should be 5 keyboards", "let me check first", "can i still undo?", "why 50?", "等等", "算了吧"],
    ...["is it too late to cancel", "is that the right order?", "i need to check with my boss", "🛑", "ok wait"],
  ].map((later) => ["yes", later, true]),
  ["yes", "thanks", false],
  ["yes", "yes pls", false],
  ["yes", "!orders", false],
  ["yes", "whats low in stock", false],
  ["yes", "now show my orders", false],
  ["buy a desk", "cancel", false],
])("an undelivered %j followed by %j is taken back: %s", (said, later, expected) => {
  expect(isTakenBack(said, [later])).toBe(expected);
});
