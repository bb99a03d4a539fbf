import type { Json, JsonObject } from "../json.ts";

export interface CallError {
  code: string;
  message: string;
}

export type CallOutcome = { status: "ok"; output: Json } | { status: "error"; error: CallError };

export interface CallHeader {
  request_id: string;
  skill: string;
  version: string;
  params: JsonObject;
  duration_ms: number;
}

/** How every call ends. The names are those of the HTTP API. */
export type Envelope = CallHeader & (CallOutcome | { status: "pending" });

/** A call that has ended. */
export interface Execution {
  envelope: CallHeader & CallOutcome;
  /** A `refusal` is one of the skill's own business errors. After an `unknown`, a write may have taken effect. */
  result: "ok" | "refusal" | "fault" | "unknown";
}
