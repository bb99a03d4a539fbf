import type { Json, JsonObject } from "../base/json.ts";
import type { StoredFile } from "./file.ts";

export interface CallError {
  code: string;
  message: string;
}

export type CallOutcome = { status: "ok"; output: Json } | { status: "error"; error: CallError };

/** `partial`: some items of a `foreach` were done, and some weren't. `skipped`: by its condition. */
export type StepState = "pending" | "running" | "waiting" | "done" | "partial" | "failed" | "skipped" | "not-run";

export interface StepReport {
  id: string;
  skill: string;
  version: string | null;
  status: StepState;
  /** How many calls it has: one, or one for each item. */
  calls: number;
  done: number;
  failed: (CallError & { item?: string })[];
}

export interface CallHeader {
  request_id: string;
  skill: string;
  version: string;
  params: JsonObject;
  duration_ms: number;
  /** Only for a playbook. */
  steps?: StepReport[];
  /** What it attached. Absent if nothing. */
  files?: StoredFile[];
}

interface Pending {
  status: "pending";
  /** The ids of the approvals that it waits for. */
  approvals?: string[];
}

/** How every call ends. The names are those of the HTTP API. */
export type Envelope = CallHeader & (CallOutcome | Pending);

/** How a read goes on: at an address of its API, or with these values on top of its own. */
export interface NextPage {
  link?: string;
  params?: JsonObject;
}

/** A call that has ended. */
export interface Execution {
  envelope: CallHeader & CallOutcome;
  /** A `refusal` is one of the skill's own business errors. After an `unknown`, a write may have taken effect. */
  result: "ok" | "refusal" | "fault" | "unknown";
  /** The fault is the server's, such as its overload, and counts against no version. */
  blameless?: boolean | undefined;
  /** The output is one page of several. */
  next?: NextPage | undefined;
}

export interface Failure {
  error: CallError;
  result: Exclude<Execution["result"], "ok">;
  blameless?: Execution["blameless"];
}

/** Also the reason to abort a call's signal with, so that a call which was called off isn't taken for a fault. */
export const CANCELLED: Failure = {
  result: "refusal",
  error: { code: "CANCELLED", message: "The caller cancelled it." },
};

/** The execution of a call that failed. */
export function failedExecution(header: CallHeader, { error, result, blameless }: Failure): Execution {
  return { result, ...(blameless && { blameless }), envelope: { ...header, status: "error", error } };
}

/** No handler ran, so the same request may be made again. A playbook's earlier steps may have. */
export function neverStarted({ envelope, result }: Execution): boolean {
  return result === "fault" && envelope.status === "error" && envelope.error.code === "NOT_STARTED" && !envelope.steps;
}

/** As against a skill's own error of the same code. */
export function wasCancelled({ envelope }: Execution): boolean {
  return envelope.status === "error" && envelope.error === CANCELLED.error;
}
