import { startScriptedModel } from "@skillway/testkit";
import { expect, it, onTestFinished } from "vitest";
import { useProject } from "./support.ts";

const caller = { id: "1", roles: ["manager"], timezone: "UTC" };
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

/** From "show me orders" to flagged ones. `range` is what the person says of the dates. */
async function flagDeliveredOrders(server, range) {
  const say = (text) => server.say(text, { caller });
  expect((await say("show me orders")).pending).toMatchObject({
    skill: "order-query",
    missing: ["start_date", "end_date"],
  });
  const [all] = (await say(range)).calls;
  const [delivered] = (await say("only the delivered ones")).calls;
  const ids = delivered.output.orders.map(({ id }) => id);
  expect(ids.length).toBeGreaterThan(0);
  expect(ids).toEqual(all.output.orders.filter(({ status }) => status === "shipped").map(({ id }) => id));

  expect(await say("flag those")).toMatchObject({
    calls: [],
    pending: { awaiting: "confirmation", params: { order_ids: ids } },
  });
  expect((await say("yes")).calls[0].output.flagged.map(({ id }) => id)).toEqual(ids);
  return (await server.request("GET", "/v1/admin/traces")).body.traces.map(({ decider }) => decider).reverse();
}

async function startWithModel(steps) {
  const model = await startScriptedModel(steps);
  onTestFinished(() => model.close());
  const files = { "skillway.yaml": 'roles: { manager: ["orders:*"] }\nrouter: { llm: always }' };
  const env = { SKILLWAY_EMBEDDINGS: "", OPENAI_BASE_URL: model.baseURL, SKILLWAY_MODEL: "scripted" };
  return { model, server: await (await useProject({ bundled: true, files, env })).start() };
}

it("finds and flags orders with no key", async () => {
  const server = await (await useProject({ bundled: true, env: { SKILLWAY_EMBEDDINGS: "" } })).start();
  expect(await flagDeliveredOrders(server, "last week")).toEqual(["local", "local", "local", "local", "direct"]);
});

it("does the same with the LLM deciding, and gives a wrong enum one retry", async () => {
  const range = { start_date: daysAgo(20), end_date: daysAgo(7) };
  const { model, server } = await startWithModel([
    { call: "order-query", args: {} },
    { call: "order-query", args: range },
    { call: "_show" },
    { call: "order-query", args: { ...range, status: "arrived" } },
    { call: "order-query", args: { ...range, status: "shipped" } },
    { call: "_show" },
    { call: "order-flag", args: { order_ids: "$r2.id" } },
    { call: "_show" },
  ]);
  const deciders = await flagDeliveredOrders(server, `${range.start_date} to ${range.end_date}`);
  expect(deciders).toEqual(["llm", "llm", "llm", "llm", "direct"]);
  expect(model.requests).toHaveLength(8);
  expect(JSON.stringify(model.requests[4])).toMatch(/arrived.*status must be one of.*shipped/);
});

it("does the same when the model is down", async () => {
  const { model, server } = await startWithModel(Array.from({ length: 20 }, () => ({ status: 500 })));
  expect(await flagDeliveredOrders(server, "last week")).toEqual(["local", "local", "local", "local", "direct"]);
  expect(model.requests.length).toBeGreaterThan(0);
});

it("lets the LLM search, summarise and cite the documentation for one question", async () => {
  const { server } = await startWithModel([
    { call: "kb-search", args: { query: "canary rollback" } },
    { text: JSON.stringify({ statements: [{ text: "It is rolled back.", passage: 1, quote: "gets a rollback" }] }) },
    { call: "kb-summarise", args: { query: "canary rollback", passages: "$r1.id" } },
    { call: "kb-cite", args: { passages: "$r2.id" } },
    { call: "_show" },
  ]);
  const turn = { conversation: "c", text: "what do the docs say about canaries?", caller: { id: "ada" } };
  const { calls } = (await server.request("POST", "/v1/turns", turn)).body;
  expect(calls.map(({ skill, status }) => `${skill} ${status}`)).toEqual([
    "kb-search ok",
    "kb-summarise ok",
    "kb-cite ok",
  ]);
  expect(calls[2].params.passages).toEqual(calls[1].output.points.map(({ id }) => id));
});
