import { HOUR } from "@skillway/core";
import { expect, it } from "vitest";
import { connect, setUp } from "../test/harness.ts";

const OTHER = "99999999-2222-4333-8444-555555555555";

it.each([
  ["TEAMS_APP_PASSWORD", "wrong"],
  ["TEAMS_APP_ID", OTHER],
])("names %s when Microsoft rejects it", async (name, value) => {
  const { adapter } = await setUp({ env: { [name]: value } });
  await expect(adapter.start({})).rejects.toMatchObject({
    code: "INVALID_SETTINGS",
    message: expect.stringContaining(name),
  });
});

it("takes an outage for no fault of the settings or of the sender", async () => {
  const { teams, adapter, ada } = await setUp();
  const inbox = { receive: async () => "stored" };
  teams.setOutage(true);
  await expect(adapter.start(inbox)).rejects.not.toHaveProperty("code");
  expect((await fetch(await teams.request(ada))).status).toBe(503);
  teams.setOutage(false);
  await adapter.start(inbox);
  expect((await fetch(await teams.request(ada))).status).toBe(200);
});

it.each([
  ["has expired", {}, { exp: 1 }],
  ["is for another bot", {}, { aud: OTHER }],
  ["is from another issuer", {}, { iss: "https://example.com" }],
  ["names another service address", {}, { serviceurl: "http://127.0.0.1/" }],
  ["comes with no service address", { serviceUrl: "" }, {}],
  ["is for Web Chat, where senders name themselves", { channelId: "webchat" }, {}],
])("answers 401 when the token %s", async (_, activity, claims) => {
  const { teams, ada, received } = await connect();
  expect((await fetch(await teams.request(ada, activity, claims))).status).toBe(401);
  expect(received).toEqual([]);
});

it("answers 401 to a test tool's token, which the SDK admits", async () => {
  const { teams, ada } = await connect();
  const iss = "https://sts.windows.net/d6d49420-f39b-4df7-a1dc-d59a935871db/";
  const claims = { iss, ver: "1.0", appid: teams.env.TEAMS_APP_ID };
  expect((await fetch(await teams.request(ada, {}, claims))).status).toBe(401);
});

it.each([
  ["no token", () => ""],
  ["a token that is no JWT", () => "Bearer a.b.c"],
  ["a wrong signature", (header) => header.replace(/\.[^.]+$/, `.${"A".repeat(342)}`)],
])("answers 401 to %s", async (_, change) => {
  const { teams, ada, received } = await connect();
  const request = await teams.request(ada);
  request.headers.set("authorization", change(request.headers.get("authorization")));
  expect((await fetch(request)).status).toBe(401);
  expect(received).toEqual([]);
});

it("refuses another tenant's activity, and one that isn't whole", async () => {
  const { teams, ada, received } = await connect();
  const conversation = { id: "a:1", conversationType: "personal", tenantId: OTHER };
  expect((await fetch(await teams.request(ada, { conversation }))).status).toBe(403);
  expect((await fetch(await teams.request(ada, { from: null }))).status).toBe(400);
  expect(received).toEqual([]);
});

it("acknowledges a message only once it is stored", async () => {
  const { teams, ada, inbox, received } = await connect();
  const { receive } = inbox;
  inbox.receive = () => new Promise((_, reject) => setImmediate(reject, new Error("The disk is full.")));
  const said = await teams.say(ada, "hello");
  expect(said.acknowledged).toBe(false);
  inbox.receive = receive;
  expect((await said.redeliver()).acknowledged).toBe(true);
  expect(received).toHaveLength(1);
});

it("takes no message once stopped", async () => {
  const { teams, adapter, ada } = await connect();
  await adapter.stop();
  expect((await teams.say(ada, "hello")).acknowledged).toBe(false);
});

it("renews its token before it expires, and after Teams refuses it", async () => {
  const { teams, adapter, ada, clock, reply, texts } = await connect();
  await teams.say(ada, "hello");
  await clock.advance(HOUR);
  await adapter.send(reply("one"));
  teams.revokeTokens();
  await expect(adapter.send(reply("two"))).rejects.not.toHaveProperty("retry");
  await adapter.send(reply("two"));
  expect(texts()).toEqual(["one", "two"]);
});
