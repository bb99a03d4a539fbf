import { createEngine, DirectLine, LIMITS, parseSettings, SECOND, silentLogger } from "@skillway/core";
import { openSqliteStore } from "@skillway/stores";
import { TestClock } from "@skillway/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { createApp } from "./app.ts";
import { createWebChat } from "./chat/index.ts";

const KEYS = { apiKey: "the-api-key", adminToken: "the-admin-token" };
const ADMIN = "/v1/admin";

const bundle = (version, fields = {}) => ({
  manifest: {
    name: "refund",
    version,
    description: "Refunds an amount.",
    effect: "read",
    input: [{ name: "amount", type: "number", required: true }],
    errors: { TOO_MUCH: "That is too much." },
    execution: { runtime: "node", entry: "run.js" },
    ...fields,
  },
  sources: { "run.js": "" },
});

/** Answers with the caller, and refuses large amounts. */
const runtime = {
  serves: () => true,
  close: async () => {},
  async invoke({ handler, params, caller }) {
    if (handler === "check") return { kind: "returned", value: null, cold: false };
    if (params.amount > 5000) return { kind: "threw", code: "TOO_MUCH", message: "", retryable: false, cold: false };
    return { kind: "returned", value: { caller: caller.id }, cold: false };
  },
};

async function start({ yaml = "", manifest = {}, ...options } = {}) {
  const [clock, logger, settings] = [new TestClock(), silentLogger, parseSettings(yaml)];
  const store = await openSqliteStore({ path: ":memory:", clock, logger });
  const engine = await createEngine({ store, clock, logger, settings, runtimes: [runtime], env: {} });
  const api = new DirectLine("api", store.feeds);
  await engine.serve(api);
  onTestFinished(() => engine.stop().then(() => store.close()));
  const chat = createWebChat({ engine, store, settings, clock, webSecret: "a secret" });
  const parts = { engine, store, settings, clock, logger, api, chat };
  const app = createApp({ ...parts, keys: KEYS, adapters: [], ready: () => true, ...options });

  async function send(method, path, body, key = path.startsWith(ADMIN) ? KEYS.adminToken : KEYS.apiKey) {
    const headers = { authorization: `Bearer ${key}` };
    const response = await app.request(path, { method, headers, body: JSON.stringify(body) });
    return { http: response.status, ...(await response.json()) };
  }
  await engine.registry.publish({ ...bundle("1.0.0", manifest), built: {} }, { actor: "test" });
  return {
    ...parts,
    app,
    send,
    execute: (body) => send("POST", "/v1/execute", { skill: "refund", params: { amount: 1 }, ...body }),
    say: (text, body) => send("POST", "/v1/turns", { conversation: "c", caller: { id: 1 }, text, ...body }),
  };
}

const refusal = (http, code, cause = "") => ({ http, error: { code, message: expect.stringContaining(cause) } });

