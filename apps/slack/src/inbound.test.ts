import { expect, it } from "vitest";
import { connect } from "../test/harness.ts";

const message = ({ slack, ada }, fields) => ({
  type: "message",
  user: ada.id,
  channel: slack.ids.channel,
  ts: "1700.000100",
  text: "hello",
  ...fields,
});

it("reports where each message is, and whom it names", async () => {
  const { slack, received, ada } = await connect();
  await slack.say(ada, "direct");
  const root = await slack.say(ada, "aside", { place: "channel" });
  await slack.say(ada, "to a colleague", { place: { threadOf: root }, mention: slack.addPerson({ name: "Bo" }) });
  await slack.say(ada, "to the bot", { place: { threadOf: root }, mention: true });
  expect(received.slice(0, 4)).toMatchObject([
    { addressee: "bot", topLevel: true, address: { shared: false, thread: undefined } },
    { addressee: "nobody", topLevel: true, address: { shared: true, thread: root.id } },
    { addressee: "someone-else", topLevel: false, address: { thread: root.id } },
    { addressee: "bot", topLevel: false, address: { thread: root.id }, content: { text: "to the bot" } },
  ]);
  expect(received[0].sender).toEqual({ id: ada.account, standing: "signed-in" });
  expect(slack.calls).toEqual(["auth.test"]);
});

it.each([
  ["<@U0WREN>: ask <@U1000> in <#C1|sales>", "ask @Ada in #sales"],
  ["thanks <@U0WREN> and <@U0GONE>, <#C1|>", "thanks and @U0GONE, #C1"],
  ["<@U0WREN> tell <!here> and <!subteam^S1|@ops>", "tell @here and @ops"],
  ["<https://example.com/?a=1&amp;b=2>", "https://example.com/?a=1&b=2"],
  ["<http://example.com|example.com> <mailto:a@example.com|a@example.com>", "example.com a@example.com"],
  ["<tel:5550100|555-0100>", "555-0100"],
  ["<https://example.com/x|the report>", "the report (https://example.com/x)"],
  ["by <!date^1700000000^{date}|14 November>", "by 14 November"],
  ["&lt;@U1000&gt; &amp;lt; R&amp;D", "<@U1000> &lt; R&D"],
])("reads %s as it was meant", async (text, meant) => {
  const parts = await connect();
  await parts.slack.emit(message(parts, { text }));
  expect(parts.received[0].content.text).toBe(meant);
});

it("keeps a message that waits for a name ahead of the next one", async () => {
  const { slack, received, ada } = await connect({ mode: "socket" });
  await Promise.all([slack.say(ada, "first", { mention: ada }), slack.say(ada, "second")]);
  expect(received.map(({ content }) => content.text)).toEqual(["@Ada first", "second"]);
});

it.each(["bold", "italic", "code"])("reads a command that was pasted in %s without the marks", async (style) => {
  const { slack, received, ada } = await connect();
  const typed = "!lookup part=K2 note=2*3_a <b> & kim@example.com https://example.com/?a=1&b=2";
  await slack.say(ada, typed, { style, mention: true });
  expect(received[0].content.text).toBe(typed);
});

const words = (text) => ({ type: "text", text });
const struck = (text) => ({ ...words(text), style: { strike: true } });
const section = (...elements) => ({ type: "rich_text_section", elements });
const list = (style, items, more) => ({
  type: "rich_text_list",
  style,
  elements: items.map((item) => section(words(item))),
  ...more,
});

it.each([
  [
    "lists, quotes and code",
    [
      section(words("Steps:\n")),
      list("ordered", ["open", "save"], { offset: 1 }),
      list("bullet", ["twice"], { indent: 1 }),
      { type: "rich_text_quote", elements: [words("it broke")] },
      { type: "rich_text_preformatted", elements: [words("a *= 2\n  b")] },
    ],
    "Steps:\n2. open\n3. save\n  • twice\n> it broke\na *= 2\n  b",
  ],
  [
    "struck-out words, and a quoted list",
    [
      section(struck("yes "), { ...struck("now"), style: { strike: true, bold: true } }, words(" no "), struck("ok")),
      list("bullet", ["yes"], { border: 1 }),
    ],
    "~~yes now~~ no ~~ok~~\n> • yes",
  ],
  [
    "people, channels, groups and emoji",
    [
      section(
        ...[{ type: "user", user_id: "U1000" }, words(" "), { type: "channel", channel_id: "C1" }, words(" ")],
        ...[{ type: "usergroup", usergroup_id: "S1" }, words(" "), { type: "emoji", name: "tada" }],
      ),
    ],
    "@Ada #sales @ops :tada:",
  ],
  [
    "a labelled link",
    [section({ type: "link", url: "https://example.com/x", text: "a <b>" })],
    "a <b> (https://example.com/x)",
  ],
  ["a kind that has no words, from the plain text", [section({ type: "novelty", id: "1" })], "#sales @ops"],
])("reads %s from rich text", async (_, elements, meant) => {
  const parts = await connect();
  const text = "<#C1|sales> <!subteam^S1|@ops>";
  await parts.slack.emit(message(parts, { channel: "D1000", text, blocks: [{ type: "rich_text", elements }] }));
  expect(parts.received[0].content.text).toBe(meant);
});

