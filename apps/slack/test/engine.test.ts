import { describe, expect, it } from "vitest";
import { connectEngine } from "./harness.ts";

const book = {
  name: "book",
  description: "Books the loft.",
  examples: ["book the loft"],
  effect: "write",
  confirm: false,
  reply: "Room booked",
  run: () => ({}),
};
const ping = { name: "ping", reply: "pong", run: () => ({}) };
const note = {
  name: "note",
  input: { type: "object", required: ["text"], properties: { text: { type: "string", "x-ask": "Which text?" } } },
  reply: "Noted {{ params.text }}",
  run: () => ({}),
};

/** A session answers in order, so once this is answered, nothing said before it is still to come. */
async function drain({ slack, ada, texts }, options) {
  await slack.say(ada, "!ping", options);
  await expect.poll(() => texts().at(-1)).toBe("pong");
  return texts().slice(0, -1);
}

describe.each(["http", "socket"])("over %s", (mode) => {
  it.each([[[["message"], ["app_mention"]]], [[["app_mention"], ["message"]]], [[["message", "app_mention"]]]])(
    "answers a mention once when its copies come as %j",
    async (rounds) => {
      const parts = await connectEngine({ mode, skills: [book, ping] });
      const { slack, ada, texts } = parts;
      const post = {
        user: ada.id,
        channel: slack.ids.channel,
        ts: "1700.000100",
        text: `<@${slack.ids.bot}> book the loft`,
      };
      for (const types of rounds) await Promise.all(types.map((type) => slack.emit({ ...post, type })));
      await expect.poll(texts).toContain("Room booked");
      expect(await drain(parts, { place: "channel", mention: true })).toEqual(["Room booked"]);
    },
  );

  it("answers once when only retries of a message arrive", async () => {
    const parts = await connectEngine({ mode, skills: [book, ping] });
    const { slack, ada } = parts;
    const event = { type: "message", user: ada.id, channel: "D1000", ts: "1700.000100", text: "!book" };
    await slack.emit(event, 1);
    await slack.emit(event, 2);
    expect(await drain(parts)).toEqual(["Room booked"]);
  });
});

it.each(["drop-after-storing", "server-error", "rate-limit"])(
  "posts a reply once and in order after %s",
  async (failure) => {
    const parts = await connectEngine({ skills: [book, ping] });
    parts.slack.failNext(failure);
    await parts.slack.say(parts.ada, "!book");
    expect(await drain(parts)).toEqual(["Room booked"]);
  },
);

it("answers each thread in its own", async () => {
  const { slack, ada, texts } = await connectEngine({ skills: [note] });
  const roots = [await slack.sayAsBot("one", { place: "channel" }), await slack.sayAsBot("two", { place: "channel" })];
  await slack.say(ada, "!note", { place: { threadOf: roots[0] }, mention: true });
  await slack.say(ada, "!note text=two", { place: { threadOf: roots[1] }, mention: true });
  await expect.poll(texts).toHaveLength(2);
  await slack.say(ada, "one", { place: { threadOf: roots[0] } });
  await expect.poll(texts).toContain("Noted one");
  const threadOf = (text) => slack.messages.find((message) => message.text === text).thread;
  expect([threadOf("Noted one"), threadOf("Noted two")]).toEqual(roots.map(({ thread }) => thread));
});

it("delivers the whole answer when Slack ends its stream", async () => {
  let step;
  const next = () => new Promise((resolve) => (step = resolve));
  async function run(_, { progress }) {
    for (const text of ["Checking stock", "Counting"]) await Promise.all([progress(text), next()]);
    return {};
  }
  const { slack, ada, texts } = await connectEngine({ skills: [{ name: "stock", reply: "12 left", run }] });
  await slack.say(ada, "!stock", { place: "channel", mention: true });
  await expect.poll(texts).toEqual(["Checking stock"]);
  slack.expireStreams();
  step();
  await expect.poll(texts).toEqual(["Checking stock\nCounting"]);
  step();
  await expect.poll(texts).toEqual(["12 left"]);
});

