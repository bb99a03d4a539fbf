import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { alertsTo, DAY, HOUR, Monitor, parseSettings, Registry, Reports, SECOND, silentLogger } from "@skillway/core";
import { Network } from "@skillway/core/network";
import { describe, expect, it, onTestFinished } from "vitest";
import { call, open, trace } from "./support.ts";

const slack = { platform: "slack" };
const FAULT = { result: "fault" };

async function start(yaml = "") {
  const opened = await open("orders@1.0.0");
  const { store, clock, registry, publish, act } = opened;
  await publish("orders@2.0.0", { hold: true });
  await act("canary", { ...slack, version: "2.0.0", percent: 5 });
  const alerts = [];
  async function instance(tallies = store.tallies) {
    const registry = new Registry(store.registry, clock);
    await registry.catalogue();
    const parts = { registry, clock, logger: silentLogger, settings: parseSettings(yaml) };
    const monitor = new Monitor({ ...parts, store: { ...store, tallies }, alert: async (each) => alerts.push(each) });
    const see = (times, version, fields, on = slack) => {
      const calls = [call(version, fields)];
      for (let n = 0; n < times; n++) {
        monitor.countCall(on.platform, calls[0]);
        monitor.observe(trace(clock, { ...on, skill: "orders", version, calls }));
      }
    };
    return { monitor, see };
  }
  return { ...opened, ...(await instance()), instance, alerts, reports: new Reports(registry, store, clock) };
}

