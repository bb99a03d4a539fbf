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

it("takes up a mention of its own role, and continues in the thread that its reply opened", async () => {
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

it("allows no mention in a reply that quotes @everyone", async () => {
  const { discord, ada } = await connectEngine({ skills: [todo] });
  await discord.say(ada, '!todo text="@everyone pizza"', mention);
  await expect
    .poll(() => discord.messages)
    .toMatchObject([{ text: "Added @everyone pizza", pinged: false, raw: { allowed_mentions: { parse: [] } } }]);
});

it("keeps someone with no role to the skills for those who are signed in", async () => {
  const { discord, calls, texts } = await connectEngine({ skills: [book, { ...ping, audience: "signed-in" }] });
  const cy = discord.addPerson({ name: "Cy" });
  for (const text of ["!book", "!ping"]) await discord.say(cy, text);
  await expect.poll(texts).toHaveLength(2);
  expect(calls).toMatchObject([{ skill: "ping" }]);
});

it("takes seven values through two modals, an error and an edit, and posts no secret", async () => {
  const input = [
    { name: "password", type: "string", required: true, "x-sensitive": true },
    ...["street", "city", "country", "floor", "room"].map((name) => ({ name, type: "string", required: true })),
    { name: "desks", type: "integer", minimum: 1, required: true },
  ];
  const { discord, ada, calls, texts } = await connectEngine({ skills: [{ ...book, confirm: true, input }] });
  const button = async (label) => {
    const find = () => discord.messages.at(-1)?.buttons.find((each) => label.test(each.label));
    await expect.poll(find).toBeDefined();
    return find();
  };
  await discord.say(ada, "!book", mention);
  const place = { street: "Main", city: "Oslo", country: "Norway", floor: "Top", room: "Blue" };
  const form = await discord.openForm(ada, await button(/form/));
  const again = await form.submit({ ...place, desks: "0", password: "hunter2" });
  expect(again.fields).toMatchObject([{ value: "0", error: expect.stringContaining("at least 1") }, { value: "" }]);
  await again.submit({ desks: "3", password: "hunter2" });
  await (await discord.openForm(ada, await button(/^Edit/))).submit({ city: "Bergen" });
  await expect.poll(() => texts().at(-1)).toContain("Bergen");
  await discord.press(ada, discord.messages.at(-1).buttons[0]);
  await expect
    .poll(() => calls)
    .toMatchObject([{ params: { ...place, city: "Bergen", desks: 3, password: "hunter2" } }]);
  expect(JSON.stringify(discord.messages)).not.toContain("hunter2");
  expect(discord.violations).toEqual([]);
});
