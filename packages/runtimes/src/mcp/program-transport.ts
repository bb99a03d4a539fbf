import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  deserializeMessage,
  type JSONRPCMessage,
  serializeMessage,
  type Transport,
} from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import { LIMITS, SECOND } from "@skillway/core";
import spawn from "cross-spawn";
import splitLines from "split2";
import type { Environment } from "../process/environment.ts";
import { HAS_PROCESS_GROUPS, signalGroup } from "../process/group.ts";
import { incoming, outgoing } from "./long-integers.ts";

/** How long a program has to end, at each of the ways of asking. */
const GRACE = 2 * SECOND;

interface Program {
  command: string;
  args?: string[] | undefined;
  cwd: string;
  env: Environment;
  onStderr(text: string): void;
}

/**
 * MCP over a program's standard input and output. The SDK's own transport leaves the program in the server's process
 * group, where the signal that asks the server to drain would end it in the middle of a write.
 */
export class ProgramTransport implements Transport {
  onclose: Transport["onclose"];
  onmessage: Transport["onmessage"];
  #running: { child: ChildProcess; closed: Promise<true> } | undefined;

  constructor(private readonly program: Program) {}

  async start(): Promise<void> {
    const { command, args = [], cwd, env, onStderr } = this.program;
    const options = {
      cwd,
      env: { ...getDefaultEnvironment(), ...env },
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true,
    };
    const child = spawn(command, args, options);
    // A broken pipe means that the program has ended, which `close` reports.
    for (const emitter of [child, child.stdin, child.stdout]) emitter?.on("error", () => {});
    // A result often holds its content twice, as text and as data.
    const lines = child.stdout?.pipe(splitLines({ maxLength: 10 * LIMITS.outputBytes }));
    lines?.on("data", (line) => this.#receive(line)).on("error", () => void this.close());
    child.stderr?.on("data", (chunk) => onStderr(String(chunk)));
    const closed = new Promise<true>((resolve) =>
      child.on("close", () => {
        this.#running = undefined;
        resolve(true);
        this.onclose?.();
      }),
    );
    this.#running = { child, closed };
    await once(child, "spawn");
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (!this.#running) throw new Error("Not connected");
    this.#running.child.stdin?.write(outgoing(serializeMessage(message)));
  }

  async close(): Promise<void> {
    if (!this.#running) return;
    const { child, closed } = this.#running;
    this.#running = undefined;
    child.stdin?.end();
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      if (await Promise.race([closed, sleep(GRACE, false, { ref: false })])) return;
      signalGroup(child, signal);
    }
  }

  #receive(line: string): void {
    try {
      this.onmessage?.(deserializeMessage(incoming(line)));
    } catch {
      // Some servers print other lines between their messages.
    }
  }
}
