// Those limits that need a clock, or more skills than are worth writing to disk. The stores' contract holds how long
// traces and deduplication keys are kept, and the playbooks' tests hold the items of a foreach.
import { DirectLine, manifestSchema, Registry, silentLogger, WorkingCopies } from "@skillway/core";
import { createApp, createWebChat } from "@skillway/server";
import { expect, it } from "vitest";
import { publishPlaybook, startBot } from "../engine/support.ts";

const account = { id: "api:1", standing: "member" };

async function serve() {
  const bot = await startBot({ skills: [{ name: "one", run: () => 1 }] });
  const api = new DirectLine("api", bot.store.feeds);
  await bot.engine.serve(api);
  const parts = { ...bot, api, logger: silentLogger, adapters: [], ready: () => true };
  const chat = createWebChat({ ...parts, webSecret: "a secret" });
  const app = createApp({ ...parts, chat, keys: { apiKey: "key", adminToken: "token" } });
  const post = async (path, body) =>
    (await app.request(path, { method: "POST", headers: { authorization: "Bearer key" }, body: JSON.stringify(body) }))
      .status;
  return { ...bot, post };
}

it.each([
  [60, "turns", 60_000, { conversation: "c", text: "!one" }],
  [200, "execute", 1000, { skill: "one" }],
])("takes %i requests to /v1/%s in %i ms, and no more", async (limit, route, period, body) => {
  const { post, clock } = await serve();
  const statuses = [];
  for (let sent = 0; sent <= limit; sent++) statuses.push(await post(`/v1/${route}`, body));
  expect(statuses).toEqual([...Array(limit).fill(200), 429]);
  await clock.advance(period);
  expect(await post(`/v1/${route}`, body)).toBe(200);
});

it.each([
  ["wait", 9900, "ok"],
  ["wait", 10_100, "TIMEOUT"],
  ["play", 29_000, "ok"],
  ["play", 31_000, "TIMEOUT"],
])("ends a call of %s that needs %i ms as %s", async (skill, ms, outcome) => {
  const run = () => new Promise((resolve) => bot.clock.after(ms, () => resolve(1)));
  const bot = await startBot({
    skills: [
      { name: "wait", run },
      { name: "patient", run, execution: { timeout: "1m" } },
    ],
  });
  await publishPlaybook(bot, { steps: [{ id: "only", skill: "patient" }] });
  const request = { skill, params: {}, account, platform: "api", requestId: "r" };
  await Promise.all([bot.engine.execute(request), bot.pass(ms + 500)]);
  const { status, error } = await bot.engine.execute(request);
  expect(error?.code ?? status).toBe(outcome);
});

it("registers a 10,000th skill, and after that only new versions", async () => {
  const { store, clock } = await startBot();
  const bundleOf = (name, version = "1.0.0") => ({
    manifest: {
      name,
      version,
      description: "A skill.",
      instructions: "Help.",
      effect: "read",
      execution: { runtime: "prompt" },
    },
    ...{ sources: {}, built: {} },
  });
  const copies = new WorkingCopies(store.registry, {});
  const bundles = Array.from({ length: 9999 }, (_, i) => bundleOf(`s${i}`));
  copies.replace(
    bundles.map((bundle, i) => ({ bundle, manifest: manifestSchema.parse(bundle.manifest), hash: `${i}` })),
  );
  const registry = new Registry(copies, clock);
  const publish = (...id) => registry.publish(bundleOf(...id), { actor: "test" });

  await publish("last");
  await expect(publish("extra")).rejects.toMatchObject({ code: "TOO_LARGE" });
  expect(await publish("last", "1.0.1")).toMatchObject({ created: true });
});
