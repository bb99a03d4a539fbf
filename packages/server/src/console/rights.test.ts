import { DeliveryError, DirectLine, parseSettings, silentLogger } from "@skillway/core";
import { createTestEngine } from "@skillway/testkit";
import { Hono } from "hono";
import { describe, expect, it, onTestFinished } from "vitest";
import { createApp } from "../app.ts";

const KEYS = { apiKey: "the-api-key", adminToken: "the-admin-token" };
const SETTINGS = {
  roles: {
    ...Object.fromEntries(["view", "approve", "release", "admin"].map((right) => [right, [`skillway:${right}`]])),
    buyer: ["buy"],
    boss: ["sign"],
  },
};
const BUY = { name: "buy", effect: "write", confirm: false, permissions: ["buy"], approval: { permission: "sign" } };

const person = (name, ...roles) => ({ id: `web:${name}`, standing: "signed-in", email: `${name}@example.com`, roles });

const OPERATOR = { id: "web:operator", standing: "member", permissions: ["*"] };

async function start() {
  const bought = [];
  const { engine, store, clock, close } = await createTestEngine({
    settings: SETTINGS,
    skills: [
      { ...BUY, reply: "Bought.", run: (_, { caller }) => ({ count: bought.push(caller.id) }) },
      { ...BUY, name: "hire", approval: { permission: "hire" }, run: () => ({}) },
      {
        ...{ ...BUY, name: "rent", input: [{ name: "days", type: "integer" }], run: () => ({}) },
        approval: { permission: "sign", when: "params.days > 7 && !('*' in caller.permissions)" },
      },
      {
        ...{
          ...BUY,
          name: "lease",
          input: [{ name: "held", type: "array", "x-caller": "permissions" }],
          run: () => ({}),
        },
        approval: { permission: "sign", when: "!('*' in params.held)" },
      },
      { name: "stock", run: () => ({ from: "old" }) },
      { name: "stock", version: "2.0.0", hold: true, run: () => ({ from: "new" }) },
      { name: "fresh", hold: true, run: () => ({ from: "fresh" }) },
      { name: "relay", hold: true, depends: { fresh: "^1" }, run: (_, ctx) => ctx.call("fresh", {}) },
      { name: "tell", effect: "write", latency: "10s", run: (_, ctx) => ctx.notify("pager:channel:gone", "Hello") },
    ],
  });
  onTestFinished(close);
  const api = new DirectLine("api", store.feeds);
  await engine.serve(api);
  const parts = { engine, store, clock, api, keys: KEYS, logger: silentLogger, adapters: [], ready: () => true };

  /** A signed-in person's requests from the console, or with nobody the admin token's. */
  function as(visitor) {
    const chat = { routes: new Hono(), accountOf: async () => visitor };
    const app = createApp({ ...parts, chat, settings: parseSettings(JSON.stringify(SETTINGS)) });
    const headers = visitor ? { "skillway-console": "1" } : { authorization: `Bearer ${KEYS.adminToken}` };
    async function send(route, body) {
      const [method, path] = route.split(" ");
      const response = await app.request(`/v1${path}`, { method, headers, body: JSON.stringify(body) });
      return { http: response.status, ...(await response.json()) };
    }
    const place = (as) => ({ conversation: "c", platform: "web", as });
    return {
      send,
      say: (persona, text) => send("POST /console/playground", { ...place(persona), content: { kind: "text", text } }),
      news: async (persona) => (await send("POST /console/playground/news", place(persona))).replies,
      approve: (id, approver) => send(`POST /admin/approvals/${id}`, { decision: "approve", approver }),
    };
  }
  const account = { id: "api:1", standing: "member", email: "asker@example.com", roles: ["buyer"] };
  const ask = (skill) => engine.execute({ skill, params: {}, account, platform: "api" });
  const open = async () => (await engine.approvals.pending()).map(({ id }) => id);
  return { as, ask, open, bought, engine, store };
}

