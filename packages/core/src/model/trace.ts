import type { JsonObject } from "../base/json.ts";
import type { CallError, StepReport } from "./envelope.ts";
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
  /** How each step of a playbook ended. */
  steps?: Pick<StepReport, "id" | "skill" | "status">[] | undefined;
}

/** One thing that was asked for. It takes several turns if the bot has questions, or if it goes on as a job. */
export interface TracedRequest {
  /** That of its first trace. */
  id: string;
  /** It waits for an answer, an approval or its job. */
  open?: boolean | undefined;
  /** The bot asked which skill was meant. */
  checked?: boolean | undefined;
  /** A part of it was applied nowhere. */
  leftOut?: boolean | undefined;
}

/** A request as its latest turn left it, and so as the statistics have it. */
export type OpenRequest = TracedRequest & Pick<Trace, "at" | "skill" | "version">;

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
 * far as the reply or the LLM showed them.
 */
export interface Trace {
  id: string;
  at: number;
  platform: Platform;
  /** In the playground: the platform whose versions were tried. */
  pinsOf?: Platform | undefined;
  caller: string;
  person?: { name?: string | undefined; email?: string | undefined } | undefined;
  timezone?: string | undefined;
  locale?: string | undefined;
  session?: string | undefined;
  /** The message, or the label of the answer that was pressed. */
  text?: string | undefined;
  /** The start of its Markdown. Masked whole if it is private or may hold something sensitive (G11). */
  reply?: string | undefined;
  /** Null for a turn that asks for nothing, such as "thanks". A trace of 0.1.0 doesn't say. */
  request?: TracedRequest | null | undefined;
  /** How the request stood before this turn, unless the turn began it. */
  continues?: OpenRequest | undefined;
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
  /** The skill that the message was for, which its caller may not use. */
  barred?: string | undefined;
  /** The parts of the message that were applied nowhere. */
  unused?: string[] | undefined;
  /** What the person said when asked which skill they meant. */
  choice?: "picked" | "none" | undefined;
  /** Why a turn broke down, or a reply couldn't be delivered. */
  error?: CallError | undefined;
  /** In ms. `wait` runs from the first fragment's arrival to the start of the turn. */
  timings: { wait: number; decide: number; execute: number };
  tokens: number;
  llm?: TracedConsultation[] | undefined;
}

/** Whether it tells a skill's author something, though the request may have been served. */
export function hasHint({ barred, unused, choice }: Trace): boolean {
  return Boolean(barred ?? unused ?? choice);
}

/** What the person who asked thought of a reply. */
export type Rating = "up" | "down";
