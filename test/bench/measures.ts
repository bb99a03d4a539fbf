import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { root } from "../support/project.ts";
import { echoFiles, requestAt, skillAt, skillFiles } from "./catalogue.ts";
import { documents, handbook, text } from "./documents.ts";
import type { Result } from "./result.ts";
import { type Bot, Rig, type Store } from "./rig.ts";
import { stalls } from "./stalls.ts";
import { cpuOf, memoryOf } from "./usage.ts";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);

const echo = (n: number) => `!echo text=hello${n}`;
const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** After a warm-up as long as the run. A database server's CPU counts for whoever uses it. */
async function cpuPerTurn(rig: Rig, bot: Bot, textAt = echo, turns = 3000): Promise<number> {
  const pids = [bot.pid, ...(rig.server ? [rig.server.pid] : [])];
  await rig.drive([bot], turns, textAt);
  const before = await cpuOf(pids);
  await rig.drive([bot], turns, textAt);
  return ((await cpuOf(pids)) - before) / turns;
}

const peerCpu = (store: Store, name: "bolt" | "chat-sdk") =>
  Rig.use(store, async (rig) => cpuPerTurn(rig, await rig.peer(name)));
const echoCpu = (store: Store) =>
  Rig.use(store, async (rig) => cpuPerTurn(rig, await rig.skillway({ files: echoFiles() })));
const routedCpu = () =>
  Rig.use("sqlite", async (rig) => {
    const bot = await rig.skillway({ files: skillFiles(200), model: true });
    const ms = await cpuPerTurn(rig, bot, (n) => requestAt(n, 200), 2000);
    rig.expectResults();
    return ms;
  });

/** Through `/v1/execute`, 8 at a time, after a warm-up as long. */
const directCpu = (called: number, calls = 3000) =>
  Rig.use("sqlite", async (rig) => {
    const project = await rig.project({ files: skillFiles(200), limits: { requestsPerSecond: 1_000_000 } });
    const { pid = 0, request } = await project.start();
    const callInTurn = async (_: unknown, first: number) => {
      for (let n = first; n < calls; n += 8) {
        const { body } = await request("POST", "/v1/execute", { skill: skillAt(n % called).name });
        if (body.output?.i !== n % called) throw new Error(`A call gave ${JSON.stringify(body)}.`);
      }
    };
    const drive = () => Promise.all(Array.from({ length: 8 }, callInTurn));
    await drive();
    const before = await cpuOf([pid]);
    await drive();
    return ((await cpuOf([pid])) - before) / calls;
  });

type CpuRun = () => Promise<number>;
const CHAT_SDK: [string, CpuRun] = ["Chat SDK", () => peerCpu("redis", "chat-sdk")];

