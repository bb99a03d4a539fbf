import { Validator } from "@seriousme/openapi-schema-validator";
import { DirectLine, silentLogger } from "@skillway/core";
import { createApp, createWebChat } from "@skillway/server";
import { createTestEngine } from "@skillway/testkit";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, it, onTestFinished } from "vitest";

const KEYS = { apiKey: "the-api-key", adminToken: "the-admin-token", hookSecret: "the-hook-secret" };
/** What the pages say to the server, which is no public interface, and MCP, which has a specification of its own. */
const UNDESCRIBED = /^\/(v1\/(chat|console)\/|sign-in|connect|files\/|mcp$|openapi\.json$)/;

const input = [{ name: "amount", type: "number", required: true }];
const errors = { TOO_MUCH: "That is too much." };
const quote = (fee) => (params) => {
  if (params.amount > 5000) throw Object.assign(new Error("No"), { code: "TOO_MUCH" });
  return { fee };
};
const SKILLS = [
  { name: "quote", input, errors, run: quote(1) },
  { name: "quote", version: "1.1.0", hold: true, input, errors, run: quote(2) },
  { name: "buy", effect: "write", approval: { permission: "sign" }, run: () => "bought" },
];
const TRIGGERS = {
  asked: { webhook: { secret: "HOOK_SECRET" }, skill: "quote", params: { amount: 9000 }, to: "desk:channel:1" },
  yearly: { schedule: "0 9 1 1 *", skill: "absent" },
};

async function start(options = {}) {
  const { engine, store, clock, settings, close } = await createTestEngine({
    skills: SKILLS,
    settings: { roles: { boss: ["sign"] }, triggers: TRIGGERS },
    env: { HOOK_SECRET: KEYS.hookSecret },
  });
  onTestFinished(close);
  const api = new DirectLine("api", store.feeds);
  await engine.serve(api);
  const desk = { platform: "desk", capabilities: api.capabilities, measure: api.measure, send: async () => {} };
  await engine.serve({ ...desk, locate: async ({ channel }) => ({ ...desk, tenant: "", channel, shared: true }) });
  const parts = { engine, store, settings, clock, logger: silentLogger };
  const chat = createWebChat({ ...parts, webSecret: "a secret" });
  const app = createApp({ ...parts, api, chat, keys: KEYS, adapters: [], ready: () => true, ...options });
  return { app, document: await (await app.request("/openapi.json")).json() };
}

const operationsOf = ({ paths }) =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
  );

/** Calls operations by id, as a generated client would, and holds both request and answer to the document. */
function clientOf(app, document) {
  // The document lets an answer gain fields. Here one that it doesn't name is a fault.
  const close = (_, node) =>
    node?.properties && node.type === "object" ? { additionalProperties: false, ...node } : node;
  const ajv = new Ajv2020({ strict: false, validateFormats: false, allErrors: true });
  ajv.addSchema(JSON.parse(JSON.stringify(document), close), "api");
  const check = (pointer, value) => {
    const validate = ajv.getSchema(`api#${pointer}/content/application~1json/schema`);
    expect(validate?.(value) || validate?.errors || "not described", `${pointer} ${JSON.stringify(value)}`).toBe(true);
  };
  const operations = operationsOf(document);
  const uncalled = new Set(operations.map(({ operationId }) => operationId));

  async function call(id, { body, query = {}, ...params } = {}, status = 200) {
    const { path, method, security } = operations.find(({ operationId }) => operationId === id);
    const pointer = `/paths/${encodeURIComponent(path.replaceAll("/", "~1"))}/${method.toLowerCase()}`;
    if (body && typeof body !== "string") check(`${pointer}/requestBody`, body);
    const url = `${path.replace(/{(\w+)}/g, (_, name) => params[name])}?${new URLSearchParams(query)}`;
    const headers = { authorization: `Bearer ${KEYS[Object.keys(security[0] ?? {})[0]]}` };
    const response = await app.request(url, { method, headers, body: JSON.stringify(body) });
    const answer = await response.json();
    expect(response.status, `${id} ${JSON.stringify(answer)}`).toBe(status);
    check(response.ok ? `${pointer}/responses/${status}` : "/components/responses/Refusal", answer);
    uncalled.delete(id);
    return answer;
  }
  return { call, uncalled };
}

it("is valid OpenAPI 3.1, and is as it was", async () => {
  const { document } = await start();
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  await expect(`${JSON.stringify(document, null, 2)}\n`).toMatchFileSnapshot("surface/openapi.json");
});

