import type { Attempt, FaultCode, Invocation, Json, JsonObject } from "@skillway/core";

/**
 * Server and child exchange JSON-RPC 2.0, a message a line, on descriptors that printing doesn't touch.
 * The lifeline closes when the server dies, and serves both sides while the child's main thread can't speak.
 */
export const FD = { toChild: 3, fromChild: 4, lifeline: 5 } as const;

/** The child's one argument, as JSON. Paths are absolute. */
export interface Startup {
  /** Holds the files of every version that the process loads. */
  folder: string;
  /** Whether it may load more than one version. */
  shared: boolean;
  /** Whether it may hold several writes at once, so that one's fault mustn't end it. */
  crowded: boolean;
  memoryMb: number;
  outputBytes: number;
  fileBytes: number;
  /** How many `ctx.log` and `ctx.progress` texts a call may send. */
  notes: number;
  /** Where such a text, or an error's message, is cut. */
  textCharacters: number;
}

/** A version's files. Paths are absolute. */
export interface Code {
  folder: string;
  entry: string;
  /** Where Python finds the modules that came from the project folder. */
  modulePaths: string[];
}

type WithoutCold<Each> = Each extends unknown ? Omit<Each, "cold"> : never;
export type Outcome = WithoutCold<Attempt>;
type Fault = Extract<Outcome, { kind: "faulted" }>;

export type InvokeParams = Pick<Invocation, "handler" | "params" | "requestId" | "caller" | "connections"> & {
  version: number;
  approval: NonNullable<Invocation["services"]["approval"]> | null;
};

/** The id of a `load` request names that version in every later message, as that of an `invoke` names the call. */
export type ServerMessage =
  | { id: number; method: "load"; params: Code }
  | { id: number; method: "invoke"; params: InvokeParams }
  | { method: "cancel"; params: { call: number } }
  | { id: number; result: Json }
  | { id: number; error: { code: number; message: string; data: JsonObject } };

/** Whose code is running. While a version loads there is no call, and in the host's own code no version either. */
export interface Running {
  version: number;
  call: number;
}

export const NONE = 0;

/** The cells of the memory that a Node child shares with its watchdog thread. */
export const CELL = { runningVersion: 0, runningCall: 1, heartbeat: 2, interrupting: 3 } as const;
export const TICK_MS = 100;

/** What the watchdog throws into code that it stops. */
export const INTERRUPTED = { time: "skillway:time", memory: "skillway:memory" } as const;

export function encode(message: object, stringify: (value: unknown) => string | undefined = JSON.stringify): string {
  return `${stringify({ jsonrpc: "2.0", ...message })}\n`;
}

export function fault(code: FaultCode, message: string): Fault {
  return { kind: "faulted", code, message };
}

export function outOfMemory(memoryMb: number): Fault {
  return fault("OUT_OF_MEMORY", `The skill's process took more than ${memoryMb} MB of memory.`);
}
