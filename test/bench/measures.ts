import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../support/project.ts";
import { echoFiles, requestAt, skillAt, skillFiles } from "./catalogue.ts";
import { type Bot, Rig, type Store } from "./rig.ts";
import { cpuOf, memoryOf } from "./usage.ts";

/** A figure, or its ratio to the one it is held against, with the bound that it should keep. */
export interface Result {
  measure: string;
  unit: string;
  value: number;
  against?: [name: string, value: number];
  bound?: { atMost: number } | { atLeast: number };
}

const echo = (n: number) => `!echo text=hello${n}`;
const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** After a warm-up as long as the run. Redis's own CPU counts for whoever uses it. */
async function cpuPerTurn(rig: Rig, bot: Bot, textAt = echo, turns = 3000): Promise<number> {
  const pids = [bot.pid, ...(rig.redis ? [rig.redis.pid] : [])];
  await rig.drive([bot], turns, textAt);
  const before = await cpuOf(pids);
  await rig.drive([bot], turns, textAt);
  return ((await cpuOf(pids)) - before) / turns;
}

const peerCpu = (store: Store, name: "bolt" | "chat-sdk") =>
  Rig.use(store, async (rig) => cpuPerTurn(rig, await rig.peer(name)));
const echoCpu = (store: Store) =>
  Rig.use(store, async (rig) => cpuPerTurn(rig, await rig.skillway({ files: echoFiles() })));
const routedCpu = (called: number, turns: number, limits = {}) =>
  Rig.use("sqlite", async (rig) => {
    const bot = await rig.skillway({ files: skillFiles(200), model: true, limits });
    return cpuPerTurn(rig, bot, (n) => requestAt(n, called), turns);
  });

/** The bots take turns for three rounds, since a machine's speed drifts. Each figure is a median. */
async function* cpu(): AsyncIterable<Result> {
  const chatSdk: number[] = [];
  const rows = [
    { measure: "CPU per echo, bare Bolt", run: () => peerCpu("sqlite", "bolt") },
    { measure: "CPU per !echo, SQLite", run: () => echoCpu("sqlite"), bound: { atMost: 1 } },
    { measure: "CPU per !echo, Redis", run: () => echoCpu("redis"), bound: { atMost: 1 } },
    { measure: "CPU per routed turn, 200 skills, 20 in use", run: () => routedCpu(20, 2000), bound: { atMost: 3 } },
    {
      measure: "CPU per routed turn, 200 skills, all in use, pool of 200",
      run: () => routedCpu(200, 1000, { skillProcesses: 200 }),
      bound: { atMost: 3 },
    },
    // With more skills in use than the pool has processes, each turn starts one, so few turns are enough.
    {
      measure: "CPU per routed turn, 200 skills, all in use, pool of 32",
      run: () => routedCpu(200, 100),
      bound: { atMost: 3 },
    },
  ].map((row) => ({ ...row, values: [] as number[] }));
  for (let round = 0; round < 3; round++) {
    chatSdk.push(await peerCpu("redis", "chat-sdk"));
    for (const { run, values } of rows) values.push(await run());
  }
  for (const { run: _, values, ...row } of rows) {
    yield { ...row, unit: "ms", value: percentile(values, 0.5), against: ["Chat SDK", percentile(chatSdk, 0.5)] };
  }
}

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

/** At 100 messages a second for 20 s, whether or not the bot keeps up. If Slack gives up on any, the slowest counts. */
async function acknowledgementP99(rig: Rig, bot: Bot): Promise<number> {
  const textAt = (n: number) => requestAt(n, 20);
  await rig.drive([bot], 1000, textAt);
  const [began, acks] = [performance.now(), [] as Promise<number>[]];
  for (let i = 0; i < 2000; i++) {
    await sleep(began + 10 * i - performance.now());
    acks.push(rig.say([bot], textAt));
  }
  const times = await Promise.all(acks);
  // Fails unless what was taken is also answered.
  if (rig.refused === 0) await rig.drive([bot], 1, textAt);
  return rig.refused > 0 ? Math.max(...times) : percentile(times, 0.99);
}

async function* acknowledgement(): AsyncIterable<Result> {
  const bolt = await Rig.use("sqlite", async (rig) => acknowledgementP99(rig, await rig.peer("bolt")));
  const value = await Rig.use("sqlite", async (rig) =>
    acknowledgementP99(rig, await rig.skillway({ files: skillFiles(200), model: true })),
  );
  yield { measure: "Acknowledgement p99", unit: "ms", value, against: ["Bolt", bolt], bound: { atMost: 3 } };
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
    return memoryOf([bot.pid]);
  });
  yield { measure: "Memory, 1,000 skills, 200 called", unit: "MB", value: wide, bound: { atMost: 1000 } };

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

export const MEASURES = { cpu, routing, acknowledgement, latency, start, memory, scaling };