/** The bots take turns for several rounds, since a machine's speed drifts. Each figure is a median. */
async function* compareCpu(
  [name, yardstick]: [string, CpuRun],
  rows: [measure: string, run: CpuRun, atMost?: number][],
): AsyncIterable<Result> {
  const runs = [yardstick, ...rows.map(([, run]) => run)].map((run) => ({ run, values: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) for (const { run, values } of runs) values.push(await run());
  const [against = Number.NaN, ...medians] = runs.map(({ values }) => percentile(values, 0.5));
  for (const [index, [measure, , atMost]] of rows.entries()) {
    const value = medians[index] ?? Number.NaN;
    yield { measure, unit: "ms", value, against: [name, against], ...(atMost && { bound: { atMost } }) };
  }
}

const commands = () =>
  compareCpu(CHAT_SDK, [
    ["CPU per echo, bare Bolt", () => peerCpu("sqlite", "bolt")],
    ["CPU per !echo, SQLite", () => echoCpu("sqlite"), 1],
    ["CPU per !echo, Redis", () => echoCpu("redis"), 1.5],
    ["CPU per !echo, PostgreSQL", () => echoCpu("postgres")],
  ]);

const routed = () => compareCpu(CHAT_SDK, [["CPU per routed turn, 200 skills, all in use", routedCpu, 5]]);

const direct = () =>
  compareCpu(["1 in use", () => directCpu(1)], [["CPU per direct call, 200 skills in use", () => directCpu(200), 1.5]]);

/** Through `skillway route`, a line at a time, once its index is built. */
function routingTime(skills: number): Promise<number> {
  return Rig.use("sqlite", async (rig) => {
    const catalogue = Array.from({ length: skills }, (_, i) => JSON.stringify(skillAt(i))).join("\n");
    const { dir } = await rig.project({ files: { "skills.jsonl": catalogue } });
    const command = [join(root, "dist/skillway.js"), "route", "--dir", dir, "--skills", join(dir, "skills.jsonl")];
    const child = spawn(process.execPath, command, { stdio: ["pipe", "pipe", "ignore"] });
    const answers = createInterface(child.stdout);
    const times = [];
    for (let n = 0; n < 400; n++) {
      const line = `${JSON.stringify({ text: requestAt(n * 37, skills) })}\n`;
      times.push(await timed(() => Promise.all([once(answers, "line"), child.stdin.write(line)])));
    }
    child.stdin.end();
    await once(child, "exit");
    return percentile(times.slice(100), 0.5);
  });
}

async function* routing(): AsyncIterable<Result> {
  const [few, value] = [await routingTime(1000), await routingTime(10_000)];
  yield { measure: "Routing time, 10,000 skills", unit: "ms", value, against: ["1,000", few], bound: { atMost: 8 } };
}

const oneOf20 = (n: number) => requestAt(n, 20);

/** Sends for 10 s, whether or not the bot keeps up. If Slack gives up on any message, the slowest counts. */
async function acknowledgementP99(rig: Rig, bot: Bot, perSecond: number): Promise<number> {
  const [began, acks] = [performance.now(), [] as Promise<number>[]];
  for (let i = 0; i < 10 * perSecond; i++) {
    const early = began + (1000 * i) / perSecond - performance.now();
    await (early > 0 ? sleep(early) : setImmediate());
    acks.push(rig.say([bot], oneOf20));
  }
  const times = await Promise.all(acks);
  // Fails unless what was taken is also answered.
  if (rig.refused === 0) await rig.drive([bot], 1, oneOf20);
  return rig.refused > 0 ? Math.max(...times) : percentile(times, 0.99);
}

/** `rateFor` is told how many turns a second Skillway can serve. Bolt gets the same rate. */
async function acknowledgements(rateFor: (served: number) => number, atMost: number): Promise<Result> {
  const [perSecond, value] = await Rig.use("sqlite", async (rig) => {
    const bot = await rig.skillway({ files: skillFiles(200), model: true });
    await rig.drive([bot], 500, oneOf20);
    const rate = Math.round(rateFor(500_000 / (await timed(() => rig.drive([bot], 500, oneOf20)))));
    return [rate, await acknowledgementP99(rig, bot, rate)] as const;
  });
  const bolt = await Rig.use("sqlite", async (rig) => {
    const bot = await rig.peer("bolt");
    await rig.drive([bot], 1000, oneOf20);
    return acknowledgementP99(rig, bot, perSecond);
  });
  const measure = `Acknowledgement p99, ${perSecond} messages a second`;
  return { measure, unit: "ms", value, against: ["Bolt", bolt], bound: { atMost } };
}

async function* acknowledgement(): AsyncIterable<Result> {
  yield await acknowledgements(() => 100, 3);
}

async function* overload(): AsyncIterable<Result> {
  const result = await acknowledgements((served) => 2 * served, 5);
  yield { ...result, measure: `${result.measure}, twice what can be served` };
}

async function* stall(): AsyncIterable<Result> {
  for await (const [what, value] of stalls())
    yield { measure: `Longest hold on the event loop, ${what}`, unit: "ms", value, bound: { atMost: 100 } };
}

async function* latency(): AsyncIterable<Result> {
  const value = await Rig.use("sqlite", async (rig) => {
    const bot = await rig.skillway({ files: skillFiles(20), model: true, merge: {} });
    const times = [];
    for (let i = 0; i < 80; i++) times.push(await timed(() => rig.drive([bot], 1, (n) => requestAt(n, 20))));
    return percentile(times.slice(20), 0.95);
  });
  yield { measure: "Lone request to its reply, p95, default waits", unit: "ms", value, bound: { atMost: 400 } };
}

async function medianStart(start: () => Promise<Bot>): Promise<number> {
  const times = [];
  for (let i = 0; i < 6; i++) {
    const bot = await start();
    times.push(bot.startTime);
    await bot.stop();
  }
  return percentile(times.slice(1), 0.5);
}

async function* start(): AsyncIterable<Result> {
  yield await Rig.use("sqlite", async (rig) => {
    const bolt = await medianStart(() => rig.peer("bolt"));
    const project = await rig.project({ files: skillFiles(1000), model: true });
    const value = await medianStart(() => rig.start(project));
    return { measure: "Second start, 1,000 skills", unit: "ms", value, against: ["Bolt", bolt], bound: { atMost: 5 } };
  });
}

async function* memory(): AsyncIterable<Result> {
  const wide = await Rig.use("sqlite", async (rig) => {
    const bot = await rig.skillway({ files: skillFiles(1000), model: true });
    await rig.drive([bot], 400, (n) => requestAt(n, 200));
    rig.expectResults();
    return memoryOf([bot.pid]);
  });
  yield { measure: "Memory, 1,000 skills, 200 called", unit: "MB", value: wide, bound: { atMost: 450 } };
}

async function* growth(): AsyncIterable<Result> {
  yield await Rig.use("sqlite", async (rig) => {
    const bot = await rig.skillway({ files: echoFiles() });
    await rig.drive([bot], 10_000, echo);
    const against: [string, number] = ["10,000", await memoryOf([bot.pid])];
    await rig.drive([bot], 90_000, echo);
    const value = await memoryOf([bot.pid]);
    return { measure: "Memory after 100,000 turns", unit: "MB", value, against, bound: { atMost: 1.2 } };
  });
}

function throughput(instances: number): Promise<number> {
  return Rig.use("redis", async (rig) => {
    const project = await rig.project({ files: echoFiles(200), limits: { concurrentTurns: 8 } });
    const bots: Bot[] = [];
    while (bots.length < instances) bots.push(await rig.start(project));
    await rig.drive(bots, 200, echo, 64);
    return 800_000 / (await timed(() => rig.drive(bots, 800, echo, 64)));
  });
}

async function* scaling(): AsyncIterable<Result> {
  const [one, value] = [await throughput(1), await throughput(2)];
  yield {
    measure: "Throughput, two instances",
    unit: "turns/s",
    value,
    against: ["one", one],
    bound: { atLeast: 1.8 },
  };
}

export const MEASURES = {
  commands,
  routed,
  direct,
  routing,
  acknowledgement,
  overload,
  stall,
  latency,
  start,
  memory,
  growth,
  scaling,
  documents,
  text,
  handbook,
};
