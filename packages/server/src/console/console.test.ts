import { createEngine, DirectLine, HOUR, MINUTE, parseSettings, silentLogger } from "@skillway/core";
import { openSqliteStore } from "@skillway/stores";
import { TestClock } from "@skillway/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { createApp } from "../app.ts";
import { createWebChat } from "../chat/index.ts";

const KEYS = { apiKey: "the-api-key", adminToken: "the-admin-token" };
const BEARER = { authorization: `Bearer ${KEYS.adminToken}` };
const PIN = "/v1/admin/skills/refund/pins/web";
const SETTINGS = `
roles: { clerk: [pay], admin: ["skillway:admin"] }
members: { admin: ["email:ada@example.com"] }`;

async function start({ visitor = undefined, ...options } = {}) {
  const [clock, logger, settings] = [new TestClock(), silentLogger, parseSettings(SETTINGS)];
  const store = await openSqliteStore({ path: ":memory:", clock, logger });
  const runs = [];
  const runtime = {
    serves: () => true,
    close: async () => {},
    async invoke({ handler, caller }) {
      if (handler !== "check") runs.push(caller.id);
      return { kind: "returned", value: handler === "check" ? null : { refunded: true }, cold: false };
    },
  };
  const engine = await createEngine({ store, clock, logger, settings, runtimes: [runtime], env: {} });
  const api = new DirectLine("api", store.feeds);
  await engine.serve(api);
  onTestFinished(() => engine.stop().then(() => store.close()));
  for (const version of ["1.0.0", "1.1.0"]) {
    const execution = { runtime: "node", entry: "run.js" };
    const manifest = { name: "refund", version, description: "Refunds an order.", permissions: ["pay"], execution };
    await engine.registry.publish({ manifest, sources: { "run.js": "" }, built: {} }, { actor: "test" });
  }
  const webChat = createWebChat({ engine, store, settings, clock, webSecret: "a secret" });
  const chat = visitor ? { ...webChat, accountOf: async () => visitor } : webChat;
  const parts = { engine, store, settings, clock, logger, api, chat, keys: KEYS, adapters: [], ready: () => true };
  const app = createApp({ ...parts, ...options });

  /** A request as the console's page makes it, from a browser that keeps its cookie. */
  const browser = { cookie: "", address: "192.0.2.1" };
  async function send(method, path, body, headers = { "skillway-console": "1" }, to = app) {
    const init = { method, headers: { cookie: browser.cookie, ...headers }, body: JSON.stringify(body) };
    const response = await to.request(path, init, { incoming: { socket: { remoteAddress: browser.address } } });
    const setCookie = response.headers.get("set-cookie");
    if (setCookie) browser.cookie = setCookie.split(";")[0];
    return { http: response.status, setCookie, ...(await response.json().catch(() => ({}))) };
  }
  const signIn = (token = KEYS.adminToken) => send("POST", "/v1/console/sign-in", { token });
  const actors = async () => (await store.registry.audit({ limit: 1 })).map(({ actor }) => actor);
  return { parts, clock, runs, browser, send, signIn, actors };
}

