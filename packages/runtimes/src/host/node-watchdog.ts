// A thread beside the skills' own, so that it keeps working while a skill loops.
import { rmSync, writeSync } from "node:fs";
import { Socket } from "node:net";
import { workerData } from "node:worker_threads";
import splitLines from "split2";
import { CELL, encode, FD, INTERRUPTED, type Running, type Startup, TICK_MS } from "./protocol.ts";

/** Counted in processor time, so that a busy machine makes no skill look slow. */
const STALLED_AFTER_MS = 300;
/** For code that blocks without working. */
const STALLED_AFTER_TICKS = 10;
const MB = 2 ** 20;
/** Growth within one tick that shows the running code to be what fills the memory. */
const GREEDY_BYTES = 4 * MB;
/** How far past the cap a process may go so that the other writes in it can finish. */
const CROWD_ALLOWANCE = 4;

const { startup, cells }: { startup: Startup; cells: Int32Array } = workerData;
const cap = startup.memoryMb * MB;

function running(): Running {
  return { version: Atomics.load(cells, CELL.runningVersion), call: Atomics.load(cells, CELL.runningCall) };
}

function report(method: "stalled" | "recovered" | "spoiled" | "outOfMemory"): void {
  writeSync(FD.lifeline, encode({ method, params: running() }));
}

/** Stops the code that holds the main thread, and leaves the process's other calls to go on. */
function interrupt(cause: string): void {
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  session.connectToMainThread();
  Atomics.store(cells, CELL.interrupting, 1);
  // Node's own way with an uncaught error. It tells the host, and unwinds the async stack, or Node would abort.
  session.post("Runtime.evaluate", { expression: `process._fatalException(${JSON.stringify(cause)})` });
  session.post("Runtime.terminateExecution", () => session.disconnect());
  Atomics.store(cells, CELL.interrupting, 0);
}

/** Takes the programs that the skill started with it, which share its process group. */
function die(): void {
  process.kill(process.platform === "win32" ? process.pid : -process.pid, "SIGKILL");
}

function dieWithServer(): void {
  try {
    rmSync(startup.folder, { recursive: true, force: true });
  } finally {
    die();
  }
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

let lastBeat = { count: 0, cpuMs: cpuMs() };
let silentTicks = 0;
/** The call that the server was last told holds the thread. */
let stalledBy: number | undefined;

function watchThread(): void {
  const count = Atomics.load(cells, CELL.heartbeat);
  if (count !== lastBeat.count) {
    if (stalledBy !== undefined) report("recovered");
    [lastBeat, silentTicks, stalledBy] = [{ count, cpuMs: cpuMs() }, 0, undefined];
    return;
  }
  silentTicks += 1;
  const isStalled = silentTicks >= STALLED_AFTER_TICKS || cpuMs() - lastBeat.cpuMs >= STALLED_AFTER_MS;
  if (!isStalled || stalledBy === running().call) return;
  stalledBy = running().call;
  report("stalled");
}

let before = { bytes: 0, call: running().call };
const interrupted = new Set<number>();

function watchMemory(): void {
  // Resident memory counts Buffers too, which V8's heap limit doesn't.
  const now = { bytes: process.memoryUsage.rss(), call: running().call };
  const passed = (limit: number) => now.bytes > limit && before.bytes <= limit;
  // Modules can't be unloaded, so a shared process makes way before the next version finds it full.
  if (startup.shared && passed(cap / 2)) report("spoiled");
  if (passed(cap)) report("outOfMemory");
  if (now.bytes > cap) {
    const isGreedy = silentTicks > 0 && now.call === before.call && now.bytes - before.bytes > GREEDY_BYTES;
    if (!startup.crowded) {
      die();
    } else if (isGreedy && !interrupted.has(now.call)) {
      interrupted.add(now.call);
      interrupt(INTERRUPTED.memory);
    } else if (now.bytes > CROWD_ALLOWANCE * cap) {
      die();
    }
  }
  before = now;
}

const lifeline = new Socket({ fd: FD.lifeline }).on("error", dieWithServer).on("close", dieWithServer);
lifeline.pipe(splitLines()).on("data", (line: string) => {
  const call = Number(line);
  if (call === stalledBy && call === running().call) interrupt(INTERRUPTED.time);
});
process.on("uncaughtException", dieWithServer);
setInterval(() => {
  watchThread();
  watchMemory();
}, TICK_MS);
