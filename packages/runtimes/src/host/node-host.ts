// The program that a Node skill runs in.
import { AsyncLocalStorage, createHook } from "node:async_hooks";
import { writeSync } from "node:fs";
import { createRequire } from "node:module";
import { Socket } from "node:net";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import splitLines from "split2";
import { ServerLink } from "./node-context.ts";
import { describe, returned, threw } from "./node-outcome.ts";
import {
  CELL,
  encode,
  FD,
  fault,
  type InvokeParams,
  NO_CALL,
  type Outcome,
  type ServerMessage,
  type Startup,
  TICK_MS,
} from "./protocol.ts";

type Handlers = Record<InvokeParams["handler"], (params: unknown, ctx: unknown) => unknown>;

const startup: Startup = JSON.parse(process.argv.pop() ?? "");
const server = new ServerLink(startup);
const cells = new Int32Array(new SharedArrayBuffer(Object.keys(CELL).length * Int32Array.BYTES_PER_ELEMENT));
const currentCall = new AsyncLocalStorage<number>();
const openCalls = new Map<number, AbortController>();

const noCheck = () => null;

async function load(): Promise<Handlers> {
  // CommonJS code that was bundled into a module still expects these.
  const { entry, folder } = startup;
  Object.assign(globalThis, { require: createRequire(entry), __filename: entry, __dirname: folder });
  const loaded = await import(pathToFileURL(entry).href);
  const exported = { ...loaded.default, ...loaded };
  const run = [loaded.default, loaded.default?.default, exported.run].find((each) => typeof each === "function");
  if (!run) throw new Error("its entry must have a function as its default export");
  return { run, check: exported.check ?? noCheck };
}

async function invoke(handlers: Handlers, call: number, request: InvokeParams): Promise<void> {
  const controller = new AbortController();
  openCalls.set(call, controller);
  noteRunningCall();
  try {
    const ctx = server.contextFor(call, request, controller.signal);
    finish(call, returned(await handlers[request.handler](request.params, ctx), startup));
  } catch (error) {
    finish(call, threw(error, startup));
  }
}

function finish(call: number, result: Outcome): void {
  if (openCalls.delete(call)) server.send({ id: call, result });
}

/** Lets the watchdog name the call to blame when this thread can no longer speak. */
function noteRunningCall(): void {
  Atomics.store(cells, CELL.runningCall, currentCall.getStore() ?? NO_CALL);
}

/** An error that escapes from a call's timer or promise fails that call, and its neighbours finish. */
function onUncaught(error: unknown): void {
  const call = currentCall.getStore();
  if (call === undefined) process.exit(1);
  server.send({ method: "spoiled" });
  finish(call, fault("CRASHED", `The skill left an error uncaught: ${describe(error, startup.textCharacters)}`));
}

function serve(handlers: Handlers): void {
  const beat = () => Atomics.add(cells, CELL.heartbeat, 1);
  beat();
  setInterval(beat, TICK_MS);
  createHook({ before: noteRunningCall }).enable();
  process.on("uncaughtException", onUncaught);
  process.on("exit", () => {
    writeSync(FD.lifeline, encode({ method: "exiting", params: { call: currentCall.getStore() ?? NO_CALL } }));
  });
  new Socket({ fd: FD.toChild, writable: false }).pipe(splitLines()).on("data", (line: string) => {
    const message: ServerMessage = JSON.parse(line);
    if (!("method" in message)) server.answer(message);
    else if (message.method === "invoke") currentCall.run(message.id, invoke, handlers, message.id, message.params);
    else currentCall.run(message.params.call, () => openCalls.get(message.params.call)?.abort());
  });
  server.send({ method: "ready", params: { hasCheck: handlers.check !== noCheck } });
}

new Worker(new URL("./node-watchdog.js", import.meta.url), { workerData: { startup, cells } });
// Standard output is the null device. The real standard error is kept for V8's last words.
Object.defineProperty(process, "stderr", { value: process.stdout });

load().then(serve, (error) => {
  server.send({ method: "unloadable", params: { message: describe(error, startup.textCharacters) } });
});
