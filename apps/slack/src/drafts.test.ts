import { describe, expect, it } from "vitest";
import { connect } from "../test/harness.ts";

async function working(place) {
  const { slack, adapter, reply, ada } = await connect();
  await slack.say(ada, "hello", { place });
  return {
    slack,
    draft: (markdown) => adapter.draft(reply(markdown)),
    send: (markdown, fields) => adapter.send(reply(markdown, fields)),
    texts: () => slack.messages.map(({ text }) => text),
  };
}

describe.each(["direct", "channel"])("in a %s conversation", (place) => {
  it("shows that it is working, with one call, until the reply comes", async () => {
    const { slack, draft, send, texts } = await working(place);
    await draft("");
    await draft("");
    expect([slack.working, texts()]).toEqual([true, []]);
    await send("Done");
    expect([slack.working, texts()]).toEqual([false, ["Done"]]);
    expect(slack.calls).toHaveLength(3);
  });

  it("grows one message, which the reply's first part replaces", async () => {
    const { slack, draft, send, texts } = await working(place);
    for (const markdown of ["", "Checking", "Checking stock"]) await draft(markdown);
    expect(texts()).toEqual(["Checking stock"]);
    await send("Part one");
    await send("Part two");
    expect([slack.working, texts(), slack.violations]).toEqual([false, ["Part one", "Part two"], []]);
  });

  it("pings nobody from a draft, however its text is cut", async () => {
    const { slack, draft } = await working(place);
    for (const markdown of ["Hi \\", "Hi \\<", "Hi \\<!channel> <@U1000>"]) await draft(markdown);
    expect(slack.messages).toMatchObject([{ pinged: false, text: "Hi <!channel> <@U1000>" }]);
  });

  it("takes the draft away when the reply is given up", async () => {
    const { slack, draft, send, texts } = await working(place);
    await draft("Checking");
    slack.failNext("permanent");
    await expect(send("Done")).rejects.toMatchObject({ retry: "never" });
    expect([slack.working, texts()]).toEqual([false, []]);
  });
});

it("carries on by editing when Slack ends a stream mid-answer", async () => {
  const { slack, draft, send, texts } = await working("channel");
  await draft("Checking stock");
  slack.expireStreams();
  await draft("Checking stock in Leeds");
  expect(slack.calls).toContain("chat.appendStream");
  expect(texts()).toEqual(["Checking stock in Leeds"]);
  await send("12 left");
  expect(texts()).toEqual(["12 left"]);
});

it("posts the reply when someone has deleted the draft", async () => {
  const { slack, draft, send, texts } = await working("direct");
  await draft("Checking");
  slack.refuseNext("chat.update", "message_not_found");
  await send("Done");
  expect(texts()).toEqual(["Done"]);
});

it.each([false, true])(
  "never makes a private reply of a public indicator (status line refused: %s)",
  async (refused) => {
    const { slack, draft, send } = await working("channel");
    if (refused) slack.refuseNext("assistant.threads.setStatus", "method_deprecated");
    await draft("");
    expect(slack.working).toBe(true);
    await send("Secret", { private: true });
    expect(slack.working).toBe(false);
    expect(slack.messages).toMatchObject([{ onlyFor: expect.any(String) }]);
  },
);
