// A thread beside the skill's own, so that it keeps working while the skill loops.
import { rmSync, writeSync } from "node:fs";
import { Socket } from "node:net";
import { workerData } from "node:worker_threads";
import { CELL, encode, FD, type Startup, TICK_MS } from "./protocol.ts";

const STALLED_AFTER_TICKS = 3;

const { startup, cells }: { startup: Startup; cells: Int32Array } = workerData;

function report(method: "stalled" | "outOfMemory"): void {
  writeSync(FD.lifeline, encode({ method, params: { call: Atomics.load(cells, CELL.runningCall) } }));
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

new Socket({ fd: FD.lifeline }).on("error", dieWithServer).on("close", dieWithServer).resume();
process.on("uncaughtException", dieWithServer);

let lastBeat = 0;
let silentTicks = 0;
setInterval(() => {
  // Resident memory counts Buffers too, which V8's heap limit doesn't.
  if (process.memoryUsage.rss() > startup.memoryMb * 2 ** 20) {
    report("outOfMemory");
    die();
  }
  const beat = Atomics.load(cells, CELL.heartbeat);
  silentTicks = beat === lastBeat ? silentTicks + 1 : 0;
  lastBeat = beat;
  // The heart first beats once the code has loaded, which may take long.
  if (beat !== 0 && silentTicks === STALLED_AFTER_TICKS) report("stalled");
}, TICK_MS);
