import { findProgram } from "@skillway/testkit";
import { describe, expect, it } from "vitest";
import { isRunning, pythonSkill, startRuntime } from "../../test/fixtures.ts";

const handler = (...lines) =>
  pythonSkill(["import datetime, os, sys", "def run(params, ctx):", ...lines.map((line) => `    ${line}`)].join("\n"));

describe.skipIf(!findProgram("python3"))("a Python handler", () => {
  it("is told who approved its call", async () => {
    const approval = { id: "a1", by: { id: "api:7" }, at: "2027-03-10T09:00:00Z" };
    const skill = handler("return [ctx.approval.by.id, ctx.approval.at]");
    expect(await startRuntime().run(skill, {}, { services: { approval } })).toEqual(["api:7", approval.at]);
  });

  it("gets and gives long integers exactly", async () => {
    const input = [
      { name: "id", type: "integer" },
      { name: "code", type: "string" },
    ];
    const skill = pythonSkill('def run(params, ctx): return [params["id"] + 1, params["code"] + "!"]', { input });
    const params = { id: "1790123456789012345", code: "1790123456789012345" };
    expect(await startRuntime().run(skill, params)).toEqual(["1790123456789012346", "1790123456789012345!"]);
  });

  it("gets a long integer back from its state and from a call, and long digits as the text that they were", async () => {
    const skill = handler(
      'ctx.state.set("a", {"ids": [2**60], "code": str(2**60)})',
      'ctx.state.update("a", lambda old: {**old, "next": old["ids"][0] + 1})',
      'return [ctx.state.get("a") == {"ids": [2**60], "code": str(2**60), "next": 2**60 + 1}, ctx.call("id") - 2**60]',
    );
    const call = async (_, __, asInteger) => asInteger("1152921504606846977");
    expect(await startRuntime().run(skill, {}, { services: { call } })).toEqual([true, 1]);
  });

  it("reads ctx by attribute or by key", async () => {
    const skill = handler(
      'return [params, ctx.caller.email, ctx["caller"]["roles"], ctx.caller.claims.team, ctx.caller.name, ctx.request_id,',
      "  ctx.approval, ctx.signal.aborted, datetime.date(2027, 3, 10)]",
    );
    const params = { text: "雪\n\u2028🙂\ud800" };
    const expected = [params, "caller@example.com", ["support"], "sales", null, "request-1", null, false, "2027-03-10"];
    expect(await startRuntime().run(skill, params)).toEqual(expected);
  });

  it.each([
    ["def", ""],
    ["async def", "await "],
  ])("uses the server's services from a %s", async (def, wait) => {
    const { run, notes } = startRuntime();
    const skill = pythonSkill(`
${def} check(params, ctx):
    return {"summary": "Checked"}

${def} run(params, ctx):
    print("noise" * 1_000_000)
    ctx.log("looked", 2)
    ${wait}ctx.progress("half")
    ${wait}ctx.notify("api:1", "hello")
    ${wait}ctx.state.set("a", {"n": 1})
    ${wait}ctx.state.update("a", lambda old: {"n": old["n"] + 1})
    try:
        ${wait}ctx.state.update("a", lambda old: old["missing"])
    except KeyError:
        kept = ${wait}ctx.state.peek("a")
    ${wait}ctx.state.delete("a")
    return [kept, ${wait}ctx.state.get("a"), ${wait}ctx.call("other", {"x": 1})]`);
    expect(await run(skill)).toEqual([{ n: 2 }, null, { skill: "other", params: { x: 1 } }]);
    expect(notes).toEqual(["looked 2", "progress: half", "to api:1: hello"]);
    expect(await run(skill, {}, { handler: "check" })).toEqual({ summary: "Checked" });
  });

  it("answers null when it returns nothing, and for a check that it doesn't have", async () => {
    const { run } = startRuntime();
    expect([await run(handler("pass")), await run(handler("return 1"), {}, { handler: "check" })]).toEqual([
      null,
      null,
    ]);
  });

  it("can use a pool of threads under the memory cap", async () => {
    const skill = handler(
      "import threading; from concurrent.futures import ThreadPoolExecutor",
      "barrier = threading.Barrier(64, timeout=20)",
      "with ThreadPoolExecutor(64) as pool: return len(list(pool.map(lambda _: barrier.wait(), range(64))))",
    );
    expect(await startRuntime().run(skill)).toBe(64);
  });

  it.each([
    ['error = ValueError("No."); error.code = "NOPE"; raise error', { code: "NOPE", message: "No.", retryable: false }],
    ["raise ConnectionRefusedError()", { code: undefined, message: "ConnectionRefusedError", retryable: true }],
    ['params["city"]', { message: "KeyError: 'city'" }],
    ['ctx.call("other")', { code: "FORBIDDEN", message: "Not in depends." }],
  ])("reports what it raised: %s", async (line, expected) => {
    const call = () => Promise.reject(Object.assign(new Error("Not in depends."), { code: "FORBIDDEN" }));
    const attempt = await startRuntime().invoke(handler(line), {}, { services: { call } });
    expect(attempt).toMatchObject({ kind: "threw", ...expected });
  });

  it.each([
    ["sys.exit(3)", "CRASHED"],
    ["os._exit(0)", "CRASHED"],
    ["kept = [b'x' * 1_000_000 for _ in range(2000)]", "OUT_OF_MEMORY"],
    ["kept = [[n] for n in range(20_000_000)]", "OUT_OF_MEMORY"],
    ["return 'x' * 2_000_000", "OUTPUT_TOO_LARGE"],
    ["return {1, 2}", "INVALID_OUTPUT"],
    ["return float('nan')", "INVALID_OUTPUT"],
  ])("gets a coded fault, and the next call succeeds: %s", async (line, code) => {
    const { invoke, run } = startRuntime({ memoryMb: 200 });
    const skill = handler("if not params: return 'fine'", line);
    expect(await invoke(skill, { bad: true })).toMatchObject({ kind: "faulted", code });
    expect(await run(skill)).toBe("fine");
  });

  it("is killed when its time is up, while other calls go on", async () => {
    const { invoke, run, notes } = startRuntime();
    const skill = handler("if not params: return 'fine'", "ctx.log(os.getpid())", "while True: pass");
    const timeout = new AbortController();
    const looping = invoke(skill, { loop: true }, { signal: timeout.signal });
    await expect.poll(() => notes).toHaveLength(1);
    expect(await run(skill)).toBe("fine");
    timeout.abort();
    expect(await looping).toMatchObject({ code: "TIMEOUT" });
    await expect.poll(() => isRunning(Number(notes[0]))).toBe(false);
  });

  it("is not started when an import fails, and is told where", async () => {
    const attempt = await startRuntime().invoke(pythonSkill("\nimport no_such_module"));
    expect(attempt).toMatchObject({
      code: "NOT_STARTED",
      message: expect.stringContaining("run.py:2: No module named"),
    });
  });

  it("is not started when its interpreter is missing", async () => {
    const skill = pythonSkill("", { execution: { runtime: "python3.39", entry: "run.py" } });
    const attempt = await startRuntime().invoke(skill);
    expect(attempt).toMatchObject({
      code: "NOT_STARTED",
      message: expect.stringContaining("python3.39 is not on PATH"),
    });
  });
});
