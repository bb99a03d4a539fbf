import type { JsonObject } from "../base/json.ts";
import type { Command } from "./command.ts";
import type { NextPage } from "./envelope.ts";
import type { Form, Problem, Situation } from "./form.ts";
import type { JobId } from "./job.ts";
import type { Pressed } from "./posting.ts";
import type { RowsWanted } from "./query.ts";
import type { Later } from "./timing.ts";
import type { Transcript } from "./transcript.ts";

/** What a call takes along through its questions of where it came from. */
export interface Provenance {
  /** Whatever its manifest says, since a skill's output or a forwarded message may have dictated it. */
  mustConfirm?: boolean | undefined;
  /** It was made from something private. */
  private?: boolean | undefined;
  pressed?: Pressed | undefined;
}

/** A call that is being put together. It keeps the version that it began with. */
export interface Task extends Provenance {
  skill: string;
  version: string;
  params: JsonObject;
  /** Those of its values that another skill gave as sensitive, such as one of its live choices. */
  secrets?: string[] | undefined;
  unused?: string[] | undefined;
  rows?: RowsWanted | undefined;
  later?: Later | undefined;
  /** The call fetches a further page, for as long as its values stay as they are. */
  page?: NextPage | undefined;
  /** What the skill's `check` said in the confirmation, which a yes is bound to. */
  summary?: string | undefined;
  /** The model's work that goes on after this call. */
  transcript?: Transcript | undefined;
  awaiting:
    | { kind: "params"; asked: string[]; missing: string[] }
    /** One that 0.1.0 stored isn't `tracked`: nothing noted when its question reached the person. */
    | { kind: "confirmation"; askedAt: number; tracked?: true }
    /** The values have yet to be reviewed, so what was found in reading them, and the text, wait too. */
    | { kind: "connection"; connection: string; problems: readonly Problem[]; text: string };
  prompt: Prompt;
  form?: OpenForm | undefined;
}

/** All that a pending call's form needs beside the call, so that it opens without running a skill. */
export interface OpenForm extends Omit<Situation, "now"> {
  id: string;
  options: Form["options"];
  /** By parameter: what the latest question said is wrong, in plain text. */
  errors: Record<string, string>;
}

/** What a button can do. Of these, no model may confirm. */
export type Answer =
  | Extract<Command, { kind: "set" | "cancel" }>
  | { kind: "confirm" }
  | { kind: "choose"; skill: string }
  | { kind: "stop"; job: JobId };

/** A question that the bot has put. */
export interface Prompt {
  markdown: string;
  options: { label: string; primary?: boolean; answer: Answer }[];
  /** The button that opens its call's form. */
  form?: { id: string; label: string } | undefined;
  private: boolean;
  /** New for every question, which binds a press to this one and makes it single-use (G6). */
  nonce: string;
}
