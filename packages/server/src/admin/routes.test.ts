import { silentLogger } from "@skillway/core";
import { createTestEngine, TestClock } from "@skillway/testkit";
import { Hono } from "hono";
import { describe, expect, it, onTestFinished } from "vitest";
import { answerError } from "../errors.ts";
import { adminRoutes } from "./routes.ts";

const run = () => ({});
const ORDERS = "/skills/orders";
const refusal = (http, cause) => ({ http, error: { message: expect.stringContaining(cause) } });

async function start(actor = undefined) {
  const input = [{ name: "city", type: "string", required: true }];
  const skills = [
    { name: "orders", run },
    { name: "orders", version: "2.0.0", hold: true, input, run },
  ];
  const { engine, store, clock, publish, close } = await createTestEngine({ skills, clock: new TestClock() });
  onTestFinished(close);
  const app = new Hono()
    .onError(answerError(silentLogger))
    .use((c, next) => next(c.set("actor", actor)))
    .route("/", adminRoutes(engine, store, clock));
  async function send(method, path, body, headers) {
    const response = await app.request(path, { method, headers, body: JSON.stringify(body) });
    return { http: response.status, etag: response.headers.get("etag"), ...(await response.json()) };
  }
  const account = { id: "api:1", standing: "member" };
  const execute = (params) => engine.execute({ skill: "orders", params, account, platform: "web" });
  return { send, execute, store, publish, get: (path) => send("GET", path) };
}

describe("changes", () => {
  it("take a version from shadow to canary to served and back, each audited with its actor", async () => {
    const { send, get, execute } = await start("web:ada");
    const web = async (...request) => (await send(...request)).platforms.web;
    expect((await web("PUT", `${ORDERS}/shadow/web`, { version: "2.0.0" })).shadow).toEqual({ version: "2.0.0" });
    expect((await web("DELETE", `${ORDERS}/shadow/web`)).shadow).toBeUndefined();
    await send("PUT", `${ORDERS}/canary/web`, { version: "2.0.0", percent: 100 });
    expect((await execute({ city: "Oslo" })).version).toBe("2.0.0");
    expect((await web("DELETE", `${ORDERS}/canary/web`)).canary).toBeUndefined();
    expect(await web("POST", `${ORDERS}/promote`, { platform: "web" })).toEqual({ pin: "2.0.0", version: "2.0.0" });
    await send("POST", `${ORDERS}/rollback?reason=Too+slow`, { platform: "web" });
    expect((await execute({})).version).toBe("1.0.0");

    const { entries } = await get("/audit?limit=6");
    const actions = ["rollback", "promote", "stop-canary", "canary", "stop-shadow", "shadow"];
    expect(entries).toMatchObject(actions.map((action) => ({ action, actor: "web:ada", platform: "web" })));
    expect(entries[0]).toMatchObject({ before: { version: "2.0.0" }, after: { version: "1.0.0" }, reason: "Too slow" });
  });

  it.each([
    ["disable", "enable"],
    ["retire", "restore"],
  ])("%s and %s need no body", async (off, on) => {
    const { send, execute, get } = await start();
    await send("POST", `${ORDERS}/${off}`);
    await expect(execute({})).rejects.toMatchObject({ code: "NOT_FOUND" });
    await send("POST", `${ORDERS}/${on}`);
    expect((await execute({})).status).toBe("ok");
    expect((await get("/audit")).entries[0]).toMatchObject({ action: on, actor: "admin-token" });
  });

  it("store nothing in a dry run or a check", async () => {
    const { send, get } = await start();
    const manifest = { name: "new", version: "1.0.0", description: "x", execution: { runtime: "node", entry: "r.js" } };
    const published = await send("POST", "/skills?dry_run", { manifest, sources: { "r.js": "" } });
    expect(published).toMatchObject({ http: 200, created: true });
    expect((await send("POST", `${ORDERS}/disable?dry_run=true`, { platform: "web" })).effects).toHaveLength(1);
    expect((await send("POST", "/apply", { pins: { web: { orders: 1 } }, check: true })).changes).toHaveLength(1);
    expect((await get("/audit")).entries).toHaveLength(2);
    await send("POST", "/apply?dry_run=false", { pins: { web: { orders: "^1" } } });
    expect((await get(ORDERS)).platforms.web.pin).toBe("^1");
  });

  it("conflict when the revision in If-Match has moved on", async () => {
    const { send, get } = await start();
    const { etag, revision } = await get(ORDERS);
    const pin = (range, match) => send("PUT", `${ORDERS}/pins/web`, { range }, { "if-match": match });
    expect(await pin("^1", etag)).toMatchObject({ http: 200, revision: revision + 1 });
    expect(await pin("1.0.0", String(revision))).toMatchObject(refusal(409, "Someone else"));
    expect(await pin("1.0.0", "latest")).toMatchObject(refusal(400, "If-Match"));
  });

  it.each([
    ["POST", `${ORDERS}/disable?dryrun`, undefined, refusal(400, "dryrun: unknown key")],
    ["POST", `${ORDERS}/disable`, { platfrom: "web" }, refusal(400, "platfrom")],
    ["POST", `${ORDERS}/retire`, { platform: "web" }, refusal(400, "platform")],
    ["PUT", `${ORDERS}/canary/web`, { version: "2.0.0" }, refusal(400, "percent")],
    ["PUT", `${ORDERS}/canary/web`, { version: "2.0.0", percent: -1 }, refusal(422, "percent")],
    ["PUT", `${ORDERS}/shadow/web`, { version: "constructor" }, refusal(422, "no version")],
    ["PUT", `${ORDERS}/pins/__proto__`, { range: "^1" }, refusal(404, "no platform")],
    ["POST", "/skills/nothing/rollback", undefined, refusal(404, "No skill")],
    ["GET", "/traces?since=yesterday", undefined, refusal(400, "must be a time with its zone")],
    ["GET", "/statistics?by=version", undefined, refusal(400, "name the skill")],
    ["GET", "/traces/nothing", undefined, refusal(404, "no such trace")],
  ])("%s %s with %j is refused", async (method, path, body, expected) => {
    expect(await (await start()).send(method, path, body)).toMatchObject(expected);
  });
});

