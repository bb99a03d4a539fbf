import type { ErrorCode } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import type { Grant } from "../model/approval.ts";
import type { Call } from "../model/call.ts";
import type { MissingConnection } from "../model/connection.ts";
import type { Failure } from "../model/envelope.ts";
import type { Form, Problem } from "../model/form.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { describeInvalid } from "../reply/problems.ts";
import type { Pause } from "./countdown.ts";
import { failureWithout } from "./tokens.ts";

/** What holds for one call, and not for those that it makes. */
export interface CallTerms {
  /** Ends the call as its timeout would. */
  signal?: AbortSignal | undefined;
  /** Stops the deadline behind `signal` while the call waits for the server. */
  pause?: Pause | undefined;
  timeout?: number | undefined;
  retries?: number | undefined;
  grant?: Grant | undefined;
}

export interface CallRequest extends CallTerms {
  skill: Skill;
  params: JsonObject;
  /** What was found wrong with values while they were being read. */
  problems?: readonly Problem[];
  /** The parameters whose values came from a program, and so are no loose name for one of the live choices. */
  exact?: readonly string[] | undefined;
  /** The values were reviewed before, and may have been confirmed or approved since, so they stay as they are. */
  reviewed?: boolean;
  /** What the approver behind `grant` was told. If `check` now says otherwise, the grant has lapsed. */
  approvedSummary?: string | undefined;
  /** The caller has yet to say yes to it. */
  confirm?: boolean;
  private?: boolean | undefined;
}

/** The only thing that `runCall` takes, and only `prepareCall` gives it. */
export interface Ready {
  kind: "ready";
  call: Call;
  terms: CallTerms;
  summary: string | undefined;
}

export interface NeedsInput {
  kind: "needsInput";
  call: Call;
  form: Form;
  problems: Problem[];
  missing: string[];
  /** With neither of those: what the skill's own `check` asks. */
  question?: { param: string; message: string | undefined };
}

/** How far a call can go. What its `check` said is masked. */
export type Preparation =
  | Ready
  | NeedsInput
  /** It comes before the values are reviewed, which may take the token, so its call has none. */
  | { kind: "needsConnection"; call: Call; missing: MissingConnection }
  | { kind: "needsConfirmation"; call: Call; form: Form; summary: string | undefined }
  | { kind: "needsApproval"; call: Call; summary: string | undefined; approvers: string[] }
  | { kind: "failed"; call: Call; at: "access" | "connection" | "choices" | "check"; failure: Failure };

/** How a call that can't simply be run ends, where there is nobody to ask and no way to wait. */
export function failureOf(prepared: Preparation): Failure {
  const { skill } = prepared.call;
  const refusal = (code: ErrorCode, message: string): Failure => ({ result: "refusal", error: { code, message } });
  if (prepared.kind === "failed") return prepared.failure;
  if (prepared.kind === "needsConnection") return failureWithout(prepared);
  if (prepared.kind !== "needsInput") {
    return refusal("FORBIDDEN", `${skill.name} needs an approval, so it can only be called itself or as a step.`);
  }
  const { question } = prepared;
  const cause = question && `${question.param}: ${question.message ?? "needs another value."}`;
  return refusal("INVALID_PARAMS", cause ?? describeInvalid(skill, prepared));
}
