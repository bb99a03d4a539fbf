import { TestClock } from "@skillway/testkit";
import { expect, it } from "vitest";
import { connectEngine } from "./harness.ts";

const ping = { name: "ping", reply: "pong", run: () => ({}) };
const book = { name: "book", effect: "write", confirm: false, reply: "Room booked", run: () => ({}) };
const note = {
  name: "note",
  input: { type: "object", required: ["text"], properties: { text: { type: "string", "x-ask": "Which text?" } } },
  reply: "Noted {{ params.text }}",
  run: () => ({}),
};
const badge = {
  name: "badge",
  description: "Renews a badge.",
  examples: ["renew my badge"],
  reply: "Renewed",
  run: () => ({}),
};
const inChannel = { place: "channel", mention: true };

/** What was answered before a last `!ping`, which its session answers only after all else. */
async function settled({ teams, ada, texts }, options) {
  await teams.say(ada, "!ping", options);
  await expect.poll(() => texts().at(-1)).toBe("pong");
  return texts().slice(0, -1);
}

/** Time stands still while `speak` runs, so all that it says falls in one burst. */
async function burst(skills, speak, replies) {
  const parts = await connectEngine({ skills, clock: new TestClock() });
  const said = await speak(parts);
  await expect.poll(() => parts.clock.advance(50).then(parts.texts)).toHaveLength(replies);
  return { ...parts, said };
}

it("answers once however often a message is delivered", async () => {
  const parts = await connectEngine({ skills: [book, ping] });
  const said = await parts.teams.say(parts.ada, "!book");
  await Promise.all([said.redeliver(), said.redeliver()]);
  expect(await settled(parts)).toEqual(["Room booked"]);
});

it("answers both of two messages that have the same id in different chats", async () => {
  const { teams, ada, texts } = await connectEngine({ skills: [ping] });
  for (const person of [ada, teams.addPerson({ name: "Bo" })])
    await teams.say(person, "!ping", { activity: { id: "1" } });
  await expect.poll(texts).toEqual(["pong", "pong"]);
});

it("never merges what is said in two threads", async () => {
  async function speak({ teams, ada }) {
    const roots = [
      await teams.sayAsBot("one", { place: "channel" }),
      await teams.sayAsBot("two", { place: "channel" }),
    ];
    await teams.say(ada, "renew my badge", { place: { threadOf: roots[0] }, mention: true });
    await teams.say(ada, "cancel it", { place: { threadOf: roots[1] }, mention: true });
    return roots;
  }
  const { teams, said } = await burst([badge], speak, 2);
  const textIn = ({ thread }) => teams.messages.find((message) => message.thread === thread).text;
  expect(said.map(textIn)).toEqual(["Renewed", expect.not.stringContaining("Renewed")]);
});

it("merges fragments into one turn that keeps the first one's mention and file", async () => {
  async function speak({ teams, ada }) {
    const post = await teams.say(ada, "", { ...inChannel, files: ["receipt.png"] });
    for (const text of ["renew my", "badge"]) await teams.say(ada, text, { place: { threadOf: post } });
  }
  const { texts, calls } = await burst([badge], speak, 1);
  expect(texts()[0]).toContain("receipt.png");
  expect(calls).toMatchObject([{ skill: "badge" }]);
});

it("answers in the thread after the request has been acknowledged", async () => {
  let finish;
  const run = () => new Promise((resolve) => (finish = resolve));
  const { teams, ada } = await connectEngine({ skills: [{ name: "leave", reply: "12 days", run }] });
  const said = await teams.say(ada, "!leave", inChannel);
  expect(said.acknowledged).toBe(true);
  await expect.poll(() => teams.showedWorking && finish).toBeTruthy();
  finish({});
  await expect.poll(() => teams.messages).toMatchObject([{ text: "12 days", thread: said.thread }]);
});

it.each(["server-error", "rate-limit"])("posts a reply once and in order after %s", async (failure) => {
  const parts = await connectEngine({ skills: [book, ping] });
  parts.teams.failNext(failure);
  await parts.teams.say(parts.ada, "!book");
  expect(await settled(parts)).toEqual(["Room booked"]);
});

it("goes on to the next reply after a permanent failure", async () => {
  const parts = await connectEngine({ skills: [book, ping] });
  parts.teams.failNext("permanent");
  await parts.teams.say(parts.ada, "!book");
  expect(await settled(parts)).toEqual([]);
});

