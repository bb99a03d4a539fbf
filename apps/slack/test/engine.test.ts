import { setTimeout } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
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

it("gives the rest of a long table on request, and keeps the code after it preformatted", async () => {
  const rows = Array.from({ length: 80 }, (_, index) => `|row ${index}|`);
  const code = Array.from({ length: 800 }, (_, index) => `select ${index} from t;`);
  const reply = ["|Row|", "|-|", ...rows, "", "```", ...code, "```"].join("\n");
  const parts = await connectEngine({ skills: [{ ...book, reply }, ping] });
  await parts.slack.say(parts.ada, "!book");
  await parts.slack.say(parts.ada, "more");
  await drain(parts);
  const { messages, violations } = parts.slack;
  const elements = messages.flatMap(({ raw }) => raw.blocks).flatMap((block) => block.elements ?? []);
  const fenced = elements
    .filter(({ type }) => type === "rich_text_preformatted")
    .map(({ elements }) => elements[0].text);
  expect(messages.flatMap(({ rows }) => rows).filter(([cell]) => cell !== "Row")).toHaveLength(80);
  expect(fenced.join("\n").split("\n")).toEqual(code);
  expect(violations).toEqual([]);
});

it("sends a message outside a turn to an email address", async () => {
  const { slack, engine } = await connectEngine({ skills: [] });
  const bo = slack.addPerson({ name: "Bo", email: "bo@example.com" });
  await engine.notify("email:bo@example.com", "For Bo");
  await expect.poll(() => slack.messages).toMatchObject([{ text: "For Bo", onlyFor: bo.id }]);
});

const input = [{ name: "summary", type: "string", required: true, "x-ask": "What is the trouble?" }];
const ticket = {
  name: "ticket",
  examples: ["open a ticket"],
  input,
  reply: "Filed {{ params.summary }}",
  run: () => ({}),
};

it("holds a conversation in a channel that allows no threads, and then stops listening", async () => {
  const parts = await connectEngine({ threads: false, skills: [ticket, ping] });
  const { slack, ada, texts } = parts;
  await slack.say(ada, "!ticket", { place: "channel", mention: true });
  await expect.poll(texts).toHaveLength(1);
  // Past the burst in which any message in the channel is taken for a fragment.
  await setTimeout(50);
  await slack.say(ada, "the lift", { place: "channel" });
  await expect.poll(texts).toContain("Filed the lift");
  await slack.say(ada, "!ticket summary=talk", { place: "channel" });
  expect(await drain(parts, { place: "channel", mention: true })).toHaveLength(2);
});

describe.each([true, false])("in direct messages, with agent: %s", (agent) => {
  const input = [{ name: "room", type: "string", enum: ["loft", "cellar"], required: true }];

  it("a question, its answer, a correction and a yes can each be a new message", async () => {
    const { slack, ada, texts, calls } = await connectEngine({ agent, skills: [{ ...book, input, confirm: true }] });
    for (const [index, text] of ["!book", "loft", "no, the cellar", "yes"].entries()) {
      const said = await slack.say(ada, text);
      await expect.poll(texts).toHaveLength(index + 1);
      expect(slack.messages[index].thread).toBe(agent ? said.id : undefined);
    }
    expect(calls.map(({ params }) => params)).toEqual([{ room: "cellar" }]);
  });

  it.each(["yes", "👍🏼"])("%s in the question's thread confirms it", async (answer) => {
    const { slack, ada, texts, calls } = await connectEngine({ agent, skills: [{ ...book, confirm: true }] });
    const said = await slack.say(ada, "!book");
    await expect.poll(texts).toHaveLength(1);
    await slack.say(ada, answer, { place: { threadOf: agent ? said : slack.messages[0] } });
    await expect.poll(() => calls).toHaveLength(1);
  });
});

describe.each([
  ["the agent's pane", {}],
  ["a channel", { place: "channel", mention: true }],
])("with two threads in %s", (_, where) => {
  it.each([
    ["a yes", { ...book, confirm: true }, "yes"],
    ["a value", { ...ticket, effect: "write", confirm: false }, "the lift"],
  ])("%s in the older doesn't answer the newer one's question", async (_, skill, answer) => {
    const { slack, ada, texts, calls } = await connectEngine({
      agent: true,
      skills: [skill, { ...skill, name: "wipe" }],
    });
    const first = await slack.say(ada, `!${skill.name}`, where);
    await expect.poll(texts).toHaveLength(1);
    await slack.say(ada, "!wipe", where);
    await expect.poll(texts).toHaveLength(2);
    await slack.say(ada, answer, { place: { threadOf: first } });
    await expect.poll(texts).toHaveLength(3);
    expect(calls).toEqual([]);
    expect(slack.messages[2]).toMatchObject({ thread: first.id, text: expect.stringContaining("another thread") });
    await slack.say(ada, answer, { place: { threadOf: first } });
    await expect.poll(() => calls).toMatchObject([{ skill: "wipe" }]);
  });
});

it("says that it is working in the conversation's language", async () => {
  let resolve;
  const promise = new Promise((given) => (resolve = given));
  const { slack, ada, adapter } = await connectEngine({
    skills: [{ ...ping, examples: ["查询仓库的库存"], run: () => promise }],
  });
  const draft = vi.spyOn(adapter, "draft");
  await slack.say(ada, "查询仓库的库存");
  await expect.poll(() => draft.mock.lastCall).toMatchObject([{ language: "zh" }]);
  resolve({});
});

describe("in the agent's pane", () => {
  it("answers in a thread, where the conversation goes on as it does outside", async () => {
    const { slack, ada, texts } = await connectEngine({ agent: true, skills: [ticket] });
    for (const [round, answer] of ["the lift", "the door"].entries()) {
      const said = await slack.say(ada, "!ticket");
      await expect.poll(() => slack.messages[2 * round]?.thread).toBe(said.id);
      await slack.say(ada, answer, { place: round === 0 ? { threadOf: said } : "direct" });
      await expect.poll(texts).toContain(`Filed ${answer}`);
    }
  });

  it("stops a turn at the stop button, and leaves no status behind", async () => {
    const stock = { name: "stock", title: "Stock", run: () => new Promise(() => {}) };
    const { slack, ada, texts } = await connectEngine({ agent: true, skills: [stock] });
    const said = await slack.say(ada, "!stock");
    await expect.poll(() => slack.working).toBe(true);
    await slack.pressStop(ada, said);
    await expect.poll(texts).toContain("Stock was cancelled.");
    await expect.poll(() => slack.working).toBe(false);
  });

  it("suggests the reads that each person may use", async () => {
    const open = { ...ping, title: "Ping", audience: "signed-in", examples: ["are you there"] };
    const { slack, ada } = await connectEngine({ agent: true, skills: [book, open, ticket] });
    const guest = slack.addPerson({ name: "Bo", guest: true });
    for (const person of [ada, ada, guest]) await slack.openPane(person);
    await expect.poll(() => slack.promptsFor(guest)).toEqual([{ title: "Ping", message: "are you there" }]);
    await expect
      .poll(() => slack.promptsFor(ada).map(({ message }) => message))
      .toEqual(["are you there", "open a ticket"]);
    expect(slack.calls.filter((name) => name.endsWith("Prompts"))).toHaveLength(2);
  });
});
