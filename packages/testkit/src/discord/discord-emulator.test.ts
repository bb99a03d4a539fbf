import { expect, it, onTestFinished } from "vitest";
import { startDiscordEmulator, TestClock } from "../index.ts";

async function setUp(options = {}) {
  const clock = new TestClock();
  const discord = await startDiscordEmulator({ clock, ...options });
  onTestFinished(() => discord.close());
  async function call(path, body) {
    const headers = { authorization: `Bot ${discord.env.DISCORD_TOKEN}` };
    const url = `${discord.env.DISCORD_API_URL}/v10/channels/${discord.ids.channel}/${path}`;
    const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
    await response.arrayBuffer();
    return response.status;
  }
  return { discord, clock, call };
}

const row = (count, fields = {}) => ({
  type: 1,
  components: Array.from({ length: count }, (_, at) => ({
    type: 2,
    style: 2,
    label: "a",
    custom_id: `${at}`,
    ...fields,
  })),
});

it.each([
  ["long content", { content: "a".repeat(2001) }],
  ["no content", { content: " " }],
  ["a long nonce", { nonce: "n".repeat(26) }],
  ["six buttons in a row", { components: [row(6)] }],
  ["a long label", { components: [row(1, { label: "a".repeat(81) })] }],
  ["one custom_id twice", { components: [row(1), row(1)] }],
])("refuses %s, and notes the violation", async (_, fields) => {
  const { discord, call } = await setUp();
  expect(await call("messages", { content: "a", ...fields })).toBe(400);
  expect(discord).toMatchObject({ messages: [], violations: [expect.any(String)] });
});

it.each([
  ["messages", 5],
  ["typing", 50],
])("answers 429 to %s after %i calls, until time has passed", async (path, allowed) => {
  const { clock, call } = await setUp({ rateLimits: true });
  for (let made = 0; made < allowed; made++) expect(await call(path, { content: "a" })).toBeLessThan(300);
  expect(await call(path, { content: "a" })).toBe(429);
  await clock.advance(5000);
  expect(await call(path, { content: "a" })).toBeLessThan(300);
});

it("notices a ping, and markup that was left live", async () => {
  const { discord, call } = await setUp();
  await call("messages", { content: "@everyone *a*" });
  expect(discord.messages).toMatchObject([{ pinged: true, text: "[pill] a" }]);
});