describe("signing in to the console", () => {
  it("exchanges the token for a cookie that scripts can't read, and audits changes under it", async () => {
    const { send, signIn, actors } = await start();
    expect(await send("GET", "/v1/console/access")).toMatchObject({ admitted: false });
    expect((await send("PUT", PIN, { range: "1.0.0" })).http).toBe(401);
    expect(await signIn(KEYS.apiKey)).toMatchObject({ http: 401, setCookie: null });

    const { setCookie } = await signIn();
    expect(setCookie).toContain("HttpOnly");
    expect(setCookie).not.toContain(KEYS.adminToken);
    expect(await send("GET", "/v1/console/access")).toMatchObject({ admitted: true, roles: ["clerk", "admin"] });
    expect((await send("PUT", PIN, { range: "1.0.0" })).http).toBe(200);
    expect(await actors()).toEqual(["admin-token"]);
  });

  it("ends for every copy of the cookie on signing out, after 12 hours, and when the token changes", async () => {
    const { send, signIn, browser, clock, parts } = await start();
    const status = async (app) => (await send("GET", "/v1/admin/audit", undefined, undefined, app)).http;
    expect((await send("POST", "/v1/console/sign-out")).setCookie).toBeNull();
    await signIn();
    const copy = browser.cookie;
    await send("POST", "/v1/console/sign-out");
    browser.cookie = copy;
    expect(await status()).toBe(401);

    await signIn();
    expect(await status()).toBe(200);
    expect(await status(createApp({ ...parts, keys: { ...KEYS, adminToken: "another" } }))).toBe(401);
    await clock.advance(12 * HOUR);
    expect(await status()).toBe(401);
  });

  it("allows a network ten attempts a minute", async () => {
    const { signIn, browser, clock } = await start();
    for (let attempt = 0; attempt < 10; attempt++) expect((await signIn("wrong")).http).toBe(401);
    expect((await signIn()).http).toBe(429);
    browser.address = "192.0.2.2";
    expect((await signIn()).http).toBe(200);
    browser.address = "192.0.2.1";
    await clock.advance(MINUTE);
    expect((await signIn()).http).toBe(200);
  });

  it.each([
    ["keeps to one address", () => "198.51.100.1"],
    ["forges addresses", (n) => `203.0.113.${n}, 198.51.100.1`],
  ])("lets an admin in behind the proxy of a guesser who %s", async (_, addressOf) => {
    const { send } = await start();
    const signIn = async (token, via) =>
      (await send("POST", "/v1/console/sign-in", { token }, { "skillway-console": "1", "x-forwarded-for": via })).http;
    for (let attempt = 0; attempt < 10; attempt++) await signIn("wrong", addressOf(attempt));
    expect(await signIn(KEYS.adminToken, addressOf(10))).toBe(429);
    expect(await signIn(KEYS.adminToken, "198.51.100.2")).toBe(200);
  });

  it("counts the cookie only in a request from its own pages", async () => {
    const { send, signIn, actors } = await start();
    await signIn();
    const neighbour = { "skillway-console": "1", "sec-fetch-site": "same-site" };
    expect((await send("PUT", PIN, { range: "1.0.0" }, {})).http).toBe(401);
    expect((await send("PUT", PIN, { range: "1.0.0" }, neighbour)).http).toBe(403);
    expect((await send("POST", "/v1/console/playground", {}, {})).http).toBe(401);
    expect((await send("GET", "/v1/console/playground/files/a?as=member", undefined, {})).http).toBe(401);
    expect((await send("POST", "/v1/console/try", {}, neighbour)).http).toBe(403);
    expect((await send("POST", "/v1/console/sign-out", {}, {})).http).toBe(403);
    expect(await actors()).toEqual(["test"]);
  });

  it("admits a visitor who holds skillway:admin, under their own id", async () => {
    const visitor = { id: "web:ada", standing: "signed-in", email: "ada@example.com" };
    const { send, actors } = await start({ visitor });
    expect(await send("GET", "/v1/console/access")).toMatchObject({ by: "permission", name: "ada@example.com" });
    await send("PUT", PIN, { range: "1.0.0" });
    expect(await actors()).toEqual(["web:ada"]);
    expect((await send("GET", "/v1/admin/audit?limit=1")).entries).toMatchObject([{ actorName: "ada@example.com" }]);
  });

  it("turns away a visitor who doesn't", async () => {
    const { send } = await start({ visitor: { id: "web:bo", standing: "member", name: "Bo", roles: ["clerk"] } });
    expect(await send("GET", "/v1/console/access")).toMatchObject({ admitted: false, visitor: "Bo" });
    expect((await send("GET", "/v1/admin/skills")).http).toBe(403);
  });
});

