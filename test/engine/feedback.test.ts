import { Reports } from "@skillway/core";
import { describe, expect, it } from "vitest";
import { startBot } from "./support.ts";

const actor = { actor: "test" };
const leave = {
  name: "leave",
  title: "Leave",
  description: "Shows holiday days left.",
  examples: ["how many holiday days do I have left"],
  run: () => 12,
};
const book = {
  name: "book",
  description: "Books holiday days.",
  examples: ["book holiday days"],
  effect: "write",
  run: () => null,
};

describe("thumbs", () => {
  async function ask() {
    const bot = await startBot({ skills: [leave, book] });
    const ada = bot.person("ada");
    await ada.say("!leave");
    const [up, down] = ada.replies()[0].buttons.map(({ value }) => ({ content: { kind: "press", value } }));
    async function counts() {
      await bot.engine.monitor.flush();
      const { total } = await new Reports(bot.engine.registry, bot.store, bot.clock).statistics({ range: "24h" });
      return [total.thumbsUp, total.thumbsDown];
    }
    return { bot, ada, up, down, counts };
  }

  it("count the asker's last press once, with no reply", async () => {
    const { ada, up, down, counts } = await ask();
    for (const thumb of [up, down]) await ada.post("", thumb);
    expect(await ada.say("", down)).toBe("");
    expect(await counts()).toEqual([0, 1]);
  });

  it("ignore anyone else", async () => {
    const { bot, up, counts } = await ask();
    await bot.person("bob").post("", up);
    expect(await counts()).toEqual([0, 0]);
  });

  it("aren't put under a question", async () => {
    const { ada } = await ask();
    await ada.say("!book");
    expect(ada.replies()[1].buttons.map(({ style }) => style)).toEqual(["primary", "default"]);
  });
});

describe.each([
  ["retire", "**Leave** was retired"],
  ["disable", "**Leave** is disabled"],
])("after %s", (action, told) => {
  async function without(skill) {
    const bot = await startBot({ skills: [skill, book] });
    await bot.engine.registry.change("leave", { action, platform: "default" }, actor);
    return bot.person("ada");
  }

  it("someone who asks for the skill is told so, and not given the next best", async () => {
    const ada = await without(leave);
    expect(await ada.say("how many holiday days do I have left")).toContain(told);
    expect(await ada.say("!leave")).toContain(told);
    expect(await ada.say("!help")).not.toContain("Leave");
    expect(await ada.say("book holiday days")).toContain("Shall I go ahead?");
  });

  it("someone who never could use it learns nothing of it", async () => {
    const ada = await without({ ...leave, permissions: ["hr"] });
    expect(await ada.say("!leave")).toContain("There is no skill named");
  });
});
