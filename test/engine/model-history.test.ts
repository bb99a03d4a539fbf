import { expect, test } from "vitest";
import { ticketList } from "./skills.ts";
import { startBot } from "./support.ts";

const TURNS = 9;
const DATES = { start_date: "2027-03-01", end_date: "2027-03-07" };

test("a history that is trimmed or interrupted never parts a tool call from its result", async () => {
  const requests = [];
  const call = (id, status) => ({ id, name: "ticket-list", arguments: JSON.stringify({ ...DATES, status }) });
  // Each turn begins with two calls, the first of them wrong. Every third turn, the model fails before it is put right.
  const model = {
    id: "test",
    async complete(messages) {
      const number = requests.push(messages);
      const isRetry = messages.at(-1).role === "tool";
      if (isRetry && number % 6 === 2) throw new Error("The model is down.");
      const calls = isRetry ? [call(`${number}`, "open")] : [call(`${number}a`, "lost"), call(`${number}b`, "open")];
      return { reply: { role: "assistant", text: "", calls }, tokens: 1 };
    },
  };
  const bot = await startBot({ skills: [ticketList], model, settings: { router: { llm: "always", steps: 1 } } });
  bot.adapter.capabilities.tokenBudget = 1200;
  const ada = bot.person("ada");
  for (let turn = 0; turn < TURNS; turn++) await ada.say(`show tickets for team ${turn}, ${"and so on ".repeat(20)}`);

  expect(requests).toHaveLength(2 * TURNS);
  for (const messages of requests) {
    expect(messages.map(({ role }) => role).join(" ")).toMatch(
      /^system( user assistant)* user( assistant tool tool)?$/,
    );
    const called = messages.flatMap(({ calls = [] }) => calls.map(({ id }) => id));
    expect(messages.flatMap(({ callId }) => callId ?? [])).toEqual(called);
  }
  const exchangesKept = requests.at(-2).filter(({ role }) => role === "assistant").length;
  expect(exchangesKept).toBeGreaterThan(0);
  expect(exchangesKept).toBeLessThan(4);
});