describe("the playground", () => {
  async function open() {
    const started = await start();
    await started.signIn();
    const play = (content, fields) =>
      started.send("POST", "/v1/console/playground", {
        ...{ conversation: "c", platform: "web", as: "role:clerk", content, ...fields },
      });
    return { ...started, play, say: (text, fields) => play({ kind: "text", text }, fields) };
  }

  it("counts as no platform's traffic, and leaves nothing uncovered", async () => {
    const { send, say, runs, parts } = await open();
    const heard = [];
    parts.engine.monitor.listen((trace) => heard.push(trace));
    for (const text of ["tell me a joke", "!refund", "yes"]) await say(text);
    const trial = { skill: "refund", version: "1.0.0", params: {}, platform: "web", as: "*" };
    await send("POST", "/v1/console/try", trial);
    await parts.engine.monitor.flush();
    const get = (path) => send("GET", `/v1/admin${path}`);
    expect([runs.length, heard]).toEqual([2, []]);
    expect((await get("/statistics")).total).toMatchObject({ requests: 0, calls: 0 });
    expect((await get("/skills")).skills[0].platforms.web.health).toBeUndefined();
    expect([(await get("/uncovered")).requests, (await get("/traces?platform=web")).traces]).toEqual([[], []]);
    expect((await get("/traces?platform=playground")).traces).toMatchObject(Array(4).fill({ pinsOf: "web" }));
  });

  it("runs a write once its button is pressed, on the platform's pins, as a caller that names the admin", async () => {
    const { send, say, play, runs } = await open();
    await send("PUT", PIN, { range: "1.0.0" });
    const { buttons } = await say("!refund");
    expect(runs).toEqual([]);
    const { trace } = await play({ kind: "press", value: buttons[0].value });
    const caller = "console:admin-token:as:role:clerk";
    expect(trace).toMatchObject({
      caller,
      platform: "playground",
      pinsOf: "web",
      version: "1.0.0",
      outcome: "completed",
    });
    expect(runs).toEqual([caller]);
    expect((await say("!refund", { platform: "slack" })).trace.version).toBe("1.1.0");
  });

  it("holds each persona to its own permissions", async () => {
    const { say } = await open();
    const outcomes = [];
    for (const as of ["*", "role:clerk", "role:admin", "member", "anonymous"]) {
      outcomes.push((await say("!refund", { as })).trace.outcome === "asked");
    }
    expect(outcomes).toEqual([true, true, false, false, false]);
    expect((await say("!refund", { as: "role:nobody" })).http).toBe(400);
  });

  it("tries the version that the form names", async () => {
    const { send } = await open();
    const attempt = (fields) =>
      send("POST", "/v1/console/try", { skill: "refund", version: "1.0.0", params: {}, platform: "api", ...fields });
    expect((await attempt({ as: "*" })).envelope).toMatchObject({ version: "1.0.0", output: { refunded: true } });
    expect((await attempt({ as: "member" })).http).toBe(403);
  });
});

describe("the admin port", () => {
  const metrics = async () => Response.json({ measured: true });

  it("gives the metrics to the admin token alone", async () => {
    const { send, signIn } = await start({ metrics });
    await signIn();
    expect((await send("GET", "/metrics")).http).toBe(401);
    expect(await send("GET", "/metrics", undefined, BEARER)).toMatchObject({ measured: true });
  });

  it("takes the console, the admin API and the metrics off the public one, and has no API of its own", async () => {
    const statuses = async (only) => {
      const { send } = await start({ metrics, only });
      const paths = ["/v1/admin/audit", "/metrics", "/v1/console/access", "/v1/execute", "/healthz"];
      return Promise.all(paths.map(async (path) => (await send("GET", path, undefined, BEARER)).http));
    };
    expect(await statuses("public")).toEqual([404, 404, 404, 401, 200]);
    expect(await statuses("admin")).toEqual([200, 200, 403, 404, 200]);
  });
});
