import { expect, it } from "vitest";
import { connectEngine } from "./harness.ts";

const ping = { name: "ping", reply: "pong", run: () => ({}) };
const book = { name: "book", effect: "write", confirm: false, reply: "Room booked", run: () => ({}) };
const todo = {
  name: "todo",
  description: "Adds a todo.",
  examples: ["add a todo"],
  input: { type: "object", required: ["text"], properties: { text: { type: "string", "x-ask": "Which text?" } } },
  reply: "Added {{ params.text }}",
  run: () => ({}),
};
const mention = { place: "channel", mention: true };

/** All that a session has said, once it has answered what came before. */
async function settled({ discord, ada, texts }, options) {
  await discord.say(ada, "!ping", options);
  await expect.poll(() => texts().at(-1)).toBe("pong");
  return texts().slice(0, -1);
}

it("answers a repeated event once", async () => {
  const parts = await connectEngine({ skills: [book, ping] });
  await (await parts.discord.say(parts.ada, "!book")).redeliver();
  expect(await settled(parts)).toEqual(["Room booked"]);
});

it.each(["drop-after-storing", "server-error", "rate-limit"])(
  "keeps one reply, in order, after %s",
  async (failure) => {
    const parts = await connectEngine({ skills: [book, ping] });
    parts.discord.failNext(failure);
    await parts.discord.say(parts.ada, "!book", mention);
    expect(await settled(parts, mention)).toEqual(["Room booked"]);
  },
);

it("goes on to the next reply after a permanent failure", async () => {
  const parts = await connectEngine({ skills: [book, ping] });
  parts.discord.failNext("permanent");
  await parts.discord.say(parts.ada, "!book");
  expect(await settled(parts)).toEqual([]);
});

it("does nothing twice with two instances connected", async () => {
  const parts = await connectEngine({ skills: [{ ...book, confirm: true }, ping] });
  const { discord, ada, texts } = parts;
  const second = await parts.serve(await parts.addInstance(), parts.store);
  expect(discord.connections).toBe(2);
  await discord.say(ada, "!book", mention);
  await expect.poll(texts).toHaveLength(1);
  await discord.press(ada, discord.messages[0].buttons[0]);
  await expect.poll(texts).toHaveLength(2);
  await discord.command(ada, "!ping");
  await expect.poll(texts).toEqual([expect.any(String), "Room booked", "pong"]);
  expect([...parts.calls, ...second.calls].map(({ skill }) => skill).sort()).toEqual(["book", "ping"]);
  expect(parts.logged).toEqual([]);
});

it("merges a mention with a file and the fragments after it into one turn", async () => {
  // The command ends the burst, so the waits needn't pass.
  const merge = { settle: "1m", quiet: "1m", ceiling: "2m" };
  const { discord, ada, texts } = await connectEngine({ skills: [todo], merge });
  const first = await discord.say(ada, "", { ...mention, files: ["receipt.png"] });
  await discord.say(ada, "add", { place: "channel" });
  await discord.say(ada, "a todo", { place: "channel" });
  await discord.say(ada, "!cancel", mention);
  await expect.poll(texts).toEqual([expect.stringMatching(/receipt\.png.*Which text\?/s), expect.any(String)]);
  expect(discord.messages[0].thread).toBe(first.thread);
});

it("keeps two threads apart, and follows up in each without a mention", async () => {
  const { discord, ada, texts } = await connectEngine({ skills: [todo] });
  const roots = [];
  for (const text of ["one", "two"]) {
    const root = await discord.sayAsBot(text, { place: "channel" });
    await discord.say(ada, "!todo", { place: { threadOf: root }, mention: true });
    roots.push(root);
  }
  await expect.poll(texts).toHaveLength(2);
  for (const root of roots) await discord.say(ada, `for ${root.id}`, { place: { threadOf: root } });
  await expect.poll(texts).toHaveLength(4);
  for (const { text, thread } of discord.messages.slice(2)) expect(text).toBe(`Added for ${thread}`);
});

it("continues a question from the channel in the thread that its reply opened", async () => {
  const { discord, ada, texts } = await connectEngine({ skills: [todo] });
  await discord.say(ada, `<@&${discord.ids.botRole}> !todo`, { place: "channel" });
  await expect.poll(texts).toHaveLength(1);
  await discord.say(ada, "milk", { place: { threadOf: discord.messages[0] } });
  await expect.poll(() => texts().at(-1)).toBe("Added milk");
});

