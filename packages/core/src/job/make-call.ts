import { messageOf, SkillwayError } from "../base/errors.ts";
import type { Calls } from "../call/calls.ts";
import type { CallTerms } from "../call/preparation.ts";
import { failureOf } from "../call/preparation.ts";
import type { Scope } from "../call/scope.ts";
import { wasCancelled } from "../model/envelope.ts";
import { filesIn } from "../model/file.ts";
import type { ProgressReport } from "../model/fragment.ts";
import type { CallStatus, Run } from "../model/job.ts";
import { maskText } from "../model/mask.ts";
import { playbookOf } from "../model/skill/execution/playbook.ts";
import type { TracedCall } from "../model/trace.ts";
import type { Clock } from "../ports/clock.ts";
import { approvalFor } from "./approval-request.ts";
import { failed, running, statusAfter } from "./call-status.ts";
import type { CallNode } from "./call-tree.ts";
import { fixedVersion, gone, isHalted, requestIdOf } from "./call-tree.ts";
import { newPlaybookState } from "./new-job.ts";

/** What a run needs of wherever it is kept: in a job's journal, or only in memory. */
export interface RunHost {
  calls: Calls;
  clock: Clock;
  /** A new scope, with the requester and the catalogue as they are now. */
  scope(): Promise<Scope>;
  /** Takes in what has happened outside the run. */
  catchUp(): Promise<void>;
  /** Resolves once the run is stored as it is now, and rejects if another worker has taken it over. */
  save(): Promise<void>;
  /** Its length as JSON. */
  size(): number;
  /** Tells approvers of the requests that have opened or closed. */
  announce(): Promise<void>;
  /** False while the server is shutting down, or an earlier change of the caller's is under way. */
  mayStartCalls(): boolean;
  report(progress: ProgressReport): void;
}

const TRACED_CALLS = 200;
const FOLLOWED_NOTICES = 20;

/** Takes one of a run's calls as far as it can go. Rejects only when the store is away or the job was taken over. */
export async function makeCall(host: RunHost, run: Run, node: CallNode, terms: CallTerms): Promise<CallStatus> {
  const scope = scopeFor(await host.scope(), run, node);
  try {
    return await prepareAndRun(host, run, node, { ...scope, progress: (text) => host.report({ text }) }, terms);
  } catch (error) {
    if (error instanceof SkillwayError && error.code === "UNAVAILABLE") throw error;
    return failed("fault", "INTERNAL", maskText(messageOf(error), scope.secrets));
  } finally {
    absorb(run, scope);
    if (scope.notices.length > 0) node.call.notices = [...new Set(scope.notices)].slice(0, FOLLOWED_NOTICES);
  }
}

async function prepareAndRun(
  host: RunHost,
  run: Run,
  node: CallNode,
  scope: Scope,
  terms: CallTerms,
): Promise<CallStatus> {
  const { call, parent } = node;
  const skill = fixedVersion(scope, node.target);
  if (!skill) return gone(node);
  const isStopped = () => terms.signal?.aborted || isHalted(run, node);

  // This is gone through again after a yes, since permissions and what `check` finds may have changed meanwhile.
  const { params, grant, approvedSummary } = call;
  const reviewed = (!parent && !call.unreviewed) || grant !== undefined;
  const request = { ...terms, skill, params, grant, approvedSummary, reviewed, private: run.private };
  const prepared = await host.calls.prepareCall(scope, request);
  if (isStopped()) return { state: "dropped" };
  if (prepared.kind !== "ready" && prepared.kind !== "needsApproval") {
    // A value that the skill's schema refuses was put there by the playbook.
    const isInvalid = prepared.kind === "needsInput" && !prepared.question;
    const { error, result } = failureOf(prepared);
    return failed(isInvalid ? "fault" : result, error.code, maskText(error.message, scope.secrets));
  }
  if (call.confirmedSummary !== undefined && call.confirmedSummary !== prepared.summary) {
    return failed("refusal", "CONFLICT", `It is no longer what you confirmed, so it wasn't done: ${prepared.summary}`);
  }
  // From here on, an approver's yes is what a summary is held against.
  call.confirmedSummary = undefined;
  call.params = prepared.call.params;
  if (prepared.kind === "needsApproval") {
    if (grant) Object.assign(call, { grant: undefined, askedAgain: true });
    const approval = approvalFor(run, node, scope, prepared, host.clock.now());
    await host.calls.files.keepFor(run, scope.caller.id, approval.expiresAt);
    return { state: "waiting", approval };
  }
  if (playbookOf(skill)) {
    if (parent) call.playbook = newPlaybookState(scope, skill);
    return { state: "running", write: false };
  }

  // Only the worker whose commit notes the call as running may make it, so a write runs at most once (G3).
  call.status = running(skill);
  await host.save();
  if (isStopped()) return { state: "dropped" };
  const { execution } = await host.calls.runCall(scope, prepared);
  if (execution.envelope.files) run.files = filesIn([run.files, execution.envelope.files]);
  return wasCancelled(execution) ? { state: "dropped" } : statusAfter(execution);
}

export function scopeFor(scope: Scope, run: Run, node: CallNode): Scope {
  return {
    ...scope,
    requestId: requestIdOf(run, node),
    calls: [],
    notices: [],
    secrets: new Set(run.secrets),
    choices: new Map(),
  };
}

/** Keeps in the run what its calls have added to a scope. */
export function absorb(run: Run, { calls, secrets }: { calls: TracedCall[]; secrets: Iterable<string> }): void {
  run.traced.push(...calls.slice(0, Math.max(0, TRACED_CALLS - run.traced.length)));
  run.secrets = [...new Set([...(run.secrets ?? []), ...secrets])];
}
