// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are playbook expressions
import { sleep, TestClock } from "@skillway/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cluster, failure, gate, publishPlaybook, startBot } from "./support.ts";

const forever = () => new Promise(() => {});
const object = (properties) => ({ type: "object", properties });
const staff = {
  name: "staff",
  title: "Staff",
  output: object({ people: { type: "array", items: object({ name: { type: "string" }, sum: { type: "number" } }) } }),
  run: () => ({ people: ["Ada", "Ben", "Cy"].map((name, index) => ({ name, sum: 100 * (index + 1) })) }),
};
const tell = {
  name: "tell",
  title: "Tell",
  effect: "write",
  input: [{ name: "who", type: "string", required: true }],
  errors: { AWAY: "{{ params.who }} is away." },
  run: ({ who }) => (who === "Ben" ? Promise.reject(failure({ code: "AWAY" })) : { told: who }),
};
const echo = { name: "echo", title: "Echo", input: [{ name: "value" }], run: ({ value }) => value };
const list = { id: "found", skill: "staff" };
const each = { id: "told", skill: "tell", foreach: "${found.output.people}", params: { who: "${item.name}" } };
const account = { id: "api:1", standing: "member" };

async function start(execution, { manifest = {}, skills = [], ...options } = {}) {
  const bot = await startBot({ ...options, skills: [staff, tell, echo, ...skills] });
  if (execution) await publishPlaybook(bot, execution, manifest);
  const execute = (params = {}) => bot.engine.execute({ skill: "play", params, account, platform: "api" });
  return { ...bot, execute, ada: bot.person("ada"), called: () => bot.calls.map(({ skill }) => skill) };
}

