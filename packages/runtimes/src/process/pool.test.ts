import { describe, expect, it } from "vitest";
import { gate, isRunning, nodeSkill, startRuntime } from "../../test/fixtures.ts";

const WAIT_THEN_PID = `export default async (params, ctx) => {
  if (params.die === "exit") process.exit(1);
  if (params.die === "signal") process.kill(process.pid, "SIGKILL");
  await ctx.call("gate", params);
  return process.pid;
}`;
const named = (name, effect = "read") => nodeSkill(WAIT_THEN_PID, { name, effect });
const times = (count, action) => Promise.all(Array.from({ length: count }, (_, index) => action(index)));

describe("the pool", () => {
  it.each([
    ["read", 1],
    ["idempotent", 3],
    ["write", 3],
  ])("runs three %s calls at once in %i process(es)", async (effect, processes) => {
    const { run } = startRuntime();
    const { arrivals, open, services } = gate();
    const pids = times(3, () => run(named("a", effect), {}, { services }));
    await expect.poll(() => arrivals).toHaveLength(3);
    open();
    expect(new Set(await pids).size).toBe(processes);
  });

  it("evicts the version that was used least recently", async () => {
    const { run } = startRuntime({ maxProcesses: 2 });
    const [a, b] = [await run(named("a")), await run(named("b"))];
    await run(named("a"));
    await run(named("c"));
    await expect.poll(() => isRunning(b)).toBe(false);
    expect(await run(named("a"))).toBe(a);
  });

  it("queues a burst that is larger than the pool", async () => {
    const { run } = startRuntime({ maxProcesses: 2 });
    expect(new Set(await times(200, () => run(named("a", "write")))).size).toBeLessThanOrEqual(2);
  });

  it("says that a call never started when its time ran out in the queue", async () => {
    const { invoke } = startRuntime({ maxProcesses: 1 });
    const { arrivals, services } = gate();
    void invoke(named("a", "write"), {}, { services });
    await expect.poll(() => arrivals).toHaveLength(1);
    const timeout = new AbortController();
    const queued = invoke(named("b", "write"), {}, { services, signal: timeout.signal });
    timeout.abort();
    expect(await queued).toMatchObject({ code: "NOT_STARTED" });
  });

  it("keeps room for others when one skill hangs", async () => {
    const { invoke, run } = startRuntime({ maxProcesses: 4 });
    const { arrivals, services } = gate();
    void times(10, () => invoke(named("hangs", "write"), {}, { services }));
    await expect.poll(() => arrivals).toHaveLength(3);
    expect(await run(named("other"))).toBeTypeOf("number");
  });

  it("gives a waiting skill its turn beside a steady stream of reads", async () => {
    const { run } = startRuntime({ maxProcesses: 1 });
    let served = false;
    const stream = times(5, async () => {
      while (!served) await run(named("busy"));
    });
    await run(named("busy"));
    expect(await run(named("other"))).toBeTypeOf("number");
    served = true;
    await stream;
  });

  it("never runs a write again after its process dies", async () => {
    const { invoke, run, notes } = startRuntime();
    const source = "export default (params, ctx) => { ctx.log('ran'); if (params.exit) process.exit(1); }";
    const skill = nodeSkill(source, { effect: "write" });
    await run(skill);
    expect(await invoke(skill, { exit: true })).toMatchObject({ code: "CRASHED" });
    expect(notes).toEqual(["ran", "ran"]);
  });

  it.each(["exit", "signal"])("fails only the culprits in a crowd of reads, when they die by %s", async (how) => {
    const { invoke } = startRuntime();
    const isCulprit = (index) => index === 5 || index === 20;
    const attempts = await times(30, (index) => invoke(named("a"), { die: isCulprit(index) && how }));
    expect(attempts.map(({ kind }) => kind)).toEqual(
      attempts.map((_, index) => (isCulprit(index) ? "faulted" : "returned")),
    );
  });

  it("doesn't blame a read for a loop that an earlier call left behind", async () => {
    const { run } = startRuntime();
    const skill = nodeSkill(
      "export default (params) => { if (params.leave) setImmediate(() => { for (;;); }); return 1; }",
    );
    expect([await run(skill, { leave: true }), await run(skill)]).toEqual([1, 1]);
  });

  it("serves skills that call skills when the pool is full", async () => {
    const { run } = startRuntime({ maxProcesses: 1 });
    const source =
      "export default async ({ depth }, ctx) => depth && 1 + await ctx.call('s' + depth % 2, { depth: depth - 1 })";
    const call = (name, params) => run(nodeSkill(source, { name, effect: "write" }), params, { services: { call } });
    expect(await times(3, () => call("s0", { depth: 3 }))).toEqual([3, 3, 3]);
  });
});