it("splits a long table and a long code block within Teams' limit", async () => {
  const rows = Array.from({ length: 300 }, (_, index) => `row ${index}`);
  const code = Array.from({ length: 1200 }, (_, index) => `select ${index} from t;`);
  const reply = ["|Row|", "|-|", ...rows.map((row) => `|${row}|`), "", "```", ...code, "```"].join("\n");
  const parts = await connectEngine({ skills: [{ ...book, reply }, ping] });
  await parts.teams.say(parts.ada, "!book");
  expect((await settled(parts)).length).toBeGreaterThan(2);
  const { messages, violations } = parts.teams;
  const snippets = messages
    .flatMap(({ raw }) => raw.attachments[0].content.body)
    .flatMap((each) => each.codeSnippet ?? []);
  expect(messages.flatMap((message) => message.rows.slice(1).flat())).toEqual(rows);
  expect(snippets.join("\n").split("\n")).toEqual(code);
  expect(violations).toEqual([]);
});

it("echoes a mention as text", async () => {
  const { teams, ada } = await connectEngine({ skills: [note] });
  await teams.say(ada, '!note text="<at>Everyone</at> pizza"');
  await expect.poll(() => teams.messages).toMatchObject([{ text: "Noted <at>Everyone</at> pizza", pinged: false }]);
});

it.each(["channel", "group"])("keeps two people in a %s apart, and stays out of other talk", async (where) => {
  const { teams, ada, calls, texts } = await connectEngine({ skills: [note] });
  const bo = teams.addPerson({ name: "Bo" });
  const asked = await teams.say(ada, "!note", { place: where, mention: true });
  const place = where === "group" ? where : { threadOf: asked };
  await expect.poll(texts).toHaveLength(1);
  await teams.say(bo, "1111", { place });
  await teams.say(ada, "lunch?", { place, mention: bo });
  await teams.say(ada, "4471", { place });
  await expect.poll(texts).toEqual([expect.stringContaining("Which text?"), "Noted 4471"]);
  expect(calls).toMatchObject([{ caller: ada.account }]);
});

it("refuses someone else's press privately, and runs the owner's once", async () => {
  const parts = await connectEngine({ skills: [{ ...book, confirm: true }, ping] });
  const { teams, ada, calls, texts } = parts;
  const bo = teams.addPerson({ name: "Bo" });
  const asked = await teams.say(ada, "!book", inChannel);
  await expect.poll(texts).toHaveLength(1);
  const [yes] = teams.messages[0].buttons;
  await teams.press(bo, yes);
  await expect.poll(() => teams.messages[1]?.onlyFor).toBe(bo.id);
  expect(calls).toEqual([]);
  await Promise.all([teams.press(ada, yes), teams.press(ada, yes)]);
  await settled(parts, { place: { threadOf: asked } });
  expect(calls.filter(({ skill }) => skill === "book")).toHaveLength(1);
});

it("carries a private skill from the channel through the personal chat", async () => {
  const { teams, ada, texts } = await connectEngine({ skills: [{ ...book, confirm: true, private: true }] });
  await teams.say(ada, "!book", inChannel);
  await expect.poll(texts).toHaveLength(1);
  await teams.press(ada, teams.messages[0].buttons[0]);
  await expect
    .poll(() => teams.messages)
    .toMatchObject([{ onlyFor: ada.id }, { onlyFor: ada.id, text: "Room booked" }]);
});

it("gives roles by object id and by a member's email, but not by a guest's", async () => {
  const settings = ({ ada }) => ({
    roles: { office: ["rooms:book"] },
    members: { office: [ada.rule, "email:*@example.org"] },
  });
  const skills = [{ ...book, permissions: ["rooms:book"] }];
  const { teams, ada, calls, texts } = await connectEngine({ skills, settings });
  const bo = teams.addPerson({ name: "Bo", email: "bo@example.org" });
  const guest = teams.addPerson({ name: "Cy", email: "cy@example.org", guest: true });
  for (const person of [ada, bo, guest, teams.addPerson({ name: "Di" })]) await teams.say(person, "!book");
  await expect.poll(texts).toHaveLength(4);
  expect(calls.map(({ caller }) => caller).sort()).toEqual([ada.account, bo.account].sort());
});

it("sends messages outside a turn to a channel or an email address", async () => {
  const { teams, engine, ada, texts } = await connectEngine({ skills: [] });
  await teams.install(teams.addPerson({ name: "Bo" }), "team");
  await engine.notify(teams.channel, "For all");
  await expect.poll(texts).toHaveLength(1);
  await engine.notify("email:ada@example.com", "For Ada");
  await expect.poll(() => teams.messages).toMatchObject([{ place: "channel" }, { text: "For Ada", onlyFor: ada.id }]);
});
