// The program that Node skills run in.
import { AsyncLocalStorage, createHook } from "node:async_hooks";
import { writeSync } from "node:fs";
import { Socket } from "node:net";
import { Worker } from "node:worker_threads";
import { Network } from "@skillway/core/network";
import splitLines from "split2";
import { ServerLink } from "./node-context.ts";
import { describe, returned, threw, uncaught } from "./node-outcome.ts";
import { Versions } from "./node-versions.ts";
import {
  CELL,
  type Code,
  encode,
  FD,
  type InvokeParams,
  NONE,
  type Outcome,
  type Running,
  type ServerMessage,
  type Startup,
  TICK_MS,
} from "./protocol.ts";

// A supervisor may signal every process of the service. The server ends this one once its calls are over.
process.on("SIGTERM", () => {}).on("SIGINT", () => {});

const HOST: Running = { version: NONE, call: NONE };

const startup: Startup = JSON.parse(process.argv.pop() ?? "");
const server = new ServerLink(startup);
const cells = new Int32Array(new SharedArrayBuffer(Object.keys(CELL).length * Int32Array.BYTES_PER_ELEMENT));
const context = new AsyncLocalStorage<Running>();
const running = () => context.getStore() ?? HOST;
const openCalls = new Map<number, { version: number; controller: AbortController }>();

// Node's own `fetch` ignores the proxy variables. This process is Skillway's, so its default can be changed.
const network = new Network({ ...process.env });
if (!network.isDirect) (await import("undici")).setGlobalDispatcher(await network.openDispatcher());

new Worker(new URL("./node-watchdog.js", import.meta.url), { workerData: { startup, cells } });
const versions = new Versions(startup.shared, () => running().version);

function receive(message: ServerMessage): void {
  if (!("method" in message)) {
    server.answer(message);
  } else if (message.method === "load") {
    void context.run({ version: message.id, call: NONE }, load, message.id, message.params);
  } else if (message.method === "invoke") {
    void context.run({ version: message.params.version, call: message.id }, invoke, message.id, message.params);
  } else {
    const { call } = message.params;
    const open = openCalls.get(call);
    if (open) context.run({ version: open.version, call }, () => open.controller.abort());
  }
}

async function load(version: number, code: Code): Promise<void> {
  noteRunning();
  try {
    server.send({ method: "loaded", params: { version, hasCheck: await versions.load(version, code) } });
  } catch (error) {
    server.send({ method: "unloadable", params: { version, message: describe(error, startup.textCharacters) } });
  }
}

async function invoke(call: number, request: InvokeParams): Promise<void> {
  const controller = new AbortController();
  openCalls.set(call, { version: request.version, controller });
  noteRunning();
  if (startup.crowded) setImmediate(() => openCalls.has(call) && server.send({ method: "waiting", params: { call } }));
  try {
    finish(call, returned(await versions.call(request, server.contextFor(call, request, controller.signal)), startup));
  } catch (error) {
    finish(call, threw(error, startup));
  }
}

function finish(call: number, result: Outcome): void {
  if (openCalls.delete(call)) server.send({ id: call, result });
}

/** Lets the watchdog name the code to blame when this thread can no longer speak. */
function noteRunning(): void {
  const { version, call } = running();
  Atomics.store(cells, CELL.runningVersion, version);
  Atomics.store(cells, CELL.runningCall, call);
}

/** An error that escapes from a call's timer or promise fails that call, and its neighbours finish. */
function onUncaught(error: unknown): void {
  // An interruption has two steps. A skill that went on between them would upset the async stack, and Node would abort.
  while (Atomics.load(cells, CELL.interrupting) === 1);
  const culprit = running();
  // It may be any call's. Reads can run again, but writes can't.
  if (culprit === HOST && !startup.crowded) process.exit(1);
  server.send({ method: "spoiled", params: culprit });
  finish(culprit.call, uncaught(error, startup));
}

// Standard output is the null device. The real standard error is kept for V8's last words.
Object.defineProperty(process, "stderr", { value: process.stdout });
setInterval(() => Atomics.add(cells, CELL.heartbeat, 1), TICK_MS);
createHook({ before: noteRunning }).enable();
process.on("uncaughtException", onUncaught);
process.on("exit", () => writeSync(FD.lifeline, encode({ method: "exiting", params: running() })));
new Socket({ fd: FD.toChild, writable: false }).pipe(splitLines()).on("data", (line: string) => {
  // An interruption drops the promises that are due, so no two writes' may be due together.
  if (startup.crowded) setImmediate(receive, JSON.parse(line));
  else receive(JSON.parse(line));
});
