import type { JsonObject } from "../base/json.ts";
import type { Caller } from "../model/caller.ts";
import type { Command } from "../model/command.ts";
import type { Form, Problem, Situation } from "../model/form.ts";
import type { Consultation } from "../model/llm.ts";
import type { Session } from "../model/session.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Transcript } from "../model/transcript.ts";
import type { Voice } from "../reply/voice.ts";
import type { Ranking } from "./candidate.ts";

export interface ReplyRules {
  voice: Voice;
  /** This caller may get an answer from the model that rests on no skill. */
  open: boolean;
  /** The model may put results in its own words. */
  wordsResults: boolean;
}

/** A call that the model made of a skill. For the pending call it holds the new values alone, and null drops one. */
export interface SkillCall {
  skill: Skill;
  params: JsonObject;
  /** What the person must be asked about. */
  problems: Problem[];
}

/** The model's work so far, which goes on once its call has been made, and the reads that it called with that one. */
export interface Continuation {
  transcript: Transcript;
  alongside: SkillCall[];
}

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
  /** All that the caller may use, among which the candidates' dependencies are found. */
  permitted?: readonly Skill[];
  /** Values that no model may be shown. */
  secrets?: readonly string[];
  /** The names of the files that the person has sent, and that no call has yet. */
  files?: readonly string[];
  /** The text seems to hold several requests. */
  isSeveral?: boolean;
  /** Without them, the model may say anything. */
  replies?: ReplyRules;
  /** Whose tokens the model spends. */
  caller?: Caller;
  /** Gives a way to show the model's words as they come, if the place allows that. */
  draftFor?(isPrivate: boolean): ((markdown: string) => void) | undefined;
  /** Aborts when the person presses stop. The model is then no longer waited for. */
  stopped?: AbortSignal | undefined;
  /** Each request to a model adds itself here. */
  consultations?: Consultation[];
}

export interface Decision {
  command: Command;
  decider: "local" | "llm";
  /** False when the LLM's opinion is worth asking. */
  sure: boolean;
  continuation?: Continuation | undefined;
  /** Why the model gave no decision, though it was wanted. */
  failure?: unknown;
  /** A model that had read a skill's output gave this command, so that output may have dictated it. */
  sawOutput?: boolean | undefined;
}
