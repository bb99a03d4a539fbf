import type { JsonObject } from "../base/json.ts";
import type { CallError } from "./envelope.ts";
import type { Repair } from "./form.ts";
import type { Tool } from "./llm.ts";
import type { Platform } from "./platform.ts";
import type { Usage } from "./usage.ts";

/** A prompt skill's call has a usage of its own, which is no part of its trace's `tokens`. */
export interface TracedCall extends Partial<Usage> {
  requestId: string;
  skill: string;
  version: string;
  params: JsonObject;
  /** A `refusal` is one of the skill's own business errors. A `fault` is anything else that went wrong. */
  result: "ok" | "refusal" | "fault";
  error?: CallError | undefined;
  attempts: number;
  cold: boolean;
  /** Without the time that it waited for a process, or for a key of its state. */
  durationMs: number;
  /** The fault is the server's, such as its overload, and counts against no version. */
  blameless?: boolean;
}

/** One request to the LLM, as it was shown. */
export interface TracedConsultation extends Usage {
  model: string;
  /** `word` is only in the traces of 0.1.0. */
  purpose: "decide" | "continue" | "word";
  messages: { role: string; text: string }[];
  tools: readonly Tool[];
  /** Its words and calls. */
  answer?: string | undefined;
  failure?: string | undefined;
}

/**
 * What happened in one turn or one direct call, and why. Masked before it is stored (G9). Outputs are kept only as
 * far as the LLM was shown them.
 */
export interface Trace {
  id: string;
  at: number;
  platform: Platform;
  caller: string;
  session?: string | undefined;
  text?: string | undefined;
  fragments: number;
  candidates: { skill: string; score: number }[];
  /** `direct`: a command, a button, a yes or no, or an API call, none of which needs the router. */
  decider: "local" | "llm" | "direct";
  /** The kind of command that the message was taken for. */
  decision: string;
  skill?: string | undefined;
  version?: string | undefined;
  params?: JsonObject | undefined;
  repairs: Repair[];
  calls: TracedCall[];
  outcome: "completed" | "failed" | "asked" | "declined" | "refused" | "cancelled" | "answered" | "undelivered";
  /** For a question that found nothing: the knowledge skills that were searched. */
  gapIn?: string[] | undefined;
  /** Why a turn broke down, or a reply couldn't be delivered. */
  error?: CallError | undefined;
  /** In ms. `wait` runs from the first fragment's arrival to the start of the turn. */
  timings: { wait: number; decide: number; execute: number };
  tokens: number;
  llm?: TracedConsultation[] | undefined;
}

/** What the person who asked thought of a reply. */
export type Rating = "up" | "down";
