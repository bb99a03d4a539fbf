import type { Invocation } from "@skillway/core";
import type { Outcome } from "../host/protocol.ts";
import type { Language } from "../languages.ts";

/** An invocation on its way through the pool. */
export interface Job {
  invocation: Invocation;
  language: Language;
  /** Jobs with the same key run the same code in the same environment, so one process can serve them. */
  key: string;
  /** Whether it may be run again when its process fails under it. */
  isRead: boolean;
  /** How many calls its process may hold, itself included. A rerun with 1 gets a new process, to prove its fault. */
  company: number;
  reruns: number;
  cold: boolean;
  finish(outcome: Outcome): void;
}