describe("a run", () => {
  test("passes values on with their types, and answers in its turn", async () => {
    const value = "${found.output.people.filter(p, p.sum > params.limit).map(p, p.sum * 2)}";
    const { ada, traces, pass } = await start(
      { steps: [{ id: "over", skill: "echo", params: { value } }, list], output: { over: "${over.output}" } },
      { manifest: { input: [{ name: "limit", type: "number", default: 150 }], reply: "Sum: {{ output.over | sum }}" } },
    );
    expect(await ada.say("!play")).toBe("Sum: 1000");
    await pass(1000);
    expect(ada.replies()).toHaveLength(1);
    const [trace, ...others] = await traces();
    expect([trace.outcome, trace.calls.map(({ skill }) => skill), others]).toEqual([
      "completed",
      ["staff", "echo", "play"],
      [],
    ]);
  });

  test("reports one failed item of three as exactly that", async () => {
    const output = "${size(told.output)} told, not ${told.failed.map(f, f.item.name)}";
    const { ada, execute } = await start({ steps: [list, { ...each, onError: "continue" }], output });
    expect(await ada.say("!play")).toBe(
      "2 told, not Ben\n\n- **Staff**: done\n- **Tell**: 2 of 3 done, 1 failed\n  - Ben: Ben is away.",
    );
    const failed = [{ item: "Ben", code: "AWAY", message: "Ben is away." }];
    expect(await execute()).toMatchObject({
      status: "ok",
      steps: [{}, { status: "partial", calls: 3, done: 2, failed }],
    });
  });

  test("stops at a failed item, lists what never ran, and then runs its fallback", async () => {
    const { ada, calls } = await start({
      steps: [list, each, { id: "last", skill: "echo", after: ["told"] }],
      fallback: { skill: "tell", params: { who: "${error.code} after ${size(told.output)}" } },
    });
    expect((await ada.say("!play")).split("\n").slice(2)).toEqual([
      "- **Staff**: done",
      "- **Tell (told)**: 1 of 3 done, 1 failed, 1 never ran",
      "  - Ben: Ben is away.",
      "- **Echo**: never ran",
      "- **Tell (fallback)**: done",
    ]);
    expect(calls.map(({ params }) => params.who)).toEqual([undefined, "Ada", "Ben", "AWAY after 1"]);
  });

  test("starts no fallback after a cancel, though a step had failed before it", async () => {
    const slow = { name: "slow", execution: { timeout: "20s" }, run: forever };
    const steps = [{ id: "a", skill: "slow" }, list, each];
    const fallback = { skill: "tell", params: { who: "Di" } };
    const { ada, calls, pass } = await start({ steps, fallback }, { skills: [slow] });
    await ada.say("!play");
    await ada.say("cancel");
    await pass(100);
    expect(ada.replies().at(-1).markdown).toContain("Ben is away");
    expect(calls.flatMap(({ params }) => params.who ?? [])).toEqual(["Ada", "Ben"]);
  });

  test("doesn't take a skill's own CANCELLED for a cancel", async () => {
    const run = () => Promise.reject(failure({ code: "CANCELLED" }));
    const ship = { name: "ship", latency: "5s", errors: { CANCELLED: "That order is void." }, run };
    const execution = { steps: [{ id: "a", skill: "ship" }], fallback: { skill: "echo" } };
    const { ada, called, pass } = await start(execution, { skills: [ship] });
    expect([await ada.say("!play"), called()]).toEqual([expect.stringContaining("stopped before"), ["ship", "echo"]]);
    await ada.say("!ship");
    await pass(100);
    expect(ada.replies().at(-1).markdown).toBe("That order is void.");
  });

  test("skips a step whose condition is false, and those that need it unless they have their own", async () => {
    const { execute } = await start({
      steps: [
        { id: "a", skill: "echo", when: "1 > 2" },
        { id: "b", skill: "echo", after: ["a"] },
        { id: "c", skill: "echo", when: true, params: { value: "${a.status}" } },
      ],
    });
    expect(await execute()).toMatchObject({ output: { a: null, b: null, c: "skipped" } });
  });

  test("runs independent calls side by side, up to its cap", async () => {
    const clock = new TestClock();
    const nap = { name: "nap", run: () => sleep(clock, 1000) };
    const steps = ["a", "b", "c", "d", "e"].map((id) => ({ id, skill: "nap" }));
    const { execute, pass } = await start({ steps, concurrency: 2 }, { skills: [nap], clock });
    const [envelope] = await Promise.all([execute(), pass(4000)]);
    expect(envelope).toMatchObject({ status: "ok", duration_ms: 3000 });
  });

  test("ends at its deadline, and says what was done", async () => {
    const steps = [list, { id: "a", skill: "hang" }, { id: "b", skill: "echo", after: ["a"] }];
    const { ada, pass } = await start({ steps, timeout: "5s" }, { skills: [{ name: "hang", run: forever }] });
    expect(await ada.say("!play")).toContain("Working on it");
    await pass(2100);
    expect(ada.heard()).toContain("1 of 3 steps have ended");
    expect(ada.replies().at(-1).markdown).toMatch(
      /ran out of time.*Staff\*\*: done.*hang\*\*: failed.*Echo\*\*: never ran/s,
    );
  });

  test("gives each step its own timeout and retries", async () => {
    const flaky = { name: "flaky", run: () => Promise.reject(failure({ retryable: true })) };
    const steps = [
      { id: "a", skill: "hang", timeout: "1s", onError: "continue" },
      { id: "b", skill: "flaky", retries: 1, onError: "continue" },
    ];
    const { execute, pass, called } = await start({ steps }, { skills: [{ name: "hang", run: forever }, flaky] });
    const [envelope] = await Promise.all([execute(), pass(1500)]);
    expect(envelope.steps.map(({ failed }) => failed[0].code)).toEqual(["TIMEOUT", "SKILL_ERROR"]);
    expect(called()).toEqual(["hang", "flaky", "flaky"]);
  });

  test.each([
    [1000, "ok", 1000],
    [1001, "error", 0],
  ])("takes a foreach of %i items with the status %s", async (length, status, made) => {
    const steps = [{ id: "a", skill: "echo", foreach: "${params.items}", params: { value: "${item}" } }];
    const { execute, calls } = await start({ steps, concurrency: 32 }, { manifest: { input: [{ name: "items" }] } });
    expect(await execute({ items: Array.from({ length }, (_, index) => index) })).toMatchObject({ status });
    expect(calls).toHaveLength(made);
  });

  test("keeps the versions that it began with", async () => {
    const held = gate();
    const steps = [
      { id: "a", skill: "wait" },
      { id: "b", skill: "echo", after: ["a"] },
    ];
    const { execute, publish, calls, pass } = await start(
      { steps },
      { skills: [{ name: "wait", run: () => held.opened }] },
    );
    const running = execute();
    await pass(50);
    await publish({ ...echo, version: "1.1.0" });
    held.open();
    await running;
    await execute();
    expect(calls.filter(({ skill }) => skill === "echo").map(({ version }) => version)).toEqual(["1.0.0", "1.1.0"]);
  });

  test("G4: a step needs its own permissions", async () => {
    const vault = { name: "vault", permissions: ["vault:open"], run: () => 1 };
    const { execute, called } = await start(
      { steps: [list, { id: "a", skill: "vault", after: ["found"] }] },
      { skills: [vault] },
    );
    expect((await execute()).error).toEqual({
      code: "FORBIDDEN",
      message: "Step a: vault needs the permission vault:open.",
    });
    expect(called()).toEqual(["staff"]);
  });

  test("G9: a sensitive parameter stays masked in its steps' traces and in the console", async () => {
    const leak = { name: "leak", input: [{ name: "text" }], run: ({ text }) => Promise.reject(failure({}, text)) };
    const { execute, traces, engine } = await start(
      { steps: [{ id: "a", skill: "leak", foreach: ["${params.pin}"], params: { text: "PIN ${item}" } }] },
      { skills: [leak], manifest: { input: [{ name: "pin", type: "string", "x-sensitive": true }] } },
    );
    await execute({ pin: "hunter2" });
    const shown = JSON.stringify([await traces(), await engine.runs({ limit: 5 })]);
    expect(shown).toContain("PIN ••••");
    expect(shown).not.toContain("hunter2");
  });
});

