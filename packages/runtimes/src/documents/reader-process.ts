import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { MINUTE, SECOND, SkillwayError } from "@skillway/core";
import { built } from "../languages.ts";
import type { ReadOutcome, ReadRequest } from "./protocol.ts";

const MB = 2 ** 20;

/** For each document. */
const CAPS = { ms: MINUTE, bytes: 1024 * MB };

/** Reads one document at a time in a child process, so that one which hangs or swells its parser costs only itself. */
export class ReaderProcess {
  #child: ChildProcess | undefined;

  constructor(private readonly caps = CAPS) {}

  /** `isCut`: the process was ended, which says nothing for certain about the document. */
  async read(request: ReadRequest): Promise<ReadOutcome & { isCut?: true }> {
    const isFresh = !this.#child;
    this.#child ??= await this.#start();
    const answer = nextMessage<ReadOutcome>(this.#child, this.caps.ms);
    this.#child.send(request, () => {});
    const outcome = await answer;
    if (typeof outcome !== "string") return outcome;
    this.close();
    // Earlier documents may have left much of that memory behind.
    if (outcome === "ended" && !isFresh) return this.read(request);
    const cap = outcome === "late" ? `${this.caps.ms / SECOND} s` : `${this.caps.bytes / MB} MB of memory`;
    return { passages: [], fault: `takes more than ${cap} to read. Split it into smaller files`, isCut: true };
  }

  close(): void {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }

  async #start(): Promise<ChildProcess> {
    const child = fork(built("document-reader.js"), [String(this.caps.bytes)], {
      // A parser that a document takes over finds no secret in its variables.
      env: { SYSTEMROOT: process.env.SYSTEMROOT },
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    if ((await nextMessage<"ready">(child, CAPS.ms)) === "ready") return child;
    child.kill("SIGKILL");
    throw new SkillwayError("UNAVAILABLE", "The process that reads documents didn't start.");
  }
}

async function nextMessage<T>(child: ChildProcess, ms: number): Promise<T | "ended" | "late"> {
  const done = new AbortController();
  const timer = setTimeout(() => done.abort(), ms);
  try {
    return await Promise.race([
      once(child, "message", done).then(([message]): T => message),
      once(child, "exit", done).then(() => "ended" as const),
    ]);
  } catch {
    return done.signal.aborted ? "late" : "ended";
  } finally {
    clearTimeout(timer);
    done.abort();
  }
}