describe("the server", () => {
  it("says that it is starting, and warns of nothing", async () => {
    const warnings = [];
    const logger = { ...silentLogger, warn: (_, text) => warnings.push(text) };
    const { send } = await start({ ready: () => false, logger });
    expect(await send("GET", "/healthz")).toEqual(refusal(503, "UNAVAILABLE", "starting or stopping"));
    expect(warnings).toEqual([]);
  });

  it("is healthy only while it is ready and its store works", async () => {
    let ready = false;
    const { send, execute, store } = await start({ ready: () => ready });
    expect([(await send("GET", "/healthz")).http, (await execute()).http]).toEqual([503, 503]);
    ready = true;
    expect(await send("GET", "/healthz")).toEqual({ http: 200, status: "ok" });
    await store.close();
    const stranger = await send("GET", "/healthz");
    expect(stranger).toEqual(refusal(503, "UNAVAILABLE"));
    expect(stranger.error.message).not.toContain(":memory:");
    expect(await execute()).toEqual(refusal(503, "UNAVAILABLE", "The store at :memory:"));
  });

  it.each([
    ["POST", "/v1/execute", KEYS.adminToken],
    ["POST", "/v1/turns", KEYS.adminToken],
    ["GET", `${ADMIN}/skills`, KEYS.apiKey],
    ["POST", `${ADMIN}/skills`, KEYS.apiKey],
    ["DELETE", `${ADMIN}/skills/refund/pins/web`, KEYS.apiKey],
    ["GET", `${ADMIN}/audit`, KEYS.apiKey],
    ["GET", `${ADMIN}/traces`, KEYS.apiKey],
  ])("opens %s %s to its own key alone", async (method, path, otherKey) => {
    const { send } = await start();
    for (const key of ["", "the-", otherKey]) {
      expect(await send(method, path, undefined, key)).toEqual(refusal(401, "UNAUTHENTICATED"));
    }
  });

  it("limits each key's requests by the second, counting none that lack it", async () => {
    const { send, execute, clock } = await start({ yaml: "limits: { requestsPerSecond: 2 }" });
    await send("POST", "/v1/execute", {}, "wrong");
    expect([(await execute()).http, (await execute()).http]).toEqual([200, 200]);
    expect(await execute()).toEqual(refusal(429, "RATE_LIMITED"));
    expect((await send("GET", `${ADMIN}/skills`)).http).toBe(200);
    await clock.advance(SECOND);
    expect((await execute()).http).toBe(200);
  });

  it("hands a webhook its request unchanged, within the body limit", async () => {
    const webhook = { path: "/hook", handle: async (request) => new Response(await request.text()) };
    const { app } = await start({ adapters: [{ platform: "slack", webhook }] });
    const post = (body) => app.request("/hook", { method: "POST", body });
    expect(await (await post('{ "a":  1 }')).text()).toBe('{ "a":  1 }');
    expect((await post("x".repeat(LIMITS.bodyBytes + 1))).status).toBe(413);
  });

  it("logs an unexpected error, and tells the client nothing of it", async () => {
    const logged = [];
    const webhook = { path: "/hook", handle: () => Promise.reject(new Error("inner detail")) };
    const logger = { ...silentLogger, error: ({ error }) => logged.push(error) };
    const answer = await (await start({ adapters: [{ platform: "slack", webhook }], logger })).send("POST", "/hook");
    expect(answer).toEqual({ http: 500, error: { code: "INTERNAL", message: "Something went wrong on the server." } });
    expect(logged).toEqual([expect.stringContaining("inner detail")]);
  });

  it("mounts the chat, sets security headers, and gives an unknown route the error shape", async () => {
    const { app, chat, send } = await start({ pagesDir: import.meta.dirname });
    const { status, headers } = await app.request(await chat.signInPath());
    expect([status, headers.get("x-content-type-options")]).toEqual([303, "nosniff"]);
    expect(await send("GET", "/v1/nothing")).toEqual(refusal(404, "NOT_FOUND"));
  });
});

describe("/v1/execute", () => {
  it("repairs the parameters and answers with the envelope", async () => {
    expect(await (await start()).execute({ params: { amount: "1,300" }, request_id: "r" })).toEqual({
      http: 200,
      request_id: "r",
      skill: "refund",
      version: "1.0.0",
      params: { amount: 1300 },
      status: "ok",
      output: { caller: "api:client" },
      duration_ms: 0,
    });
  });

  it.each([
    [42, "api:42"],
    ["api:42", "api:42"],
    ["slack:T1:U1", "api:slack:T1:U1"],
  ])("knows the caller %j as %s", async (id, caller) => {
    const { output } = await (await start()).execute({ caller: { id, email: null }, platform: null });
    expect(output).toEqual({ caller });
  });

  it("holds the caller to the permissions of their roles", async () => {
    const { execute } = await start({ yaml: "roles: { clerk: [pay] }", manifest: { permissions: ["pay"] } });
    expect(await execute({ caller: { id: 1 } })).toEqual(refusal(403, "FORBIDDEN"));
    expect((await execute({ caller: { id: 1, roles: ["clerk"] } })).status).toBe("ok");
  });

  it("gives 200 for a skill that ran and failed", async () => {
    const answer = await (await start()).execute({ params: { amount: 9000 } });
    expect(answer).toMatchObject({ http: 200, status: "error", error: { code: "TOO_MUCH" } });
  });

  it("gives a repeat the first result, and 409 if it differs", async () => {
    const { execute } = await start();
    expect(await execute({ request_id: 7 })).toEqual(await execute({ request_id: "7" }));
    expect(await execute({ request_id: 7, params: { amount: 2 } })).toEqual(refusal(409, "CONFLICT"));
  });

  it.each([
    [{ skill: "nothing" }, refusal(404, "NOT_FOUND", "nothing")],
    [{ params: { amount: "lots" } }, refusal(422, "INVALID_PARAMS", "amount")],
    [{ params: [] }, refusal(400, "MALFORMED", "params")],
    [{ platform: "slak" }, refusal(400, "MALFORMED", "platform: must be one of")],
    [{ caller: { id: 1e30 } }, refusal(400, "MALFORMED", "caller.id")],
    [{ caller: { id: 1, timezone: "Mars" } }, refusal(400, "MALFORMED", "caller.timezone")],
    [{ caller: { id: 1, permissions: ["*"] } }, refusal(400, "MALFORMED", "caller.permissions: unknown key")],
  ])("refuses %j", async (body, expected) => {
    expect(await (await start()).execute(body)).toEqual(expected);
  });
});

