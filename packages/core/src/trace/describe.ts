import type { JsonObject } from "../json.ts";
import type { Repair } from "../params/index.ts";
import type { Skill } from "../skill/manifest.ts";
import { isSensitive, MASK, maskParams } from "./mask.ts";
import type { Trace } from "./trace.ts";

/** The part of a trace that says which call was in the making, masked. */
export function describeCall(skill: Skill, params: JsonObject, repairs: Repair[]) {
  const { name, version, input } = skill;
  return {
    skill: name,
    version,
    params: maskParams(input, params),
    repairs: repairs.map((repair) =>
      isSensitive(input.properties?.[repair.param]) ? { param: repair.param, from: MASK, to: MASK } : repair,
    ),
  } satisfies Partial<Trace>;
}

/** A trace with nothing in it yet. */
export function newTrace(start: Pick<Trace, "id" | "at" | "platform" | "caller" | "decision" | "outcome">): Trace {
  const timings = { wait: 0, decide: 0, execute: 0 };
  return { fragments: 0, candidates: [], decider: "direct", repairs: [], calls: [], timings, tokens: 0, ...start };
}
