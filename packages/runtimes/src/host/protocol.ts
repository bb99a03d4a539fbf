import type { Attempt, FaultCode, Invocation, Json, JsonObject } from "@skillway/core";

/**
 * Server and child exchange JSON-RPC 2.0, a message a line, on descriptors that printing doesn't touch.
 * The lifeline closes when the server dies, and carries reports while the child's main thread can't speak.
 */
export const FD = { toChild: 3, fromChild: 4, lifeline: 5 } as const;

/** The child's one argument, as JSON. Paths are absolute. */
export interface Startup {
  folder: string;
  entry: string;
  /** Where Python finds the modules that came from the project folder. */
  modulePaths: string[];
  memoryMb: number;
  outputBytes: number;
  /** How many `ctx.log` and `ctx.progress` texts a call may send. */
  notes: number;
  /** Where such a text, or an error's message, is cut. */
  textCharacters: number;
}

type WithoutCold<Each> = Each extends unknown ? Omit<Each, "cold"> : never;
export type Outcome = WithoutCold<Attempt>;

export type InvokeParams = Pick<Invocation, "handler" | "params" | "requestId" | "caller"> & {
  approval: NonNullable<Invocation["services"]["approval"]> | null;
};

/** The id of an `invoke` request names that call in every later message. */
export type ServerMessage =
  | { id: number; method: "invoke"; params: InvokeParams }
  | { method: "cancel"; params: { call: number } }
  | { id: number; result: Json }
  | { id: number; error: { code: number; message: string; data: JsonObject } };

/** Stands for "no call" where a child says which call was running. */
export const NO_CALL = 0;

/** The cells of the memory that a Node child shares with its watchdog thread. */
export const CELL = { runningCall: 0, heartbeat: 1 } as const;
export const TICK_MS = 100;

export function encode(message: object): string {
  return `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;
}

export function fault(code: FaultCode, message: string): Outcome {
  return { kind: "faulted", code, message };
}
