// The program that reads documents. It ends when the process that started it lets go, or dies.
import { Worker } from "node:worker_threads";
import type { ReadRequest } from "./protocol.ts";
import { readDocument } from "./read-document.ts";

/** A thread of its own, since a parser may never yield. A cap on the heap would miss what a compressed file unpacks to. */
const WATCHDOG = `
  const { most, parent } = require("node:worker_threads").workerData;
  setInterval(() => {
    if (process.memoryUsage.rss() > most || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
  }, 20);`;

new Worker(WATCHDOG, { eval: true, workerData: { most: Number(process.argv[2]), parent: process.ppid } }).unref();

process.on("message", async (request: ReadRequest) => process.send?.(await readDocument(request)));
process.on("disconnect", () => process.exit());
process.send?.("ready");