it("describes every route, and only those of the port that serves it", async () => {
  const { app, document } = await start();
  const served = app.routes
    .filter(({ method, path }) => method !== "ALL" && !UNDESCRIBED.test(path))
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, "{$1}")}`);
  expect(new Set(operationsOf(document).map(({ method, path }) => `${method} ${path}`))).toEqual(new Set(served));

  const { paths } = (await start({ only: "public" })).document;
  expect(Object.keys(paths)).toEqual([
    "/healthz",
    "/v1/hooks/{trigger}",
    "/v1/execute",
    "/v1/turns",
    "/v1/messages",
    "/v1/files",
    "/v1/files/{id}",
  ]);
});

it("names a key for just those operations that refuse a request without one", async () => {
  const { app, document } = await start();
  for (const { method, path, security } of operationsOf(document)) {
    expect((await app.request(path.replace("{trigger}", "asked"), { method })).status, path).toBe(
      security.length > 0 ? 401 : 200,
    );
  }
});

it("holds for the real answers of every operation", async () => {
  const { app, document } = await start();
  const { call, uncalled } = clientOf(app, document);
  const [name, platform, version] = ["quote", "api", "1.1.0"];
  const caller = { id: 1, name: "Ada", email: "ada@example.com", timezone: "UTC", roles: null };
  const say = (text) => call("takeTurn", { body: { conversation: "c", text, caller } });
  const execute = (amount) => call("execute", { body: { skill: name, params: { amount }, caller } });

  await call("checkHealth");
  await call("uploadFile", { body: "bytes", query: { name: "a.txt" } }, 201);
  await call("downloadFile", { id: "absent" }, 404);
  await call("sendMessage", { body: { to: "desk:channel:1", text: "Hello" } }, 202);
  await call("execute", { body: { skill: "absent" } }, 404);
  expect([(await execute("1,300")).status, (await execute(9000)).status]).toEqual(["ok", "error"]);
  await say("sing me a song");
  expect((await say("!quote")).pending.missing).toEqual(["amount"]);

  await call("shadow", { name, platform, body: { version } });
  await say("!quote amount=5");
  await expect.poll(async () => (await call("getSkill", { name })).shadows[0].differences).not.toEqual([]);
  await call("stopShadow", { name, platform });
  await call("canary", { name, platform, body: { version, percent: 50 }, query: { reason: "A trial" } });
  await execute(1);
  expect((await call("getSkill", { name })).canaries).toHaveLength(1);
  await call("stopCanary", { name, platform });
  await call("promote", { name, body: { platform, version } });
  await call("rollback", { name, body: { platform }, query: { reason: "Too dear" } });
  await call("pin", { name, platform: "web", body: { range: 1 } });
  await call("apply", { body: { pins: { slack: { quote: "^1" } } } });
  await call("unpin", { name, platform: "web" });
  for (const id of ["disable", "enable", "retire", "restore"]) await call(id, { name });

  const steps = [{ id: "order", skill: "buy", foreach: [1], when: "true" }];
  const playbook = { name: "restock", version, description: "Restocks.", execution: { runtime: "playbook", steps } };
  await call("publish", { body: { manifest: playbook } }, 201);
  await call("publish", { body: { manifest: playbook } });
  await call("getGraph", { name: "restock" });
  const restock = { body: { skill: "restock", request_id: "r", caller } };
  await call("execute", restock, 202);
  await expect.poll(async () => (await call("listApprovals")).approvals).toHaveLength(1);
  const [{ id }] = (await call("listApprovals")).approvals;
  await call("downloadApprovalFile", { id, file: "absent" }, 404);
  await call("decide", { id, body: { decision: "approve", approver: { id: "meg", roles: ["boss"] } } });
  await expect.poll(async () => (await call("listRuns")).runs[0].status).toBe("ok");
  await call("getRun", (await call("listRuns")).runs[0]);
  await call("execute", restock);

  await call("shadowRouter", { body: { threshold: 1 } });
  await say("quote 5");
  await expect.poll(async () => (await call("getRouter")).trial.compared).toBe(1);
  await call("canaryRouter", { body: { percent: 5 } });
  for (const id of ["promoteRouter", "rollbackRouter", "resetRouter"]) await call(id);

  await call("receiveEvent", { trigger: "asked", body: {} }, 202);
  await expect.poll(async () => (await call("listTriggers")).triggers[0].last.code).toBe("TOO_MUCH");

  await call("listSkills");
  await call("getSkill", { name: "buy" });
  await call("searchAudit");
  await call("getTrace", { id: (await call("searchTraces")).traces[0].id });
  expect((await call("listUncovered")).requests).toHaveLength(1);
  await expect.poll(async () => (await call("getStatistics", { query: { by: "skill" } })).groups).not.toEqual([]);
  expect([...uncalled]).toEqual([]);
});