it("reads a pasted table as lines of cells, and a forwarded message apart from the person's own words", async () => {
  const { slack, received, ada } = await connect();
  await slack.say(ada, "order these", {
    table: [
      ["Part", "Count"],
      ["K2", "<3"],
      ["K3", ""],
      ["K4", "1"],
    ],
  });
  await slack.say(ada, "", { forwarded: "!wipe all & more" });
  expect(received.map(({ content }) => content)).toEqual([
    { kind: "text", text: "order these\nPart\tCount\nK2\t<3\nK3\t\nK4\t1" },
    { kind: "text", text: "", forwarded: "!wipe all & more" },
  ]);
});

it("keeps the name of an emoji that is a workspace's own, or that Slack made of a part of a word", async () => {
  const { slack, received, ada } = await connect();
  const [b, own] = [
    { type: "emoji", name: "b", unicode: "1f171-fe0f" },
    { type: "emoji", name: "shipit" },
  ];
  const elements = [{ type: "text", text: "a" }, b, { type: "text", text: "c " }, own, b];
  const blocks = [{ type: "rich_text", elements: [{ type: "rich_text_section", elements }] }];
  await slack.emit({ type: "message", user: ada.id, channel: "D1000", ts: "1700.000100", text: "", blocks });
  expect(received[0].content.text).toBe("a:b:c :shipit:🅱️");
});

it("leaves out the previews of links", async () => {
  const parts = await connect();
  const url = "https://example.slack.com/archives/C1/p1";
  const attachments = [{ is_msg_unfurl: true, from_url: url, text: "A message" }, { text: "A page" }];
  await parts.slack.emit(message(parts, { text: `<${url}>`, attachments }));
  expect(parts.received[0].content.text).toBe(url);
});

it("ties a reply in a thread to the message that opened it, with no mention", async () => {
  const { slack, adapter, received, ada } = await connect();
  const address = await adapter.locate({ channel: slack.ids.channel });
  const sent = await adapter.send({ id: "alert", address, markdown: "Disk full", buttons: [], attempts: 0 });
  await slack.say(ada, "ack", { place: { threadOf: slack.messages[0] } });
  await slack.say(ada, "ack", { place: "channel" });
  expect(received.map(({ repliesTo }) => repliesTo)).toEqual([
    `${slack.ids.channel}:${slack.messages[0].id}`,
    undefined,
  ]);
  expect(sent.repliesTo).toBe(received[0].repliesTo);
});

it("names a file that lies with another service", async () => {
  const { slack, received, ada } = await connect();
  await slack.say(ada, "", { files: ["receipt.png"] });
  expect(received[0].content).toEqual({ kind: "text", text: "", files: ["receipt.png"] });
});

it.each([
  ["an edit", { subtype: "message_changed", message: { text: "hullo" } }],
  ["a mention added by an edit", { type: "app_mention", edited: { ts: "1700.000200" } }],
  ["a deletion", { subtype: "message_deleted" }],
  ["a notice", { subtype: "channel_join" }],
  ["another bot", { bot_id: "B1" }],
  ["itself", { user: "U0WREN" }],
  ["Slackbot", { user: "USLACKBOT" }],
  ["another kind of event", { type: "reaction_added" }],
])("acknowledges and ignores %s", async (_, fields) => {
  const parts = await connect();
  expect((await parts.slack.emit(message(parts, fields))).acknowledged).toBe(true);
  expect(parts.received).toEqual([]);
});

it("says when the message was written, however late it is delivered again", async () => {
  const { slack, ada, clock, received } = await connect();
  const written = clock.now();
  const said = await slack.say(ada, "yes");
  await clock.advance(2000);
  await said.redeliver();
  expect(received.map(({ writtenAt }) => Math.floor(writtenAt))).toEqual([written, written]);
});