describe("the console's permissions", () => {
  const ROUTES = {
    "GET /admin/skills": ["view", "release"],
    "GET /admin/skills/stock": ["view", "release"],
    "GET /admin/statistics": ["view", "release"],
    "GET /admin/audit": ["view", "release"],
    "GET /admin/router": ["view", "release"],
    "GET /admin/traces": ["view"],
    "GET /admin/traces/none": ["view"],
    "GET /admin/uncovered": ["view"],
    "GET /admin/runs": ["view"],
    "GET /admin/triggers": ["view"],
    "GET /admin/approvals": ["approve"],
    "POST /admin/approvals/NONE": ["approve"],
    "PUT /admin/skills/stock/pins/web": ["release"],
    "DELETE /admin/skills/stock/canary/web": ["release"],
    "POST /admin/skills/stock/enable": ["release"],
    "POST /admin/router/reset": ["release"],
    "POST /admin/apply": ["release"],
    "POST /admin/skills": [],
    "POST /console/try": [],
    "POST /console/playground": [],
    "POST /console/playground/news": [],
    "GET /console/playground/files/none": [],
  };

  it.each(["view", "approve", "release", "admin"])("skillway:%s opens its routes and no others", async (right) => {
    const { send } = (await start()).as(person("ada", right));
    const opened = [];
    for (const route of Object.keys(ROUTES)) if ((await send(route)).http !== 403) opened.push(route);
    expect(opened).toEqual(Object.keys(ROUTES).filter((route) => right === "admin" || ROUTES[route].includes(right)));
    expect((await send("GET /console/access")).rights).toEqual(
      right === "admin" ? ["view", "approve", "release", "admin"] : [right],
    );
  });

  it("show an approver only what they may decide, and let them decide it", async () => {
    const { as, ask, bought } = await start();
    const [[purchase], [hiring]] = [(await ask("buy")).approvals, (await ask("hire")).approvals];
    const meg = as(person("meg", "approve", "boss"));
    expect((await meg.send("GET /admin/approvals")).approvals).toMatchObject([{ id: purchase }]);
    expect((await as(person("ada", "admin")).send("GET /admin/approvals")).approvals).toHaveLength(2);
    expect([(await meg.approve(hiring)).http, (await meg.approve(purchase)).http]).toEqual([403, 200]);
    await expect.poll(() => bought).toEqual(["api:1"]);
  });

  it("keep the messages in a shadow's differences from someone who only releases", async () => {
    const { as, store } = await start();
    const rae = as(person("rae", "release"));
    await rae.send("PUT /admin/skills/stock/shadow/web", { version: "2.0.0" });
    const shadowFor = async ({ send }) => (await send("GET /admin/skills/stock")).shadows[0];
    await store.feeds.append(`trial:${(await shadowFor(rae)).id}:shadow`, "1", { text: "my salary" }, 60_000);
    expect((await shadowFor(rae)).differences).toEqual([]);
    expect((await shadowFor(as(person("vic", "view")))).differences).toEqual([{ text: "my salary" }]);
  });
});

