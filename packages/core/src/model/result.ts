import type { Json, JsonObject } from "../base/json.ts";
import type { NextPage, StepState } from "./envelope.ts";
import type { StoredFile } from "./file.ts";
import type { Query } from "./query.ts";

export interface Result {
  /** `r1`, `r2`, … */
  ref: string;
  skill: string;
  params: JsonObject;
  /** Null when the call failed, which leaves the parameters for a follow-up to correct or repeat. */
  output: Json;
  /** What the call attached. */
  files?: StoredFile[] | undefined;
  /** The length of a large output, as JSON. */
  size?: number | undefined;
  private: boolean;
  /** What the request said that no parameter took, which a follow-up carries along. */
  unused?: string[] | undefined;
  /** The code that it failed with. */
  error?: string | undefined;
  steps?: { id: string; status: StepState }[] | undefined;
  /** What "more" fetches. */
  next?: NextPage | undefined;
  /** The row that was last singled out, which "it" then means. */
  focus?: number | undefined;
  /** Set when it was made for someone else, and is known from the message that posted it. */
  posting?: string | undefined;
  /** Set when the rows are those that a query kept of another result. */
  derived?: { from: string; query: Query } | undefined;
}
