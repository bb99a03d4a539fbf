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

it("answers both of two messages that have the same id in different chats", async () => {
  const { teams, ada, texts } = await connectEngine({ skills: [ping] });
  for (const person of [ada, teams.addPerson({ name: "Bo" })])
    await teams.say(person, "!ping", { activity: { id: "1" } });
  await expect.poll(texts).toEqual(["pong", "pong"]);
});

it("keeps two people in a group chat apart, and stays out of other talk", async () => {
  const { teams, ada, calls, texts } = await connectEngine({ skills: [note] });
  const bo = teams.addPerson({ name: "Bo" });
  const place = "group";
  await teams.say(ada, "!note", { place, mention: true });
  await expect.poll(texts).toHaveLength(1);
  await teams.say(bo, "1111", { place });
  await teams.say(ada, "lunch?", { place, mention: bo });
  await teams.say(ada, "4471", { place });
  await expect.poll(texts).toEqual([expect.stringContaining("Which text?"), "Noted 4471"]);
  expect(calls).toMatchObject([{ caller: ada.account }]);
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

it("sends a message outside a turn to the email address of someone who has never written", async () => {
  const { teams, engine, ada } = await connectEngine({ skills: [] });
  await teams.install(teams.addPerson({ name: "Bo" }), "team");
  await engine.notify("email:ada@example.com", "For Ada");
  await expect.poll(() => teams.messages).toMatchObject([{ text: "For Ada", onlyFor: ada.id }]);
});

it("takes a pasted picture in a channel's thread, after saying that it can't have the attached file", async () => {
  const input = [{ name: "receipt", "x-file": { accept: ["image/*"] }, required: true }];
  const expense = { name: "expense", input, reply: "Filed as {{ params.receipt.type }}", run: () => ({}) };
  const { teams, ada, texts } = await connectEngine({ skills: [expense] });
  const file = (name) => ({ name, type: "image/jpeg", bytes: new Uint8Array([1]) });
  const threadOf = await teams.say(ada, "!expense", { place: "channel", mention: true, files: [file("taxi.jpg")] });
  await expect.poll(texts).toEqual([expect.stringMatching(/taxi\.jpg.*attach the receipt/s)]);
  await teams.say(ada, "", { place: { threadOf }, files: [file("image.jpeg")] });
  await expect.poll(() => texts().at(-1)).toBe("Filed as image/jpeg");
});