describe("/v1/turns", () => {
  it("carries a dialogue on, for one caller in one conversation", async () => {
    const { say } = await start();
    const pending = { skill: "refund", params: {}, missing: ["amount"], awaiting: "params" };
    expect(await say("!refund")).toEqual({
      http: 200,
      reply: expect.any(String),
      calls: [],
      actions: [],
      files: [],
      pending,
      tokens: 0,
      unused: [],
    });
    expect((await say("12", { caller: { id: 2 } })).calls).toEqual([]);
    expect((await say("12", { conversation: "other" })).calls).toEqual([]);
    expect(await say("12")).toMatchObject({ calls: [{ params: { amount: 12 }, status: "ok" }], pending: null });
  });

  it("refuses a message that is empty, too long, or one too many", async () => {
    const { say } = await start({ yaml: "limits: { turnsPerMinute: 1 }" });
    expect(await say(" ")).toEqual(refusal(400, "MALFORMED", "text"));
    const long = await say("x".repeat(LIMITS.messageCharacters + 1), { caller: { id: 2 } });
    expect(long).toEqual(refusal(413, "TOO_LARGE"));
    await say("!help");
    expect(await say("!help")).toEqual(refusal(429, "RATE_LIMITED"));
  });
});

describe("the admin routes", () => {
  it("publish a version once, larger than other bodies if need be, and never change it", async () => {
    const { send } = await start();
    const publish = (body) => send("POST", `${ADMIN}/skills`, body);
    const large = { ...bundle("2.0.0"), sources: { "run.js": " ".repeat(2 * LIMITS.bodyBytes) }, hold: true };
    expect(await publish(large)).toMatchObject({ http: 201, name: "refund", version: "2.0.0" });
    expect(await publish(large)).toMatchObject({ http: 200, created: false });
    expect(await publish(bundle("2.0.0"))).toEqual(refusal(409, "CONFLICT"));
    expect(await publish(bundle("3"))).toEqual(refusal(422, "INVALID_MANIFEST", "version"));
    expect(await publish({ ...large, sources: { "../run.js": "" } })).toEqual(refusal(400, "MALFORMED", "relative"));
    const { skills } = await send("GET", `${ADMIN}/skills`);
    expect(skills).toMatchObject([{ name: "refund", versions: [{ state: "held" }, { state: "active" }] }]);
  });

  it("pin one platform from the next call on, unpin it, and audit both", async () => {
    const { send, execute, say } = await start();
    const pin = `${ADMIN}/skills/refund/pins/web`;
    await send("POST", `${ADMIN}/skills`, bundle("2.0.0"));
    expect(await send("PUT", pin, { range: "^3" })).toEqual(refusal(422, "INVALID_RELEASE"));
    expect((await send("PUT", pin, { range: "^1" })).platforms.web).toEqual({ pin: "^1", version: "1.0.0" });
    expect([(await execute({ platform: "web" })).version, (await execute()).version]).toEqual(["1.0.0", "2.0.0"]);
    expect((await say("!refund amount=1", { platform: "web" })).calls).toMatchObject([{ version: "1.0.0" }]);
    expect((await send("DELETE", pin)).platforms.web).toEqual({ pin: null, version: "2.0.0" });
    const { entries } = await send("GET", `${ADMIN}/audit?skill=refund&limit=2`);
    expect(entries).toMatchObject([{ action: "unpin" }, { action: "pin", actor: "admin-token", after: "^1" }]);
    expect(await send("DELETE", `${ADMIN}/skills/nothing/pins/web`)).toEqual(refusal(404, "NOT_FOUND"));
  });

  it("search the traces", async () => {
    const { send, say } = await start();
    await say("!refund amount=1");
    await say("!help");
    const { traces } = await send("GET", `${ADMIN}/traces?text=AMOUNT&caller=api:1&outcome=`);
    expect(traces).toMatchObject([{ skill: "refund", outcome: "completed" }]);
    expect(await send("GET", `${ADMIN}/traces?limit=many`)).toEqual(refusal(400, "MALFORMED", "limit"));
  });
});
