import { expect, test } from "vitest";
import { gate, MemoryAdapter, startBot } from "./support.ts";

async function start({ effect = "read", model = undefined, settings = {} } = {}) {
  const adapter = new MemoryAdapter();
  adapter.capabilities.stopButton = true;
  const { open, opened } = gate();
  const signals = [];
  const run = (_, { signal }) => signals.push(signal) && opened;
  const examples = ["count the stock"];
  const stock = { name: "stock", title: "Stock", examples, effect, confirm: false, reply: "Counted", run };
  const fleet = { name: "fleet", examples: ["list our vans"], reply: "Vans", run: () => null };
  const bot = await startBot({ adapter, model, settings, skills: [stock, fleet] });
  const ada = bot.person("ada");
  async function stop(person = ada) {
    await person.post("!cancel", { interrupts: true });
    await bot.pass(400);
  }
  return { ...bot, ada, stop, open, signals };
}

test("stop ends a read at once, and says so once", async () => {
  const { ada, pass, stop, signals } = await start();
  await ada.post("!stock");
  await pass(500);
  await stop();
  expect([ada.heard(), signals[0].aborted]).toEqual(["**Stock** was cancelled.", true]);
});

test("a change that has begun is seen through, and its result is told", async () => {
  const { ada, pass, stop, open, signals } = await start({ effect: "write" });
  await ada.post("!stock");
  await pass(500);
  await stop();
  open();
  await pass(500);
  expect([ada.heard(), signals[0].aborted]).toEqual(["Counted", false]);
});

test("stop while the model thinks runs nothing", async () => {
  const model = { id: "slow", complete: () => new Promise(() => {}) };
  const { ada, pass, stop, calls } = await start({ effect: "write", model, settings: { router: { llm: "always" } } });
  await ada.post("count the stock");
  await pass(2000);
  await stop();
  expect([ada.heard(), calls]).toEqual(["Cancelled. Nothing was done.", []]);
});

test("stop drops the message's further requests, and names them", async () => {
  const { ada, pass, stop, calls } = await start();
  await ada.post("count the stock and then list our vans");
  await pass(2000);
  await stop();
  await pass(1000);
  expect(calls.map(({ skill }) => skill)).toEqual(["stock"]);
  expect(ada.heard()).toContain("list our vans");
});

test("stop cancels a call that has gone into the background", async () => {
  const { ada, pass, stop } = await start();
  expect(await ada.say("!stock")).toContain("Working on it");
  await stop();
  await pass(1000);
  expect(ada.heard()).toContain("**Stock** was cancelled.");
});

test("someone else's stop, or one that comes too late, does nothing and gets no reply", async () => {
  const { ada, person, pass, stop, open, adapter } = await start();
  await ada.post("!stock");
  await pass(500);
  await stop(person("bo"));
  open();
  await pass(100);
  await stop();
  expect(adapter.sent.map(({ markdown }) => markdown)).toEqual(["Counted"]);
});