describe("after a crash", () => {
  async function crashIn(effect) {
    const second = { name: "second", title: "Second", effect };
    const start = cluster({ skills: [tell, echo, { ...second, run: () => 1 }] });
    const first = await start({ skills: [tell, echo, { ...second, run: forever }] });
    await publishPlaybook(first, {
      steps: [
        { id: "a", skill: "tell", params: { who: "Ada" } },
        { id: "b", skill: "second", after: ["a"] },
        { id: "c", skill: "echo", after: ["b"], params: { value: "${a.output.told}" } },
      ],
      output: "Told ${c.output}",
    });
    const ada = first.person("ada");
    await ada.post("!play");
    await first.pass(100);
    await first.store.close();
    await first.pass(60_000);
    const next = await start();
    await next.pass(2000);
    return { ada, called: [...first.calls, ...next.calls].map(({ skill }) => skill) };
  }

  test("it resumes, and repeats a read but no finished write", async () => {
    const { ada, called } = await crashIn("read");
    expect(called).toEqual(["tell", "second", "second", "echo"]);
    expect(ada.heard().match(/Told Ada/g)).toHaveLength(1);
  });

  test("G3: a write that was under way is reported as unknown", async () => {
    const { ada, called } = await crashIn("write");
    expect(called).toEqual(["tell", "second"]);
    expect(ada.heard()).toMatch(/Tell\*\*: done.*Second\*\*: outcome unknown.*Echo\*\*: never ran/s);
  });
});

