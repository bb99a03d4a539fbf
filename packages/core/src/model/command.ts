import type { JsonObject } from "../base/json.ts";
import type { Problem } from "./form.ts";
import type { Condition, Query } from "./query.ts";
import type { ModelAnswer, Transcript } from "./transcript.ts";

/** What a message means. Plain code applies it to the session. */
export type Command =
  /** Begin a call with these parameters alone. A follow-up carries the earlier ones along, and its filter. */
  | { kind: "start"; skill: string; params: JsonObject; problems: Problem[]; unused?: string[]; where?: Condition[] }
  /** Fill in or correct the pending call. Null drops a value. */
  | { kind: "set"; params: JsonObject; problems: Problem[]; unused?: string[] }
  | { kind: "cancel" }
  /** Ask which of these was meant. With one skill, check first whether it was. */
  | { kind: "clarify"; skills: string[] }
  /** Show one row of an earlier result. */
  | { kind: "show"; result: string; row: number }
  /** Filter, sort or add up an earlier result's rows. `unused` is what the query leaves out of the message. */
  | { kind: "query"; result: string; query: Query; unused?: string[] }
  /** Ask which of these columns the words `given` are about. */
  | { kind: "whichColumn"; result: string; given: string; columns: string[] }
  /** The model needed no skill, or none beyond their earlier results. With no conclusion, it was stopped. */
  | { kind: "answer"; transcript: Transcript; conclusion: ModelAnswer | undefined }
  /**
   * `nearest` names up to three permitted skills that are worth trying. `gapIn` names those whose documents lack an
   * answer, and `heading` is that of the passage which came nearest.
   */
  | { kind: "decline"; nearest?: string[]; gapIn?: string[]; heading?: string };
