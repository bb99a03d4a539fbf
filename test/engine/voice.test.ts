import { parseSettings } from "@skillway/core";
import { expect, it } from "vitest";
import { startBot } from "./support.ts";

const book = {
  name: "book-room",
  title: "预订会议室",
  description: "预订会议室。Books a meeting room.",
  examples: ["帮我订一间会议室", "book a meeting room"],
  input: [{ name: "date", title: "日期", type: "string", format: "date", required: true }],
  effect: "write",
  run: () => null,
};

it("holds a dialogue in Chinese, through answers that have no language", async () => {
  const bot = await startBot({ skills: [book] });
  const lin = bot.person("lin");
  expect(await lin.say("帮我订一间会议室")).toBe("请提供日期。");
  expect(await lin.say("2027-03-12")).toContain("确认执行吗？");
  expect(await lin.say("不对，改成明天")).toContain("2027-03-11");
  expect(await lin.say("是的")).toBe("已完成。");
  expect(bot.calls).toMatchObject([{ params: { date: "2027-03-11" } }]);
});

it.each([
  ["zh-CN", "!cancel", "目前没有可取消的请求。"],
  ["zh-CN", "what can you do", "Here is what I can do"],
  ["en-GB", "你能做什么", "我可以为你做这些事"],
  ["en-GB", "book a meeting room for 张伟", "What is the"],
])("answers someone in %s who writes %j in the language that they use", async (locale, text, answer) => {
  const bot = await startBot({ skills: [book] });
  expect(await bot.person("lin", { locale }).say(text)).toContain(answer);
});

it("uses a project's own wordings and languages, and English for the rest", async () => {
  const phrases = { en: { reset: "Clean slate." }, de: { nothingToCancel: "Es gibt nichts abzubrechen." } };
  const jo = (await startBot({ settings: { phrases } })).person("jo", { locale: "de-AT" });
  expect([await jo.say("!cancel"), await jo.say("!reset")]).toEqual(["Es gibt nichts abzubrechen.", "Clean slate."]);
});

it.each([
  ["phrases:\n  en:\n    helo: Hi", "skillway.yaml:3: phrases.en.helo"],
  ["phrases:\n  en:\n    help: '{% if %}'", "skillway.yaml:3: phrases.en.help"],
])("refuses the phrases %j, naming the line", (text, cause) => {
  expect(() => parseSettings(text)).toThrow(cause);
});

it.each([
  [{ title: "People affected" }, "“People affected” must be at least 1. What should I put for “People affected”?"],
  [{ title: "How many?" }, "“How many?” must be at least 1."],
  [{ title: "head count" }, "The head count must be at least 1. What is the head count?"],
  [{}, "The count must be at least 1. What is the count?"],
])("makes a sentence of the label of a parameter with %j", async (own, said) => {
  const input = [{ name: "count", type: "integer", minimum: 1, required: true, ...own }];
  const bot = await startBot({ skills: [{ name: "report", input, run: () => null }] });
  expect(await bot.person("ada").say("!report count=0")).toContain(said);
});
