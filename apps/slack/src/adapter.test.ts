import { signSlackRequest } from "@skillway/testkit";
import { describe, expect, it } from "vitest";
import { connect, setUp } from "../test/harness.ts";

describe.each(["http", "socket"])("over %s", (mode) => {
  it("acknowledges a message only once it is stored", async () => {
    const { slack, inbox, ada } = await connect({ mode });
    const events = [];
    let store;
    inbox.receive = ({ content }) => (content.text === "slow" ? new Promise((resolve) => (store = resolve)) : "stored");
    const slow = slack.say(ada, "slow").then(({ acknowledged }) => events.push(`acknowledged ${acknowledged}`));
    await expect.poll(() => store).toBeDefined();
    await slack.say(ada, "a whole round trip later");
    events.push("stored");
    store("stored");
    await slow;
    expect(events).toEqual(["stored", "acknowledged true"]);
  });

  it("leaves a message unacknowledged when it can't be stored, and takes it when it comes again", async () => {
    const { slack, inbox, received, ada } = await connect({ mode });
    const { receive } = inbox;
    inbox.receive = () => Promise.reject(new Error("The disk is full."));
    const said = await slack.say(ada, "hello");
    expect(said.acknowledged).toBe(false);
    inbox.receive = receive;
    expect((await said.redeliver()).acknowledged).toBe(true);
    expect(received).toHaveLength(1);
  });

  it("takes presses and slash commands", async () => {
    const { slack, adapter, received, reply, ada } = await connect({ mode });
    await slack.command(ada, "a < b");
    await adapter.send(reply("Sure?", { buttons: [{ label: "Yes", value: "yes:1", style: "primary" }] }));
    await slack.press(ada, slack.messages[0].buttons[0]);
    expect(received.map(({ content }) => content)).toEqual([
      { kind: "text", text: "a < b" },
      { kind: "press", value: "yes:1" },
    ]);
  });

  it("tells an outage from wrong settings, and starts once it is over", async () => {
    const { slack, adapter, url, ada } = await setUp({ mode });
    const inbox = { receive: async () => "stored" };
    slack.setOutage(true);
    await expect(adapter.start(inbox)).rejects.not.toMatchObject({ code: "INVALID_SETTINGS" });
    slack.setOutage(false);
    await adapter.start(inbox);
    await slack.connect(url);
    expect((await slack.say(ada, "hello")).acknowledged).toBe(true);
  });
});

it.each([
  ["SLACK_BOT_TOKEN", "xoxb-wrong"],
  ["SLACK_APP_TOKEN", "xapp-wrong"],
])("names %s when Slack rejects it, and not its value", async (variable, value) => {
  const { adapter } = await setUp({ mode: "socket", env: { [variable]: value } });
  const error = await adapter.start({}).catch((error) => error);
  expect(error).toMatchObject({ code: "INVALID_SETTINGS", message: expect.stringContaining(variable) });
  expect(error.message).not.toContain(value);
});

it("keeps trying to reconnect Socket Mode through an outage", async () => {
  const { slack, clock, url, ada } = await connect({ mode: "socket" });
  const attempts = async () => {
    await clock.advance(60_000);
    return slack.calls.filter((name) => name === "apps.connections.open").length;
  };
  slack.setOutage(true);
  await expect.poll(attempts).toBeGreaterThan(3);
  slack.setOutage(false);
  let connected = false;
  slack.connect(url).then(() => (connected = true));
  await expect.poll(() => attempts().then(() => connected)).toBe(true);
  expect((await slack.say(ada, "hello")).acknowledged).toBe(true);
});

describe("the webhook", () => {
  const body = JSON.stringify({ type: "url_verification", challenge: "abc" });
  const post = (url, headers, text = body) => fetch(`${url}/slack/events`, { method: "POST", headers, body: text });

  it("answers Slack's challenge", async () => {
    const { url } = await setUp();
    expect(await (await post(url, signSlackRequest(body))).json()).toEqual({ challenge: "abc" });
  });

  it.each([
    ["unsigned", () => ({})],
    ["signed with another secret", () => signSlackRequest(body, Date.now(), "another")],
    ["signed for another body", () => signSlackRequest("{}")],
    ["stale", () => signSlackRequest(body, Date.now() - 360_000)],
    ["dated ahead", () => signSlackRequest(body, Date.now() + 360_000)],
  ])("answers 401 to a request that is %s", async (_, headers) => {
    const { url } = await connect();
    expect((await post(url, headers())).status).toBe(401);
  });

  it.each(["{", "null"])("answers 400 to the signed body %s", async (text) => {
    const { url } = await connect();
    expect((await post(url, signSlackRequest(text), text)).status).toBe(400);
  });

  it("has Slack send again what arrives before it has started", async () => {
    const { slack, url, ada } = await setUp();
    await slack.connect(url);
    expect((await slack.say(ada, "hello")).acknowledged).toBe(false);
  });
});

it("locates channels that the bot is in and people who exist", async () => {
  const { slack, adapter, ada } = await connect();
  expect(await adapter.locate({ channel: slack.ids.channel })).toMatchObject({
    channel: slack.ids.channel,
    shared: true,
  });
  expect(await adapter.locate({ account: ada.account })).toMatchObject({ shared: false });
  expect(await adapter.locate({ channel: "C0NOWHERE" })).toBeUndefined();
  expect(await adapter.locate({ account: `${ada.account}9` })).toBeUndefined();
  expect(await adapter.locate({ account: `slack:T0OTHER:${ada.id}` })).toBeUndefined();
});
