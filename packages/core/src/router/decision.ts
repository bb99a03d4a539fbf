import type { Session } from "../dialogue/session.ts";
import type { JsonObject } from "../json.ts";
import type { Form, Problem, Situation } from "../params/form.ts";
import type { Skill } from "../skill/manifest.ts";
import type { Ranking } from "./candidate.ts";

/** What a message means. Plain code applies it to the session. */
export type Command =
  /** Begin a call with these parameters alone. A follow-up carries the earlier ones along. */
  | { kind: "start"; skill: string; params: JsonObject; problems: Problem[] }
  /** Fill in or correct the pending call. Null drops a value. */
  | { kind: "set"; params: JsonObject; problems: Problem[] }
  | { kind: "cancel" }
  | { kind: "clarify"; skills: string[] }
  /** Show one row of an earlier result. */
  | { kind: "show"; result: string; row: number }
  | { kind: "decline" };

/** All that a decider may know. It holds one session and only the skills that its caller may use (G4, G5). */
export interface Question {
  text: string;
  session: Session;
  situation: Situation;
  ranking: Ranking;
  /** The skill of the pending call, at the version that it began with. */
  pending: Skill | undefined;
  /** The `read` skills of the latest results, newest first, which a follow-up would call again. */
  recent: Skill[];
  /** Fetches live choices, once a turn for each skill. */
  formOf(skill: Skill): Promise<Form>;
  tokenBudget: number;
}

export interface Decision {
  command: Command;
  decider: "local" | "llm";
  /** False when the LLM's opinion is worth asking. */
  sure: boolean;
  tokens: number;
}

export type Decider = (question: Question) => Promise<Decision>;
