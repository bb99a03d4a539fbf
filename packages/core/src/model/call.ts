import type { JsonObject } from "../base/json.ts";
import type { CallHeader, Execution, NextPage } from "./envelope.ts";
import type { Repair } from "./form.ts";
import type { Pressed } from "./posting.ts";
import type { RowsWanted } from "./query.ts";
import type { Skill } from "./skill/manifest.ts";

/** One use of one skill. */
export interface Call {
  skill: Skill;
  /** Without defaults and the caller's own values, which the handler gets too. */
  params: JsonObject;
  repairs: Repair[];
  /** The skill is private, or a value came from a private result. All that is made from the call is private too. */
  private: boolean;
  /** In chat: the parts of the request that were applied nowhere, as typed. The person is told of them. */
  unused?: string[] | undefined;
  rows?: RowsWanted | undefined;
  /** In chat: a further page of the same read. It is kept apart from `params`, which a follow-up builds on. */
  page?: NextPage | undefined;
  pressed?: Pressed | undefined;
}

export interface EndedCall {
  call: Call;
  execution: Execution;
  /** The sensitive values that the output may hold. Whatever keeps the result masks them. */
  secrets: string[];
}

export function headerOf({ skill, params }: Pick<Call, "skill" | "params">, requestId: string, ms = 0): CallHeader {
  return { request_id: requestId, skill: skill.name, version: skill.version, params, duration_ms: ms };
}