describe("reports", () => {
  it("show the matrix, a skill's detail and a chart", async () => {
    const { send, get, publish } = await start();
    await publish({ name: "report", depends: { orders: "^1" }, run });
    await send("PUT", `${ORDERS}/canary/web`, { version: "2.0.0", percent: 5 });
    const { platforms, skills } = await get("/skills");
    expect([platforms[0], ...skills.map(({ name }) => name)]).toEqual(["default", "orders", "report"]);
    expect(await get(ORDERS)).toMatchObject({
      versions: [
        { state: "held", input: { required: ["city"] }, breaking: ["input.city is a new required input"] },
        { states: { web: "active" }, manifest: { version: "1.0.0" }, breaking: [] },
      ],
      dependents: [{ skill: "report", version: "1.0.0", range: "^1" }],
      canaries: [{ platform: "web", percent: 5, sampled: false, stable: { version: "1.0.0", calls: 0 } }],
    });
    expect((await get("/statistics?range=30d")).series).toHaveLength(30);
  });

  it("page through traces, and open one", async () => {
    const { get, execute } = await start();
    for (let n = 0; n < 4; n++) await execute({});
    const first = await get("/traces?limit=2");
    const second = await get(`/traces?limit=2&before=${first.next}`);
    expect([new Set([...first.traces, ...second.traces].map(({ id }) => id)).size, second.next]).toEqual([4, null]);
    expect(await get(`/traces/${first.next}`)).toMatchObject(first.traces[1]);
  });

  it("find traces by a time with any zone", async () => {
    const { get, execute } = await start();
    await execute({});
    const found = async (query) => (await get(`/traces?${new URLSearchParams(query)}`)).traces.length;
    const [{ at }] = (await get("/traces")).traces;
    const inParis = (time) => new Date(time + 3_600_000).toISOString().replace("Z", "+01:00");
    expect(await found({ since: inParis(at), until: inParis(at) })).toBe(1);
    expect([await found({ since: inParis(at + 1) }), await found({ until: inParis(at - 1) })]).toEqual([0, 0]);
  });

  it("group what no skill covers", async () => {
    const { get, execute, store } = await start();
    await execute({});
    const [trace] = (await get("/traces")).traces;
    for (const [index, text] of ["book a taxi", "订餐", "Book a taxi!", "••••", undefined].entries()) {
      await store.traces.add({ ...trace, id: `t${index}`, caller: `api:${index}`, outcome: "declined", text });
    }
    expect((await get("/uncovered")).requests).toMatchObject([
      { text: "Book a taxi!", count: 2, callers: 2, platforms: ["web"], trace: "t2" },
      { text: "订餐", count: 1 },
    ]);
  });
});

it.each([
  ["POST", `${ORDERS}/disable?reason=${"x".repeat(501)}`, undefined, "reason: must have at most 500 characters"],
  ["PUT", `${ORDERS}/canary/web`, { version: "2.0.0", percent: "5" }, "percent: must be a number"],
  ["GET", "/audit?limit=0", undefined, "limit: must be at least 1"],
  ["GET", "/statistics?range=1y", undefined, "range: must be one of 24h, 7d, 30d"],
])("says in plain words which rule a request breaks (%#)", async (method, path, body, message) => {
  expect((await (await start()).send(method, path, body)).error).toEqual({ code: "MALFORMED", message });
});
