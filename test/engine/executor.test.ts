import { MINUTE, SkillwayError, silentLogger } from "@skillway/core";
import { describe, expect, test } from "vitest";
import { bookRoom } from "./skills.ts";
import { cluster, failure, gate, startBot } from "./support.ts";

const account = { id: "api:1", standing: "member" };
const request = (skill, rest = {}) => ({ skill, params: {}, account, platform: "api", ...rest });
const fails = (fields) => () => Promise.reject(failure(fields));

/** Calls the last skill, and lets time pass until any retries are over. */
async function call(skills, options = {}) {
  const bot = await startBot({ skills, ...options });
  const answer = bot.engine.execute(request(skills.at(-1).name));
  await bot.pass(11_000);
  return { ...bot, envelope: await answer };
}

describe("retries", () => {
  test.each([
    ["read", "10s", [0, 1000, 3000, 7000]],
    ["idempotent", "10s", [0, 1000, 3000, 7000]],
    ["read", "5s", [0, 1000, 3000]],
    ["write", "10s", [0]],
  ])("a %s with a timeout of %s is tried at %j, under one request id", async (effect, timeout, expected) => {
    const { engine, publish, clock, pass } = await startBot();
    const [began, tries] = [clock.now(), []];
    const run = (_, { requestId }) => {
      tries.push([clock.now() - began, requestId]);
      throw failure({ retryable: true });
    };
    await publish({ name: "flaky", effect, execution: { timeout }, run });
    const answer = engine.execute(request("flaky"));
    await pass(11_000);
    const { error, request_id } = await answer;
    expect(error.code).toBe("SKILL_ERROR");
    expect(tries).toEqual(expected.map((at) => [at, request_id]));
  });

  test("stop at the first success", async () => {
    let tries = 0;
    const { envelope } = await call([
      { name: "flaky", run: () => (++tries < 3 ? fails({ retryable: true })() : tries) },
    ]);
    expect(envelope).toMatchObject({ status: "ok", output: 3, duration_ms: 3000 });
  });

  test.each([
    ["a plain fault", { run: fails({}) }, { code: "SKILL_ERROR" }],
    ["a business error", { errors: { NO: "No." }, run: fails({ code: "NO", retryable: true }) }, { message: "No." }],
    ["a timeout", { run: () => gate().opened }, { code: "TIMEOUT" }],
    ["a wrong output", { output: { type: "object", required: ["n"] }, run: () => ({}) }, { code: "INVALID_OUTPUT" }],
  ])("%s is final", async (_, skill, error) => {
    const { envelope, calls } = await call([{ name: "once", ...skill }]);
    expect(envelope).toMatchObject({ status: "error", error });
    expect(calls).toHaveLength(1);
  });

  test("a business error with no words is still answered", async () => {
    const run = () => Promise.reject(failure({ code: "SHUT" }, ""));
    const { person } = await startBot({ skills: [{ name: "mute", errors: { SHUT: "{{ error.message }}" }, run }] });
    expect(await person("ada").say("!mute")).toBe("SHUT");
  });
});

describe("ctx", () => {
  const codeOf = (attempt) => attempt.catch(({ code }) => code);
  const inner = { name: "inner", input: [{ name: "n", type: "integer" }], run: ({ n }, { caller }) => [n, caller.id] };
  const outer = {
    name: "outer",
    depends: { inner: "^1" },
    run: (_, ctx) => codeOf(ctx.call("inner", { n: "13,000" })),
  };

  test.each([
    ["runs a dependency as the same caller, with repairs", {}, {}, [13000, "api:1"]],
    ["refuses a skill that depends doesn't name", { depends: {} }, {}, "FORBIDDEN"],
    ["refuses a stronger effect", {}, { effect: "idempotent" }, "FORBIDDEN"],
    ["refuses what the caller may not use", {}, { permissions: ["secret"] }, "FORBIDDEN"],
    ["passes on an error's code", {}, { errors: { NO: "No." }, run: fails({ code: "NO" }) }, "NO"],
  ])("call %s", async (_, ofOuter, ofInner, output) => {
    const { envelope } = await call([
      { ...inner, ...ofInner },
      { ...outer, ...ofOuter },
    ]);
    expect(envelope.output).toEqual(output);
  });

  test("call keeps to the range", async () => {
    const { calls } = await call([inner, { ...inner, version: "2.0.0" }, outer]);
    expect(calls.at(-1)).toMatchObject({ skill: "inner", version: "1.0.0" });
  });

  test("call ends a chain that runs too deep", async () => {
    const chain = Array.from({ length: 9 }, (_, n) => ({
      name: `link${n + 1}`,
      depends: { [`link${n}`]: "*" },
      run: (_, ctx) => ctx.call(`link${n}`, {}),
    }));
    const { envelope } = await call([{ ...inner, name: "link0" }, ...chain]);
    expect(envelope.error.message).toContain("at most 8 deep");
  });

  test("call starts nothing once the caller has been told of the timeout", async () => {
    const late = gate();
    const run = (_, ctx) => late.opened.then(() => ctx.call("inner", {}));
    const { calls, pass } = await call([
      { ...inner, effect: "write" },
      { ...outer, effect: "write", run },
    ]);
    late.open();
    await pass(100);
    expect(calls.map(({ skill }) => skill)).toEqual(["outer"]);
  });

  test("state is shared by a skill's versions, and by no other skill", async () => {
    const run = async (_, { state }) => {
      const count = (await state.get("count")) + 1;
      await state.set("count", count);
      return count;
    };
    const { engine, publish } = await call([
      { name: "b", run },
      { name: "a", run },
    ]);
    await publish({ name: "a", version: "2.0.0", run });
    expect(await engine.execute(request("a"))).toMatchObject({ version: "2.0.0", output: 2 });
    expect(await engine.execute(request("b"))).toMatchObject({ output: 1 });
  });

  test("a check can neither change state nor notify", async () => {
    const codes = [];
    const check = async (_, ctx) => {
      codes.push(await codeOf(ctx.state.set("a", 1)), await codeOf(ctx.notify("slack:channel:C1", "Hi")));
    };
    await call([{ name: "nosy", effect: "write", check, run: () => null }]);
    expect(codes).toEqual(["FORBIDDEN", "FORBIDDEN"]);
  });

  test.each([
    ["idempotent", 1],
    ["read", 0],
  ])("notify from a retried %s skill sends %i", async (effect, sent) => {
    const run = (_, ctx) => ctx.notify("slack:channel:C1", "Hi").then(fails({ retryable: true }));
    const { adapter } = await call([{ name: "herald", effect, run }]);
    expect(adapter.sent).toHaveLength(sent);
  });

  test("a skill sees only the variables that it declares", async () => {
    const skill = { name: "env", execution: { env: ["A", "UNSET"] }, run: (_, ctx) => ctx.env };
    expect((await call([skill], { env: { A: "1", B: "2" } })).envelope.output).toEqual({ A: "1" });
  });

  test("progress grows a draft, which ends before the reply", async () => {
    const running = gate();
    const run = (_, ctx) => {
      ctx.progress("*Counting*");
      return running.opened;
    };
    const { person, adapter, pass } = await startBot({ skills: [{ name: "slow", run }] });
    await person("ada").post("!slow");
    await pass(1000);
    running.open();
    await pass(10_000);
    expect(adapter.drafts).toMatchObject([{ markdown: "\\*Counting\\*", turn: adapter.sent[0].turn }]);
  });
});