describe("automatic rollback", () => {
  it("withdraws a faulty canary unasked, tells the admins, and keeps the reason", async () => {
    const { see, clock, cell, alerts, audit, reports } = await start();
    see(400, "1.0.0");
    see(14, "2.0.0");
    see(4, "2.0.0", FAULT);
    await clock.advance(0);
    await expect.poll(() => alerts).toHaveLength(1);
    const reason = expect.stringContaining("faulted in 4 of 18 calls");
    expect(await cell("slack")).toEqual({ pin: null, version: "1.0.0" });
    expect(alerts).toMatchObject([{ ...slack, skill: "orders", version: "2.0.0", reason, text: reason }]);
    expect((await audit())[0]).toMatchObject({ action: "rollback", actor: "auto-rollback", reason });
    expect((await reports.skill("orders")).withdrawals).toMatchObject([{ version: "2.0.0", reason }]);
  });

  it("pools the calls of instances, of which one alerts", async () => {
    const { instance, alerts, audit } = await start();
    const instances = [await instance(), await instance(), await instance()];
    for (const { see } of instances) see(3, "2.0.0", FAULT);
    await Promise.all(instances.map(({ monitor }) => monitor.flush()));
    expect(alerts).toHaveLength(1);
    expect((await audit()).filter(({ action }) => action === "rollback")).toHaveLength(1);
  });

  it("ends a run of faults at a success on any instance", async () => {
    const { instance, alerts, ...first } = await start();
    const second = await instance();
    const on = ({ see, monitor }, times, fields) => monitor.flush(see(times, "2.0.0", fields));
    await on(first, 4, FAULT);
    await on(second, 1);
    await on(first, 4, FAULT);
    expect(alerts).toEqual([]);
    await on(second, 1, FAULT);
    expect(alerts).toMatchObject([{ reason: expect.stringContaining("5 times in a row") }]);
  });

  it("takes no notice of refusals, cold starts' durations or other platforms", async () => {
    const { see, monitor, reports } = await start();
    see(400, "1.0.0");
    see(50, "2.0.0", { result: "refusal" });
    see(50, "2.0.0", { cold: true, durationMs: 5000 });
    see(50, "2.0.0", FAULT, { platform: "web" });
    await monitor.flush();
    const canary = { calls: 50, faults: 0, p95: null };
    expect((await reports.skill("orders")).canaries).toMatchObject([{ canary, stable: { calls: 400 }, sampled: true }]);
  });

  it.each([
    ["is slow", { durationMs: 2000 }, "took over"],
    ["crashes, and so is always cold", { ...FAULT, cold: true }, "faulted"],
  ])("withdraws a canary that %s", async (_, fields, cause) => {
    const { see, monitor, alerts } = await start();
    see(400, "1.0.0");
    see(10, "2.0.0", fields);
    await monitor.flush();
    expect(alerts).toMatchObject([{ reason: expect.stringContaining(cause) }]);
  });

  it("leaves alone a version that was promoted meanwhile", async () => {
    const { see, monitor, act, cell } = await start();
    see(5, "2.0.0", FAULT);
    await act("promote");
    await monitor.flush();
    expect((await cell("slack")).version).toBe("2.0.0");
  });

  it("keeps counts when the share changes, and starts afresh for a new canary", async () => {
    const { see, monitor, act, reports } = await start();
    see(3, "2.0.0", FAULT);
    await monitor.flush();
    const faultsAt = async (percent) => {
      await act("canary", { ...slack, version: "2.0.0", percent });
      return (await reports.skill("orders")).canaries[0].canary.faults;
    };
    expect(await faultsAt(10)).toBe(3);
    await act("rollback");
    expect(await faultsAt(10)).toBe(0);
  });

  it("can be turned off", async () => {
    const { see, monitor, cell } = await start("releases: { autoRollback: false }");
    see(9, "2.0.0", FAULT);
    await monitor.flush();
    expect((await cell("slack")).canary).toBeDefined();
  });

  it("posts its alert to a webhook, or sends it to a channel", async () => {
    const received = [];
    const server = createServer(async (request, response) => {
      received.push(await json(request));
      response.writeHead(request.url === "/gone" ? 410 : 200).end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const url = `http://127.0.0.1:${server.address().port}`;
    const send = (target) =>
      alertsTo(target, async (...sent) => received.push(sent), new Network({}))({ text: "Rolled back." }, "key");
    for (const target of [url, "slack:channel:C1", undefined]) await send(target);
    expect(received).toEqual([{ text: "Rolled back." }, ["slack:channel:C1", "Rolled back.", "key"]]);
    await expect(send(`${url}/gone`)).rejects.toThrow("The webhook answered 410.");
  });
});

describe("statistics", () => {
  it("reach the store a second later, by hour, skill, version and platform", async () => {
    const { see, monitor, clock, reports } = await start();
    const read = (query) => reports.statistics({ range: "24h", ...query });
    see(3, "1.0.0");
    expect((await read()).total.calls).toBe(0);
    await clock.advance(SECOND);
    await expect.poll(async () => (await read()).total.calls).toBe(3);
    await clock.advance(HOUR);
    see(1, "2.0.0", { ...FAULT, error: { code: "TIMEOUT" }, durationMs: 1000 }, { platform: "web", outcome: "failed" });
    monitor.observe(trace(clock, { outcome: "declined", decider: "llm", tokens: 70, llm: [{ cost: 0.0021 }] }));
    await monitor.flush();

    const { total, series } = await read();
    expect(total).toMatchObject({ requests: 5, completed: 3, failed: 1, declined: 1, llmCalls: 1, tokens: 70 });
    expect(total.cost).toBe(0.0021);
    expect(total).toMatchObject({ calls: 4, faultsByCode: { TIMEOUT: 1 }, timeouts: 1, p50: 99, p95: 939 });
    expect(series.slice(-3).map(({ requests }) => requests)).toEqual([0, 3, 2]);
    const grouped = async (query) => (await read(query)).groups.map(({ key, total }) => `${key}: ${total.calls}`);
    expect(await grouped({ by: "platform" })).toEqual(["slack: 3", "web: 1"]);
    expect(await grouped({ by: "skill", platform: "web" })).toEqual(["orders: 1"]);
    expect(await grouped({ by: "version", skill: "orders" })).toEqual(["1.0.0: 3", "2.0.0: 1"]);

    await clock.advance(20 * DAY);
    expect([(await read({ range: "7d" })).total.calls, (await read({ range: "30d" })).total]).toEqual([0, total]);
  });

  it("count one rating for a trace, the latest", async () => {
    const { monitor, clock, reports } = await start();
    const rated = trace(clock, { skill: "orders", version: "1.0.0" });
    await Promise.all([monitor.rate(rated, "up"), monitor.rate(rated, "up")]);
    await monitor.flush();
    await monitor.rate(rated, "down");
    await monitor.flush();
    const { total } = await reports.statistics({ range: "24h", skill: "orders" });
    expect(total).toMatchObject({ thumbsUp: 0, thumbsDown: 1 });
  });

  it("outlast a store that is away", async () => {
    const { instance, store, reports } = await start();
    let away = true;
    const add = (...given) => (away ? Promise.reject(new Error("Away.")) : store.tallies.add(...given));
    const { see, monitor } = await instance({ ...store.tallies, add });
    see(2, "1.0.0");
    await monitor.flush();
    away = false;
    await monitor.stop();
    expect((await reports.statistics({ range: "24h" })).total.calls).toBe(2);
  });

  it("give the matrix the recent health of each served version", async () => {
    const { see, monitor, reports, clock } = await start();
    const health = async (platform) => (await reports.matrix()).skills[0].platforms[platform].health;
    see(9, "1.0.0");
    see(1, "1.0.0", FAULT, { platform: "web" });
    await monitor.flush();
    expect(await health("slack")).toEqual({ state: "healthy", calls: 9, faults: 0 });
    expect([(await health("web")).state, (await health("default")).state]).toEqual(["failing", "degraded"]);
    await clock.advance(2 * HOUR);
    expect(await health("slack")).toBeUndefined();
  });
});
