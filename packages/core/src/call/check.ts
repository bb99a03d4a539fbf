import type { Json } from "../base/json.ts";
import { isJsonObject } from "../base/json.ts";
import type { Execution, Failure } from "../model/envelope.ts";
import { maskText } from "../model/mask.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { parametersOf } from "../model/skill/parameters.ts";

/** What a skill's own `check` makes of a call: it may go ahead, it needs another value, or it fails. */
export type CheckVerdict =
  | { summary: string | undefined; approvers: string[] }
  | { param: string; message: string | undefined }
  | { failure: Failure };

export function readVerdict(
  { input }: Skill,
  { envelope, result, blameless }: Execution,
  secrets: readonly string[],
): CheckVerdict {
  if (envelope.status === "error") {
    return { failure: { error: envelope.error, result: result === "refusal" ? "refusal" : "fault", blameless } };
  }
  const { ask, message, summary, approvers } = isJsonObject(envelope.output) ? envelope.output : {};
  const masked = (value: Json | undefined) => (typeof value === "string" ? maskText(value, secrets) : undefined);
  if (typeof ask === "string") {
    // Nobody could answer such a question, so the version would fail every call without a fault to show for it.
    const isParam = parametersOf(input).has(ask);
    return isParam
      ? { param: ask, message: masked(message) }
      : invalid(`check asks for "${masked(ask)}", which is no parameter.`);
  }
  const named = [approvers ?? []].flat().filter((each) => each !== null);
  if (named.every((each) => typeof each === "string")) {
    return { summary: masked(summary), approvers: named.map((email) => email.trim()) };
  }
  // To pass over such an entry would let every holder of the permission decide.
  return invalid("The approvers that check gives must be email addresses.");
}

function invalid(message: string): CheckVerdict {
  return { failure: { result: "fault", error: { code: "INVALID_OUTPUT", message } } };
}
