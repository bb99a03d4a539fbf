import type { JsonObject } from "../base/json.ts";
import { textOf } from "../base/template.ts";
import { completeParams, denialOf } from "../model/access.ts";
import { isApprover, namesOnly, needsApproval } from "../model/approval.ts";
import type { Call } from "../model/call.ts";
import { CONNECTION_NEEDED } from "../model/connection.ts";
import type { Failure } from "../model/envelope.ts";
import type { Form, Problem, Repair, Review } from "../model/form.ts";
import { situationOf } from "../model/form.ts";
import { sensitiveValues } from "../model/mask.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { nest } from "../model/skill/parameters.ts";
import { review, withoutWrong } from "../params/review.ts";
import type { CheckVerdict } from "./check.ts";
import type { FindFile } from "./file-values.ts";
import { readFileValues } from "./file-values.ts";
import type { CallRequest, CallTerms, Preparation } from "./preparation.ts";
import type { Scope } from "./scope.ts";
import { noteSecrets } from "./scope.ts";
import type { NoToken } from "./tokens.ts";

/** All that preparing a call asks of skills and of the monitor. A dry run answers it without them. */
export interface Preparer {
  now: number;
  /** What stands between the caller and the tokens that the call will need. */
  lackOfTokens(skill: Skill): Promise<NoToken | undefined>;
  formOf(skill: Skill, params: JsonObject): Promise<Form>;
  findFile: FindFile;
  check(call: Call, terms: CallTerms): Promise<CheckVerdict>;
  noteFailure(call: Call, failure: Failure): void;
}

/** Takes a call as far as it can go without running it: permissions, tokens, values, `check`, and who must agree. */
export async function prepareCall(preparer: Preparer, scope: Scope, request: CallRequest): Promise<Preparation> {
  const { skill, signal, pause, timeout, retries, grant } = request;
  const { caller } = scope;
  const terms = { signal, pause, timeout, retries, grant };
  const empty = { skill, params: {}, repairs: [], private: skill.private || request.private === true };
  noteSecrets(scope, sensitiveValues(skill.input, request.params));

  // A version whose choices or `check` are broken fails its calls as surely as one whose handler is.
  const fail = async (call: Call, at: "connection" | "choices" | "check", failure: Failure): Promise<Preparation> => {
    // They may also be the first to find that a grant was revoked.
    const lapsed = failure.error.code === CONNECTION_NEEDED && (await preparer.lackOfTokens(skill));
    if (lapsed && "missing" in lapsed) return { kind: "needsConnection", call: empty, ...lapsed };
    preparer.noteFailure(call, failure);
    return { kind: "failed", call, at, failure };
  };

  const denial = denialOf(skill, caller, scope.platform);
  if (denial) return { kind: "failed", at: "access", call: empty, failure: { result: "refusal", error: denial } };

  const lack = await preparer.lackOfTokens(skill);
  if (lack && "missing" in lack) return { kind: "needsConnection", call: empty, ...lack };
  if (lack) return fail(empty, "connection", lack.failure);

  // A file is looked up even for values that were reviewed, as it may have expired or been erased since.
  const files = await readFileValues(skill.input, request.params, preparer.findFile);
  const { form, params, repairs, problems, missing } = await reviewValues(preparer, scope, {
    ...{ ...request, params: files.params, problems: [...(request.problems ?? []), ...files.problems] },
    reviewed: request.reviewed === true && files.problems.length === 0,
  });
  const call = { ...empty, params, repairs, private: empty.private || files.private };
  noteSecrets(scope, sensitiveValues(skill.input, completeParams(skill, params, caller)));
  if (form.failure) return fail(call, "choices", { result: "fault", error: form.failure });
  if (problems.length + missing.length > 0) return { kind: "needsInput", call, form, problems, missing };

  const verdict = await preparer.check(call, terms);
  if ("failure" in verdict) return fail(call, "check", verdict.failure);
  if ("param" in verdict) return { kind: "needsInput", call, form, problems, missing, question: verdict };

  const { summary, approvers } = verdict;
  const mustBeApproved = needsApproval(skill, params, caller);
  const deciders = { approvers, anyHolder: skill.approval?.anyHolder };
  if (mustBeApproved && namesOnly(caller, deciders)) return fail(call, "check", nobodyToApprove(skill));
  if (request.confirm) return { kind: "needsConfirmation", call, form, summary };
  // A yes counts only for what its giver was shown, and while `check` still names them.
  const isApproved =
    grant !== undefined && (request.approvedSummary ?? summary) === summary && isApprover(grant.by, deciders);
  if (!isApproved && mustBeApproved) return { kind: "needsApproval", call, summary, approvers };
  return { kind: "ready", call, terms, summary };
}

function nobodyToApprove({ title }: Skill): Failure {
  const message = `${title} needs someone else's approval, but names only you as its approver, so nobody could decide.`;
  return { result: "refusal", error: { code: "FORBIDDEN", message } };
}

async function reviewValues(
  preparer: Preparer,
  { caller }: Scope,
  { skill, params, problems = [], reviewed, exact = [] }: CallRequest,
): Promise<Review & { form: Form }> {
  if (reviewed) return { form: { input: skill.input, options: {} }, params, repairs: [], problems: [], missing: [] };
  const form = await preparer.formOf(skill, params);
  // A value that is in doubt must not leave the one that it was to replace standing.
  const given = withoutWrong(nest(skill.input, params), problems, skill.input);
  const found = review(given, form, situationOf(caller, preparer.now));
  const guessed = found.repairs.filter(({ param }) => exact.includes(param)).flatMap((each) => looseChoice(form, each));
  const sound = withoutWrong(found.params, guessed, skill.input);
  return { ...found, form, params: sound, problems: [...problems, ...found.problems, ...guessed] };
}

/** A problem if a value was taken for a live choice of which it is neither the value nor the label. */
function looseChoice({ options }: Form, { param, from }: Repair): Problem[] {
  const choices = options[param];
  const names = choices?.flatMap(({ value, label }) => [textOf(value).toLowerCase(), label.toLowerCase()]);
  const isNamed = [from].flat().every((each) => names?.includes(textOf(each).toLowerCase()));
  return choices && !isNamed ? [{ param, given: from, kind: "not-a-choice", choices }] : [];
}