it("splits a long table and a long code block within Slack's limits", async () => {
  const rows = Array.from({ length: 250 }, (_, index) => `|row ${index}|`);
  const code = Array.from({ length: 800 }, (_, index) => `select ${index} from t;`);
  const reply = ["|Row|", "|-|", ...rows, "", "```", ...code, "```"].join("\n");
  const parts = await connectEngine({ skills: [{ ...book, reply }, ping] });
  await parts.slack.say(parts.ada, "!book");
  await drain(parts);
  const { messages, violations } = parts.slack;
  const elements = messages.flatMap(({ raw }) => raw.blocks).flatMap((block) => block.elements ?? []);
  const fenced = elements
    .filter(({ type }) => type === "rich_text_preformatted")
    .map(({ elements }) => elements[0].text);
  expect(messages.flatMap(({ rows }) => rows).filter(([cell]) => cell !== "Row")).toHaveLength(250);
  expect(fenced.join("\n").split("\n")).toEqual(code);
  expect(violations).toEqual([]);
});

it("echoes a mass mention as text", async () => {
  const { slack, ada, texts } = await connectEngine({ skills: [note] });
  await slack.say(ada, '!note text="<!everyone> pizza"');
  await expect.poll(texts).toEqual(["Noted <!everyone> pizza"]);
  expect(slack.messages[0].pinged).toBe(false);
});

it("keeps two people's slash commands in one channel apart", async () => {
  const { slack, ada, calls, texts } = await connectEngine({ skills: [note] });
  const bo = slack.addPerson({ name: "Bo" });
  await slack.command(ada, "!note");
  await expect.poll(texts).toHaveLength(1);
  await slack.command(bo, "1111");
  await expect.poll(texts).toHaveLength(2);
  await slack.say(ada, "4471", { place: "channel", mention: true });
  await expect.poll(texts).toHaveLength(3);
  expect(calls).toMatchObject([{ caller: ada.account, params: { text: "4471" } }]);
  expect(slack.messages.slice(0, 2).map(({ onlyFor }) => onlyFor)).toEqual([ada.id, bo.id]);
});

it("refuses someone else's press privately, and runs the owner's once", async () => {
  const parts = await connectEngine({ skills: [{ ...book, confirm: true }, ping] });
  const { slack, ada, calls, texts } = parts;
  const bo = slack.addPerson({ name: "Bo" });
  const asked = await slack.say(ada, "!book", { place: "channel", mention: true });
  await expect.poll(texts).toHaveLength(1);
  const [yes] = slack.messages[0].buttons;
  await slack.press(bo, yes);
  await expect.poll(() => slack.messages[1]?.onlyFor).toBe(bo.id);
  expect(calls).toEqual([]);
  await Promise.all([slack.press(ada, yes), slack.press(ada, yes)]);
  await drain(parts, { place: { threadOf: asked } });
  expect(calls.filter(({ skill }) => skill === "book")).toHaveLength(1);
});

it("gives roles by user group, and keeps guests from members' skills", async () => {
  let bo;
  const settings = ({ slack }) => {
    bo = slack.addPerson({ name: "Bo", groups: ["office"] });
    return { roles: { office: ["rooms:book"] }, members: { office: [bo.groupRules.office] } };
  };
  const skills = [{ ...book, permissions: ["rooms:book"] }, ping];
  const { slack, ada, calls, texts } = await connectEngine({ skills, settings });
  await slack.say(ada, "!book");
  await slack.say(slack.addPerson({ name: "Cy", guest: true }), "!ping");
  await slack.say(bo, "!book");
  await expect.poll(texts).toHaveLength(3);
  expect(calls).toMatchObject([{ skill: "book", caller: bo.account }]);
});

it("sends messages outside a turn to a channel or an email address", async () => {
  const { slack, engine, texts } = await connectEngine({ skills: [] });
  const bo = slack.addPerson({ name: "Bo", email: "bo@example.com" });
  await engine.notify(slack.channel, "For all");
  await expect.poll(texts).toHaveLength(1);
  await engine.notify("email:bo@example.com", "For Bo");
  await expect.poll(() => slack.messages).toMatchObject([{ place: "channel" }, { text: "For Bo", onlyFor: bo.id }]);
});
