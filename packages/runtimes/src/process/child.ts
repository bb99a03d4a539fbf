import { type ChildProcess, spawn } from "node:child_process";
import { Socket } from "node:net";
import { type Clock, LIMITS, parseExactJson, stringifyExactJson } from "@skillway/core";
import splitLines from "split2";
import { encode, FD, type ServerMessage, type Startup } from "../host/protocol.ts";
import type { Language } from "../languages.ts";
import type { Environment } from "./environment.ts";
import { HAS_PROCESS_GROUPS, signalGroup } from "./group.ts";
import { type ChildMessage, childMessage } from "./messages.ts";

/** A host keeps an output under the limit itself, so a longer line is the skill writing to the channel. */
const LONGEST_LINE = 2 * LIMITS.outputBytes;
/** How long to wait for a dead child's pipes, which a program that it started may be holding open. */
const DRAIN_MS = 500;

export interface Exit {
  /** Completes "The skill's process …". */
  how: string;
  outOfMemory: boolean;
  /** A host ignores the signals that stop a service, but only once it has started. */
  stoppedEarly: boolean;
}

interface ChildOptions {
  language: Language;
  startup: Startup;
  env: Environment;
  clock: Clock;
  onMessage(message: ChildMessage): void;
}

/** An operating-system process and the channel to it. */
export class Child {
  /** Resolves once the process is gone and all that it said has been delivered. */
  readonly exited: Promise<Exit>;
  /** Its language reads and writes whole numbers of any length. To Node a long one is text. */
  readonly hasLongIntegers: boolean;
  readonly #process: ChildProcess;
  readonly #pipes: (Socket | undefined)[];
  #failure: string | undefined;
  #outOfMemory = false;
  #gone = false;

  constructor({ language, startup, env, clock, onMessage }: ChildOptions) {
    this.hasLongIntegers = language.name !== "node";
    this.#process = spawn(language.program, [...language.hostArguments(startup), JSON.stringify(startup)], {
      cwd: startup.folder,
      env,
      stdio: ["ignore", "ignore", language.name === "node" ? "pipe" : "ignore", "pipe", "pipe", "pipe"],
      // A group of its own lets one signal end all that it started, and keeps Ctrl-C from cutting a write short.
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true,
    });
    this.exited = new Promise((resolve) => {
      let stopWaiting = () => {};
      const finish = (status: number | null, signal: string | null) => {
        stopWaiting();
        for (const pipe of this.#pipes) pipe?.destroy();
        const how = this.#failure ?? (signal ? `was ended by ${signal}` : `exited with status ${status}`);
        resolve({ how, outOfMemory: this.#outOfMemory, stoppedEarly: signal === "SIGTERM" || signal === "SIGINT" });
      };
      this.#process.on("close", finish);
      this.#process.on("error", (error: NodeJS.ErrnoException) => {
        const cause = error.code === "ENOENT" ? `${language.program} is not on PATH` : error.message;
        this.#failure ??= `could not start: ${cause}`;
      });
      this.#process.on("exit", (status, signal) => {
        this.kill();
        this.#gone = true;
        stopWaiting = clock.after(DRAIN_MS, () => finish(status, signal));
      });
    });

    // There are no pipes when the system is out of descriptors.
    this.#pipes = Array.from(this.#process.stdio ?? [], (pipe) => (pipe instanceof Socket ? pipe : undefined));
    // A broken pipe means that the process died, which `exited` reports.
    for (const pipe of this.#pipes) pipe?.on("error", () => {});
    for (const pipe of [this.#pipes[FD.fromChild], this.#pipes[FD.lifeline]]) if (pipe) this.#listen(pipe, onMessage);
    this.#process.stderr?.on("data", (chunk: Buffer) => {
      this.#outOfMemory ||= /heap out of memory|Fatal JavaScript (invalid size|out of memory)/.test(chunk.toString());
    });
  }

  send(message: ServerMessage): void {
    this.#pipes[FD.toChild]?.write(encode(message, stringifyExactJson));
  }

  /** Has a Node host's watchdog stop the code that holds the thread, if it is still this call's. */
  interrupt(call: number): void {
    this.#pipes[FD.lifeline]?.write(`${call}\n`);
  }

  /** Whether the server's process waits for this one before it ends. */
  keepServerAlive(wanted: boolean): void {
    for (const handle of [this.#process, ...this.#pipes]) {
      if (wanted) handle?.ref();
      else handle?.unref();
    }
  }

  kill(): void {
    if (this.#process.pid === undefined || this.#gone) return;
    this.keepServerAlive(true);
    signalGroup(this.#process, "SIGKILL");
  }

  #listen(pipe: Socket, onMessage: ChildOptions["onMessage"]): void {
    const breakOff = () => {
      if (pipe.readableEnded) return; // It died in the middle of a line.
      this.#failure ??= "wrote something that isn't a message to its channel";
      pipe.destroy();
      this.kill();
    };
    // Not readline, which on newer Nodes also splits at U+2028 within a JSON string.
    const lines = pipe.pipe(splitLines({ maxLength: LONGEST_LINE })).on("error", breakOff);
    lines.on("data", (line: string) => {
      const message = parse(line, this.hasLongIntegers);
      if (!message) return breakOff();
      this.#outOfMemory ||= message.method === "outOfMemory";
      onMessage(message);
    });
  }
}

function parse(line: string, isExact: boolean): ChildMessage | undefined {
  try {
    return childMessage.parse(isExact ? parseExactJson(line) : JSON.parse(line));
  } catch {
    return undefined;
  }
}
