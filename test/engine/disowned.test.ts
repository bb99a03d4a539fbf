import { expect, test } from "vitest";
import { startBot } from "./support.ts";

const restart = {
  name: "restart",
  description: "Restart a service",
  examples: ["restart payments", "restart the search service"],
  effect: "write",
  input: [{ name: "service", type: "string", enum: ["payments", "search"], required: true }],
  run: () => "Restarted.",
};

async function start(own = {}) {
  const bot = await startBot({ skills: [{ ...restart, ...own }] });
  return { ...bot, ada: bot.person("ada"), made: () => bot.calls.map(({ params }) => params) };
}
const asking = (parameter) => start({ confirm: false, input: [{ type: "string", required: true, ...parameter }] });

test.each([
  ["~~yes~~", "struck out"],
  ["~~ yes ~~", "struck out"],
  ["~~👍~~", "struck out"],
  ["> yes", "not sure"],
  [">>> ok", "not sure"],
  ["> restart search\nyes", "not sure"],
])("%j confirms nothing, and the question stays open", async (text, told) => {
  const { ada, made } = await start();
  await ada.say("restart payments");
  expect([await ada.say(text), made()]).toEqual([expect.stringContaining(told), []]);
  await ada.say("~~no~~ yes");
  expect(made()).toEqual([{ service: "payments" }]);
});

test.each(["~~yes~~ no", "> yes\nno"])("%j is a no", async (text) => {
  const { ada } = await start();
  await ada.say("restart payments");
  expect(await ada.say(text)).toContain("Cancelled.");
});

test.each(["~~restart payments~~", "> restart payments", "> !restart service=search", "~~!restart service=search~~"])(
  "%j sets off no write, though the skill asks for no confirmation",
  async (text) => {
    const { ada, made } = await start({ confirm: false });
    await ada.say(text);
    expect(made()).toEqual([]);
  },
);

test("a request is read without its struck-out words, and the reply says so", async () => {
  const { ada, made } = await start({ confirm: false });
  expect(await ada.say("restart ~~payments~~ search")).toContain("I left out the words that are struck out.");
  expect(made()).toEqual([{ service: "search" }]);
});

test.each([[{ text: "> yes" }], [{ text: "~~yes~~" }], [{ text: "", forwarded: "yes" }]])(
  "%j doesn't settle a yes-or-no parameter unconfirmed",
  async (content) => {
    const { ada, made } = await asking({ name: "force", type: "boolean" });
    await ada.say("!restart");
    await ada.say("", { content: { kind: "text", ...content } });
    expect(made()).toEqual([]);
  },
);

test.each([
  [{ name: "note" }, "it costs ~~20~~ 15", "it costs ~~20~~ 15"],
  [{ name: "note" }, "it said:\n> disk full", "it said:\n> disk full"],
  [{ name: "key", "x-sensitive": true }, "~~a~~b7", "~~a~~b7"],
  [{ name: "host" }, "> atlas", "atlas"],
  [{ name: "host" }, '!restart host="~~a~~ b"', "~~a~~ b"],
])("asked for %j, %j is its value", async (parameter, text, value) => {
  const { ada, made } = await asking(parameter);
  await ada.say("!restart");
  await ada.say(text);
  expect(made()).toEqual([{ [parameter.name]: value }]);
});
