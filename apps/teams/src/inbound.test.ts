import { expect, it } from "vitest";
import { connect } from "../test/harness.ts";

const html = (content) => ({ attachments: [{ contentType: "text/html", content }] });

it("tells personal chats, group chats, new posts and their threads apart", async () => {
  const { teams, ada, received } = await connect();
  await teams.say(ada, "one");
  await teams.say(ada, "two", { place: "group", mention: true });
  const post = await teams.say(ada, "three", { place: "channel", mention: true });
  await teams.say(ada, "four", { place: { threadOf: post } });
  await teams.say(ada, "five", { place: { threadOf: post }, mention: teams.addPerson({ name: "Bo" }) });
  const thread = { channel: teams.ids.channel, thread: `${teams.ids.channel};messageid=${post.id}`, shared: true };
  expect(received).toMatchObject([
    { content: { text: "one" }, addressee: "bot", address: { shared: false } },
    { content: { text: "two" }, addressee: "bot", address: { shared: true, channel: teams.ids.groupChat } },
    { content: { text: "three" }, addressee: "bot", address: thread, topLevel: true },
    { content: { text: "four" }, addressee: "nobody", address: thread, topLevel: false },
    { content: { text: "@Bo five" }, addressee: "someone-else" },
  ]);
});

it("ignores bots, edits and deletions", async () => {
  const { teams, ada, received } = await connect();
  const said = [
    await teams.sayAsBot("hello", { place: "channel", mention: true }),
    await teams.say(ada, "hello", { activity: { type: "messageUpdate" } }),
    await teams.say(ada, "hello", { activity: { type: "messageDelete" } }),
  ];
  expect(said.map(({ acknowledged }) => acknowledged)).toEqual([true, true, true]);
  expect(received).toEqual([]);
});

it.each([{}, { attachments: [] }])("keeps typed markup as text, and no mention, given %j", async (activity) => {
  const { teams, ada, received } = await connect();
  const typed = "<at>Wren</at> a < b &amp; <b>c</b>\nnext";
  await teams.say(ada, typed, { place: "channel", activity });
  await teams.say(ada, "a < b", { place: "channel", mention: true, activity });
  expect(received).toMatchObject([
    { content: { text: typed }, addressee: "nobody" },
    { content: { text: "a < b" }, addressee: "bot" },
  ]);
});

it.each([
  ['<p>see <a href="https://example.com/?a=1&amp;b=2">the plan</a></p>', "see the plan (https://example.com/?a=1&b=2)"],
  ['<a href="http://example.com/">example.com</a>', "example.com"],
  [
    '<a href="mailto:bo@example.com">bo@example.com</a> <a href="mailto:c@example.com">Cy</a>',
    "bo@example.com Cy (c@example.com)",
  ],
  ['<p>fine&nbsp;<img itemtype="http://schema.skype.com/Emoji" alt="👍"></p>', "fine 👍"],
  ['<blockquote itemtype="http://schema.skype.com/Reply"><p>delete it</p></blockquote>\r\n<p>why?</p>', "why?"],
  ["<p>one</p>\r\n<ul>\r\n<li>two</li>\r\n<li><b>three</b></li>\r\n</ul>", "one\ntwo\nthree"],
  ["<p><s>yes</s> <del>ok </del>no</p>", "~~yes~~ ~~ok~~ no"],
  ['<p><span style="text-decoration: line-through">yes</span></p>', "~~yes~~"],
  ["<blockquote>\r\n<p>yes</p><p>do it</p></blockquote><p>why?</p>", "> yes\n> do it\nwhy?"],
  ["<pre>a\n\n  b</pre>", "a\n\n  b"],
])("reads %j as its writer saw it", async (content, text) => {
  const { teams, ada, received } = await connect();
  await teams.say(ada, "", { activity: html(content) });
  expect(received[0].content.text).toBe(text);
});

it("joins the words of a name that Teams mentions one by one", async () => {
  const { teams, ada, received } = await connect();
  const entities = ["Bo", "Li"].map((word) => ({
    type: "mention",
    text: `<at>${word}</at>`,
    mentioned: { id: "29:bo" },
  }));
  await teams.say(ada, "ask <at>Bo</at> <at>Li</at>", { activity: { entities, attachments: [] } });
  expect(received[0].content.text).toBe("ask @Bo Li");
});

it("names files and pasted images, but not link previews", async () => {
  const { teams, ada, received } = await connect();
  await teams.say(ada, "", { files: ["receipt.pdf"] });
  const attachments = [{ contentType: "image/*" }, { contentType: "application/vnd.microsoft.card.thumbnail" }];
  await teams.say(ada, "look", { activity: { attachments } });
  expect(received.map(({ content }) => content.files)).toEqual([["receipt.pdf"], ["image"]]);
});

it("takes the locale and time zone from the device, if they are real", async () => {
  const { teams, ada, received } = await connect();
  const entities = [{ type: "clientInfo", locale: "ja-JP", timezone: "Asia/Tokyo" }];
  await teams.say(teams.addPerson({ name: "Bo", locale: "de-DE", timezone: "Europe/Berlin" }), "hello");
  await teams.say(ada, "hello", { activity: { entities } });
  await teams.say(ada, "hello", { activity: { locale: "en_US!", localTimezone: "Etc/Unknown" } });
  expect(received.map(({ sender }) => [sender.locale, sender.timezone])).toEqual([
    ["de-DE", "Europe/Berlin"],
    ["ja-JP", "Asia/Tokyo"],
    [undefined, undefined],
  ]);
});

it("takes a meeting's visitor who hasn't signed in for anonymous", async () => {
  const { teams, ada, received } = await connect();
  await teams.say(ada, "hello", { place: "group", activity: { from: { id: "29:visitor", name: "Ada" } } });
  expect(received[0].sender.standing).toBe("anonymous");
});

it("says when the message was written, however late it is delivered again", async () => {
  const { teams, ada, clock, received } = await connect();
  const written = clock.now();
  const said = await teams.say(ada, "yes");
  await clock.advance(2000);
  await said.redeliver();
  expect(received.map(({ writtenAt }) => Math.floor(writtenAt))).toEqual([written, written]);
});