describe("execute", () => {
  const booking = (rest = {}) =>
    request("book-room", { params: { room: "LOFT", date: "tomorrow" }, requestId: "r1", ...rest });

  test("repairs parameters and asks for no confirmation", async () => {
    const { engine } = await startBot({ skills: [bookRoom] });
    expect(await engine.execute(booking())).toMatchObject({
      request_id: "r1",
      status: "ok",
      params: { room: "loft", date: "2027-03-11" },
    });
  });

  test.each([
    ["NOT_FOUND", { skill: "nothing" }],
    ["NOT_FOUND", { range: "^2" }],
    ["FORBIDDEN", { account: { id: "web:1", standing: "anonymous" } }],
    ["INVALID_PARAMS", { params: { room: "attic" } }],
  ])("throws %s for %j, and leaves the request id free", async (code, wrong) => {
    const { engine } = await startBot({ skills: [bookRoom] });
    await expect(engine.execute(booking(wrong))).rejects.toMatchObject({ code });
    expect((await engine.execute(booking())).status).toBe("ok");
  });

  test("a request id runs once, and belongs to its caller", async () => {
    const running = gate();
    const { engine, calls, pass } = await startBot({ skills: [{ ...bookRoom, run: () => running.opened }] });
    const racing = [engine.execute(booking()), engine.execute(booking())];
    await pass(100);
    running.open();
    const [first, second] = await Promise.all(racing);
    expect([first.status, second.status]).toEqual(["ok", "pending"]);
    expect(await engine.execute(booking())).toEqual(first);
    await expect(engine.execute(booking({ params: {} }))).rejects.toMatchObject({ code: "CONFLICT" });
    await engine.execute(booking({ account: { ...account, id: "api:2" } }));
    expect(calls.map(({ caller }) => caller)).toEqual(["api:1", "api:2"]);
  });

  test("a repeat after a crash says that the outcome is unknown", async () => {
    const start = cluster({ skills: [{ ...bookRoom, run: () => gate().opened }] });
    const first = await start();
    first.engine.execute(booking());
    await first.pass(100);
    await first.store.close();
    const second = await start();
    await second.pass(MINUTE);
    expect((await second.engine.execute(booking())).error.code).toBe("OUTCOME_UNKNOWN");
    expect(second.calls).toEqual([]);
  });

  test("a trace that can't be stored doesn't cost the result", async () => {
    const { engine, store } = await startBot({ skills: [bookRoom] });
    store.traces.add = () => Promise.reject(new SkillwayError("UNAVAILABLE", "The disk is full."));
    expect((await engine.execute(booking())).status).toBe("ok");
    expect((await engine.execute(booking())).status).toBe("ok");
  });
});

test("a check that asks for a parameter which its skill hasn't got is a fault of that version", async () => {
  const bot = await startBot({ skills: [{ name: "renamed", check: () => ({ ask: "old_name" }), run: () => null }] });
  await bot.person("ada").say("!renamed");
  const [{ calls }] = await bot.traces();
  expect(calls).toMatchObject([{ result: "fault", error: { code: "INVALID_OUTPUT" } }]);
});

test("a fault is logged with its code, and a business error isn't", async () => {
  const logged = [];
  const logger = { ...silentLogger, warn: (fields) => logged.push(fields) };
  const broken = { name: "broken", run: () => Promise.reject(new Error("The payroll of Ada")) };
  const stock = { name: "stock", errors: { SOLD: "Sold out." }, run: () => Promise.reject(failure({ code: "SOLD" })) };
  const ada = (await startBot({ skills: [broken, stock], logger })).person("ada");
  for (const text of ["!stock", "!broken"]) await ada.say(text);
  expect(logged).toEqual([{ skill: "broken", version: "1.0.0", requestId: expect.any(String), code: "SKILL_ERROR" }]);
});