describe("publishing", () => {
  const echoing = (value, id = "a") => ({ id, skill: "echo", params: { value } });

  test.each([
    [[echoing("${b.output}"), echoing("${a.output}", "b")], "in a circle: a → b → a"],
    [[echoing("${nobody.output}")], 'no step or variable "nobody"'],
    [[list, echoing("${found.output.persons}")], 'found.output has no field "persons". It has: people'],
    [[list, echoing("${found.output.people.map(p, p.age)}")], 'found.output.people[] has no field "age"'],
    [[list, { ...each, params: { who: "${item.mail}" } }], 'item has no field "mail"'],
    [[echoing("${item}")], 'no step or variable "item"'],
    [[echoing("${params.x}")], 'params has no field "x"'],
    [[echoing("${1 +}")], 'in "1 +"'],
    [[list, list], "the id of two steps"],
    [[{ ...list, id: "my-step" }], "must be a letter"],
    [[{ ...list, after: ["x"] }], 'no step "x"'],
    [[{ id: "a", skill: "absent" }], "absent, which isn't published"],
    [[{ id: "a", skill: "tell" }], 'tell needs the parameter "who"'],
    [[{ id: "a", skill: "echo", params: { valeu: 1 } }], 'has no field "valeu"'],
  ])("refuses %j", async (steps, cause) => {
    await expect(publishPlaybook(await start(), { steps })).rejects.toThrow(cause);
  });

  test.each(["${params.pins}", ["${params.pins}"]])(
    "G9: refuses a foreach over %j that unmasks a value",
    async (foreach) => {
      const unlock = { name: "unlock", input: [{ name: "pin", "x-sensitive": true }], run: () => null };
      const steps = [{ id: "a", skill: "unlock", foreach, params: { pin: "${item}" } }];
      const starting = start({ steps }, { skills: [unlock], manifest: { input: [{ name: "pins" }] } });
      await expect(starting).rejects.toThrow('the playbook\'s "pins" must be too');
    },
  );

  test("a playbook has the strongest effect of its steps, whatever it says and whenever they change", async () => {
    const bot = await start();
    const manifest = {
      name: "play",
      version: "1.0.0",
      description: "x",
      execution: { runtime: "playbook", steps: [list] },
    };
    await bot.engine.registry.publish({ manifest, sources: {}, built: {} }, { actor: "test" });
    await publishPlaybook(bot, { steps: [list, each] }, { name: "modest", effect: "read" });
    const served = async (name) => (await bot.engine.registry.catalogue()).resolve(name, { platform: "api" });
    expect(await served("play")).toMatchObject({ effect: "read", confirm: false, private: false });
    expect(await served("modest")).toMatchObject({ effect: "write" });
    await bot.publish({ ...staff, version: "2.0.0", effect: "write", private: true });
    expect(await served("play")).toMatchObject({ effect: "write", confirm: true, private: true });
  });

  test("any references are refused if they form a circle, and otherwise deliver each value whole", async () => {
    const bot = await start();
    const values = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value)));
    const needs = fc.array(fc.uniqueArray(fc.nat(4), { maxLength: 1 }), { minLength: 5, maxLength: 5 });
    const seen = new Set();
    let runs = 0;
    const property = fc.asyncProperty(needs, values, async (graph, seed) => {
      const name = `play-${runs++}`;
      const steps = graph.map((ids, index) =>
        echoing(["${params.seed[0]}", ...ids.map((id) => `\${s${id}.output}`)], `s${index}`),
      );
      const expected = (index, depth = 0) => {
        if (depth > graph.length) throw new Error("circle");
        return [seed, ...graph[index].map((id) => expected(id, depth + 1))];
      };
      const outputs = await Promise.all(graph.map(async (_, index) => [`s${index}`, expected(index)])).catch(() => {});
      const publishing = publishPlaybook(bot, { steps }, { name, input: [{ name: "seed" }] });
      seen.add(outputs === undefined);
      if (!outputs) return void (await expect(publishing).rejects.toThrow("in a circle"));
      await publishing;
      const envelope = await bot.engine.execute({ skill: name, params: { seed: [seed] }, account, platform: "api" });
      expect(envelope.output).toEqual(Object.fromEntries(outputs));
    });
    await fc.assert(property, { seed: 5, numRuns: 60 });
    expect(seen.size).toBe(2);
  });
});
