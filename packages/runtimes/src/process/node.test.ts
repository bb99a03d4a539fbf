import { existsSync } from "node:fs";
import { LIMITS } from "@skillway/core";
import { describe, expect, it } from "vitest";
import { gate, isRunning, nodeSkill, startRuntime } from "../../test/fixtures.ts";

const handler = (body, overrides) => nodeSkill(`export default async (params, ctx) => { ${body} }`, overrides);

describe("a Node handler", () => {
  it("is told who approved its call", async () => {
    const approval = { id: "a1", by: { id: "api:7" }, at: "2027-03-10T09:00:00Z" };
    expect(await startRuntime().run(handler("return ctx.approval"), {}, { services: { approval } })).toEqual(approval);
  });

  it("gets its parameters and the caller, in a process that stays warm", async () => {
    const { invoke } = startRuntime();
    const skill = handler("return [params, ctx.caller.email, ctx.requestId, ctx.approval]");
    const value = [{ text: "雪\n\u2028🙂" }, "caller@example.com", "request-1", null];
    expect(await invoke(skill, value[0])).toEqual({ kind: "returned", value, cold: true });
    expect(await invoke(skill, value[0])).toEqual({ kind: "returned", value, cold: false });
  });

  it("answers null when it returns nothing, and for a check that it doesn't have", async () => {
    const { run } = startRuntime();
    expect(await run(handler(""))).toBeNull();
    expect(await run(handler("return 1"), {}, { handler: "check" })).toBeNull();
  });

  it("may be CommonJS", async () => {
    const { run } = startRuntime();
    const skill = nodeSkill("module.exports = () => 1; module.exports.check = () => 2;");
    expect([await run(skill), await run(skill, {}, { handler: "check" })]).toEqual([1, 2]);
  });

  it("reaches state, other skills, the log and people through ctx", async () => {
    const { run, notes } = startRuntime();
    const skill = handler(`
      ctx.log("looked", 2); ctx.progress("half"); await ctx.notify("api:1", "hello");
      await ctx.state.set("a", { n: 1 });
      const kept = await ctx.state.get("a");
      await ctx.state.delete("a");
      return [kept, await ctx.state.get("a"), await ctx.call("other", { x: 1 })];`);
    expect(await run(skill)).toEqual([{ n: 1 }, null, { skill: "other", params: { x: 1 } }]);
    expect(notes).toEqual(["looked 2", "progress: half", "to api:1: hello"]);
  });

  it("updates a key, and leaves it alone when the change fails", async () => {
    const skill = handler(`const { update, peek } = ctx.state;
      const counts = [await update("n", (n) => (n ?? 0) + 1), await update("n", async (n) => n + 1)];
      const changes = [() => { throw new Error("No.") }, () => {}, () => "x".repeat(2e6)];
      const errors = await Promise.all(changes.map((change) => update("n", change).catch((error) => error.message)));
      return [...counts, ...errors, await peek("n")];`);
    const errors = ["No.", expect.stringContaining("must return"), expect.stringContaining("is over")];
    expect(await startRuntime().run(skill)).toEqual([1, 2, ...errors, 2]);
  });

  it("gives up an update that it dies in", async () => {
    const changes = [];
    const update = (_, change) => changes[changes.push(change(null)) - 1];
    const skill = handler('await ctx.state.update("n", () => process.exit(1))');
    expect(await startRuntime().invoke(skill, {}, { services: { state: { update } } })).toMatchObject({
      code: "CRASHED",
    });
    await expect(changes[0]).rejects.toThrow("given up");
  });

  it("can catch a refusal by the server, or its own misuse of ctx", async () => {
    const { run } = startRuntime();
    const call = () => Promise.reject(Object.assign(new Error("Not in depends."), { code: "FORBIDDEN" }));
    const skill = handler(`return Promise.all([ctx.call("other"), ctx.state.get(7), ctx.state.set("a", "x".repeat(2e6))]
      .map((request) => request.catch((error) => error.code)))`);
    expect(await run(skill, {}, { services: { call } })).toEqual(["FORBIDDEN", "MALFORMED", "TOO_LARGE"]);
  });

  it("sees only its declared variables, PATH, and the proxy and CA settings", async () => {
    const env = { PATH: "/bin", https_proxy: "http://127.0.0.1:1", OPENAI_API_KEY: "secret", NODE_OPTIONS: "--bad" };
    const { run } = startRuntime({ env });
    const seen = await run(handler("return process.env"), {}, { env: { ORDERS_URL: "declared" } });
    expect(seen).toMatchObject({ PATH: "/bin", https_proxy: env.https_proxy, ORDERS_URL: "declared" });
    expect(seen).not.toHaveProperty("OPENAI_API_KEY");
  });

  it("may print and log in floods", async () => {
    const { run, notes } = startRuntime({ memoryMb: 200 });
    const skill = handler(`const line = "x".repeat(100_000);
      for (let i = 0; i < 3000; i++) { console.log(line); console.error(line); ctx.log("again"); }
      return "done";`);
    expect(await run(skill)).toBe("done");
    expect(notes).toHaveLength(1000);
  });

  it.each([
    ['throw Object.assign(new Error("No."), { code: "NOPE" })', { code: "NOPE", message: "No.", retryable: false }],
    ['throw Object.assign(new Error("Busy."), { retryable: true })', { code: undefined, retryable: true }],
    ['throw new TypeError("fetch failed", { cause: { code: "ECONNREFUSED" } })', { retryable: true }],
    ['throw "text"', { message: "text", retryable: false }],
    ["throw null", { message: "null" }],
  ])("reports what it threw: %s", async (body, expected) => {
    expect(await startRuntime().invoke(handler(body))).toMatchObject({ kind: "threw", ...expected });
  });

  it.each([
    ["process.exit(3)", "CRASHED"],
    ["process.abort()", "CRASHED"],
    ["setTimeout(() => { throw new Error('late') }); await new Promise(() => {})", "CRASHED"],
    ["Promise.reject(new Error('lost')); await new Promise(() => {})", "CRASHED"],
    ["(await import('node:fs')).writeSync(4, 'noise\\n'); await new Promise(() => {})", "CRASHED"],
    ["const kept = []; for (;;) kept.push({ text: 'x' + kept.length })", "OUT_OF_MEMORY"],
    ["const kept = []; for (;;) kept.push(Buffer.alloc(1e6, 1))", "OUT_OF_MEMORY"],
    [`return "é".repeat(${LIMITS.outputBytes / 2})`, "OUTPUT_TOO_LARGE"],
    ["let value = 1; for (let i = 0; i < 65; i++) value = [value]; return value", "OUTPUT_TOO_LARGE"],
    ["const loop = {}; loop.loop = loop; return loop", "INVALID_OUTPUT"],
  ])("gets a coded fault, and its neighbour succeeds: %s", async (body, code) => {
    const { invoke, run } = startRuntime({ memoryMb: 200 });
    const skill = handler(`if (!params.bad) return await ctx.call("gate") ?? "fine"; ${body}`);
    const { arrivals, open, services } = gate();
    const neighbour = run(skill, {}, { services });
    await expect.poll(() => arrivals).toHaveLength(1);
    expect(await invoke(skill, { bad: true })).toMatchObject({ kind: "faulted", code });
    open();
    expect(await neighbour).toBe("fine");
  });

  it.each([
    ["export default (", /didn't load: Unexpected/],
    ["export const other = 1", /default export/],
    ["throw new Error('No database.')", /No database/],
    ["process.exit(2)", /status 2/],
  ])("is not started when its code doesn't load: %s", async (source, message) => {
    const attempt = await startRuntime().invoke(nodeSkill(source));
    expect(attempt).toMatchObject({ code: "NOT_STARTED", message: expect.stringMatching(message) });
  });

  it("is not started when its bundle can't be fetched", async () => {
    const skill = { ...handler(""), bundle: () => Promise.reject(new Error("The store is down.")) };
    expect(await startRuntime().invoke(skill)).toMatchObject({
      code: "NOT_STARTED",
      message: expect.stringMatching(/down/),
    });
  });

  it.each(["for (;;);", "for (;;) await null;"])(
    "is killed when its time is up, while reads behind it go on: %s",
    async (loop) => {
      const { invoke, run, notes } = startRuntime();
      const skill = handler(`if (!params.loop) return "fine"; ctx.log(process.pid); ${loop}`);
      const timeout = new AbortController();
      const looping = invoke(skill, { loop: true }, { signal: timeout.signal });
      expect(await Promise.all([run(skill), run(skill)])).toEqual(["fine", "fine"]);
      timeout.abort();
      expect(await looping).toMatchObject({ kind: "faulted", code: "TIMEOUT" });
      expect(notes).toHaveLength(1);
      await expect.poll(() => isRunning(Number(notes[0]))).toBe(false);
    },
  );

  it("is told by ctx.signal that its time is up, and its neighbour isn't run again", async () => {
    const { invoke, run } = startRuntime();
    const skill = handler(`globalThis.signal ??= ctx.signal; await ctx.call("gate"); return signal.aborted`);
    const { arrivals, open, services } = gate();
    const timeout = new AbortController();
    const late = invoke(skill, {}, { services, signal: timeout.signal });
    const neighbour = run(skill, {}, { services });
    await expect.poll(() => arrivals).toHaveLength(2);
    timeout.abort();
    expect(await late).toMatchObject({ code: "TIMEOUT" });
    open();
    expect(await neighbour).toBe(true);
    expect(arrivals).toHaveLength(2);
  });

  it("leaves no process, program or file behind once the runtime is closed", async () => {
    const { runtime, run, invoke } = startRuntime();
    const skill = handler(`const { spawn } = await import("node:child_process");
      return [process.pid, spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]).pid, process.cwd()]`);
    const [pid, program, folder] = await run(skill);
    await runtime.close();
    expect([isRunning(pid), existsSync(folder)]).toEqual([false, false]);
    await expect.poll(() => isRunning(program)).toBe(false);
    expect(await invoke(skill)).toMatchObject({ code: "NOT_STARTED" });
  });
});

it("makes a number of a handler's BigInt, or exact text of a long one", async () => {
  const skill = nodeSkill(
    "export default async ({ id }, ctx) => [7n, 1e20, await ctx.call('next', { id: BigInt(id) + 1n })]",
  );
  const called = { skill: "next", params: { id: "1790123456789012346" } };
  expect(await startRuntime().run(skill, { id: "1790123456789012345" })).toEqual([7, 1e20, called]);
});