it("fences every part of a long code block within 2,000 characters", async () => {
  // With its fence, the first line ends at character 1,999.
  const code = [`-- ${"x".repeat(1989)}`, ...Array.from({ length: 150 }, (_, index) => `select ${index} from orders;`)];
  const parts = await connectEngine({ skills: [{ ...book, reply: ["```sql", ...code, "```"].join("\n") }, ping] });
  await parts.discord.say(parts.ada, "!book");
  const texts = await settled(parts);
  for (const { raw } of parts.discord.messages.slice(0, -1)) expect(raw.content).toMatch(/^```sql\n[^`]+\n```$/);
  expect(texts.join("").replace(/\s/g, "")).toBe(code.join("").replace(/\s/g, ""));
  expect(parts.discord.violations).toEqual([]);
});

it("splits a long table, with its header in every part", async () => {
  const rows = Array.from({ length: 200 }, (_, index) => [`${index}`, `注文 ${index} 🎉`]);
  const reply = ["|Id|Name|", "|-|-|", ...rows.map((cells) => `|${cells.join("|")}|`)].join("\n");
  const parts = await connectEngine({ skills: [{ ...book, reply }, ping] });
  await parts.discord.say(parts.ada, "!book");
  await settled(parts);
  const tables = parts.discord.messages.slice(0, -1).map((message) => message.rows);
  for (const [header] of tables) expect(header).toEqual(["Id", "Name"]);
  expect(tables.flatMap((table) => table.slice(1))).toEqual(rows);
});

it("quotes @everyone without a ping", async () => {
  const { discord, ada } = await connectEngine({ skills: [todo] });
  await discord.say(ada, '!todo text="@everyone pizza"', mention);
  await expect
    .poll(() => discord.messages)
    .toMatchObject([{ text: "Added @everyone pizza", pinged: false, raw: { allowed_mentions: { parse: [] } } }]);
});

it("shares no conversation between two people's slash commands", async () => {
  const { discord, ada, calls, texts } = await connectEngine({ skills: [todo] });
  const bo = discord.addPerson({ name: "Bo", groups: ["staff"] });
  for (const [count, [person, text]] of [
    [ada, "!todo"],
    [bo, "1111"],
    [ada, "4471"],
  ].entries()) {
    await discord.command(person, text);
    await expect.poll(texts).toHaveLength(count + 1);
  }
  expect(calls).toMatchObject([{ caller: ada.account, params: { text: "4471" } }]);
  expect(discord.messages.map(({ onlyFor }) => onlyFor)).toEqual([ada.id, bo.id, ada.id]);
});

it("refuses another person's press out of sight, and runs a double press once", async () => {
  const parts = await connectEngine({ skills: [{ ...book, confirm: true }, ping] });
  const { discord, ada, calls } = parts;
  const bo = discord.addPerson({ name: "Bo", groups: ["staff"] });
  await discord.say(ada, "!book", mention);
  await expect.poll(parts.texts).toHaveLength(1);
  const [yes] = discord.messages[0].buttons;
  await discord.press(bo, yes);
  await expect.poll(() => discord.messages[1]).toMatchObject({ place: "thread", onlyFor: bo.id });
  expect(calls).toEqual([]);
  await Promise.all([discord.press(ada, yes), discord.press(ada, yes)]);
  await settled(parts, mention);
  expect(calls.map(({ skill }) => skill)).toEqual(["book", "ping"]);
});

it("takes a private confirmation's press in the direct message that it went to", async () => {
  const { discord, ada, texts } = await connectEngine({ skills: [{ ...book, confirm: true, private: true }] });
  await discord.say(ada, "!book", mention);
  await expect.poll(texts).toHaveLength(1);
  await discord.press(ada, discord.messages[0].buttons[0]);
  await expect
    .poll(() => discord.messages)
    .toMatchObject([{ place: "direct" }, { place: "direct", text: "Room booked" }]);
});

it("keeps someone with no role to the skills for those who are signed in", async () => {
  const { discord, calls, texts } = await connectEngine({ skills: [book, { ...ping, audience: "signed-in" }] });
  const cy = discord.addPerson({ name: "Cy" });
  for (const text of ["!book", "!ping"]) await discord.say(cy, text);
  await expect.poll(texts).toHaveLength(2);
  expect(calls).toMatchObject([{ skill: "ping" }]);
});

it("notifies a channel and a person", async () => {
  const { discord, engine, ada, texts } = await connectEngine({ skills: [] });
  await engine.notify(discord.channel, "For all");
  await expect.poll(texts).toHaveLength(1);
  await engine.notify(ada.account, "For Ada");
  await expect.poll(() => discord.messages).toMatchObject([{ place: "channel" }, { text: "For Ada", onlyFor: ada.id }]);
});
