import type { Json, JsonObject } from "../json.ts";

export interface CallError {
  code: string;
  message: string;
}

export type CallOutcome = { status: "ok"; output: Json } | { status: "error"; error: CallError };

/** How every call ends. The names are those of the HTTP API. */
export type Envelope = {
  request_id: string;
  skill: string;
  version: string;
  params: JsonObject;
  duration_ms: number;
} & (CallOutcome | { status: "pending" });