describe("in the playground", () => {
  it.each(["*", "role:boss"])("an admin who acts as %s decides nothing (G6)", async (persona) => {
    const { as, ask, open } = await start();
    const { approvals } = await ask("buy");
    for (const verb of ["approve", "refuse"]) {
      const { markdown } = await as(person("ada", "admin")).say(persona, `!${verb} ${approvals[0]}`);
      expect(markdown).toContain("can't decide requests here");
    }
    expect(await open()).toEqual(approvals);
  });

  it.each([
    ["a person", person("ada", "admin")],
    ["the operator", OPERATOR],
    ["the admin token", undefined],
  ])("a request by %s is decided by someone else, and its result comes back once", async (_, admin) => {
    const { as, open } = await start();
    const { say, news } = as(admin);
    await say("role:buyer", "!buy");
    const approver = { id: "meg", email: "meg@example.com", roles: ["boss"] };
    expect((await as().approve((await open())[0], approver)).http).toBe(200);
    await expect
      .poll(() => news("role:buyer"))
      .toMatchObject([{ markdown: expect.stringContaining("Bought."), trace: { outcome: "completed" } }]);
    expect(await news("role:buyer")).toEqual([]);
  });

  it("an admin's request is still their own, wherever they meet it (G6)", async () => {
    const { as, open } = await start();
    const ada = as(person("ada", "admin", "boss"));
    await ada.say("role:buyer", "!buy");
    const [id] = await open();
    const elsewhere = { id: "7", email: "Ada@example.com", roles: ["boss"] };
    for (const { error } of [await ada.approve(id), await as().approve(id, elsewhere)])
      expect(error.message).toContain("your own request");
    for (const email of ["@", "<ada@example.com>", "mailto:ada@example.com", "ada@example.com;"])
      expect((await as().approve(id, { ...elsewhere, email })).error.message).toContain("must be an email address");
  });

  it("a request by a person with no address is decided only where they signed in (G6)", async () => {
    const { as, open } = await start();
    await as({ ...person("ned", "admin"), email: undefined }).say("role:buyer", "!buy");
    const [id] = await open();
    const elsewhere = await as().approve(id, { id: "7", email: "ned@example.com", roles: ["boss"] });
    expect(elsewhere.error.message).toContain("can't tell that you are someone else");
    expect((await as(person("meg", "approve", "boss")).approve(id)).http).toBe(200);
  });

  it.each([
    ["a person", 30, "pending", person("ada", "admin")],
    ["a person", 3, "ok", person("ada", "admin")],
    ["the operator", 30, "ok", OPERATOR],
    ["the admin token", 30, "ok", undefined],
  ])(
    "a picked role lifts an approval only for whoever runs the server: %s, %i days",
    async (_, days, status, admin) => {
      const { send } = (await start()).as(admin);
      const call = { skill: "rent", version: "1.0.0", params: { days }, platform: "web", as: "*" };
      expect((await send("POST /console/try", call)).envelope.status).toBe(status);
    },
  );

  it("a picked role lifts no approval through an x-caller value either", async () => {
    const { as } = await start();
    const call = { skill: "lease", version: "1.0.0", params: {}, platform: "web", as: "*" };
    expect((await as().send("POST /console/try", call)).envelope.status).toBe("ok");
    expect((await as(person("ada", "admin")).send("POST /console/try", call)).envelope.status).toBe("pending");
  });

  it("a call that is tried is followed to its end, runs once, and is listed as the playground's", async () => {
    const { as, bought } = await start();
    const { send } = as(person("ada", "admin"));
    const call = { skill: "buy", version: "1.0.0", params: {}, platform: "web", as: "role:buyer", requestId: "r" };
    const attempt = async () => (await send("POST /console/try", call)).envelope;
    const { approvals } = await attempt();
    expect(await attempt()).toMatchObject({ status: "pending", approvals });
    await as(person("meg", "approve", "boss")).approve(approvals[0]);
    await expect.poll(attempt).toMatchObject({ status: "ok", output: { count: 1 } });
    expect(bought).toHaveLength(1);
    expect((await send("GET /admin/runs")).runs).toMatchObject([{ platform: "playground" }]);
  });
});

it("tries a held version, and says why it can't try a withdrawn one", async () => {
  const { send } = (await start()).as();
  const attempt = () =>
    send("POST /console/try", { skill: "stock", version: "2.0.0", params: {}, platform: "web", as: "*" });
  expect((await attempt()).envelope).toMatchObject({ version: "2.0.0", output: { from: "new" } });
  await send("POST /admin/skills/stock/promote");
  await send("POST /admin/skills/stock/rollback");
  expect((await attempt()).error.message).toBe("stock 2.0.0 can't run on web: it was withdrawn there.");
});

it("tries a held playbook with the new skills that were held along with it, unless one is disabled", async () => {
  const { send } = (await start()).as();
  const execution = { runtime: "playbook", steps: [{ id: "a", skill: "relay" }] };
  const manifest = { name: "flow", version: "1.0.0", description: "flow", execution };
  expect((await send("POST /admin/skills", { manifest, sources: {}, built: {}, hold: true })).http).toBe(201);
  const call = { skill: "flow", version: "1.0.0", params: {}, platform: "web", as: "*" };
  expect((await send("POST /console/try", call)).envelope).toMatchObject({ status: "ok", steps: [{ status: "done" }] });
  await send("POST /admin/skills/fresh/disable");
  expect((await send("POST /console/try", call)).envelope.status).toBe("error");
});

it("lists with a run the notice that its platform refused", async () => {
  const { as, ask, engine } = await start();
  await engine.serve({
    ...{ platform: "pager", capabilities: new DirectLine("pager").capabilities, start: async () => {} },
    locate: async ({ channel }) => ({ platform: "pager", tenant: "", channel, shared: true }),
    send: () => Promise.reject(new DeliveryError("No such channel.", "never")),
  });
  await ask("tell");
  await expect
    .poll(async () => (await as().send("GET /admin/runs")).runs)
    .toMatchObject([{ status: "ok", undelivered: [{ code: "UNDELIVERED", message: "No such channel." }] }]);
});
