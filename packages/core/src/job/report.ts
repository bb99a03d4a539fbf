import { digest } from "../base/json.ts";
import { describeCall, describeCaller, newTrace } from "../model/describe-trace.ts";
import type { CallHeader, Envelope, StepReport } from "../model/envelope.ts";
import type { Job, JobCall, JobStep, PlaybookState, Run } from "../model/job.ts";
import { turnOf } from "../model/message.ts";
import { FALLBACK } from "../model/skill/execution/playbook.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Trace } from "../model/trace.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { isOver } from "./call-status.ts";
import { approvalsOf, callsOf } from "./call-tree.ts";
import { stepStateOf } from "./playbook-values.ts";

/** The version that the job ran, even if it has since been withdrawn. */
export function skillOfJob({ skill, version }: Job, { histories }: Catalogue): Skill | undefined {
  return histories.get(skill)?.versions.find((each) => each.version === version);
}

/** What a program is given, whether or not the job has ended. */
export function envelopeOf(job: Job): Envelope {
  const approvals = approvalsOf(job).map(({ id }) => id);
  return job.end?.envelope ?? { ...headerOfRun(job), status: "pending", ...(approvals.length > 0 && { approvals }) };
}

export function outcomeOfJob({ end, cancelled }: Job): Trace["outcome"] {
  if (end?.envelope.status !== "error") return end ? "completed" : "answered";
  const { code } = end.envelope.error;
  if (cancelled && code === "CANCELLED") return "cancelled";
  return code === "APPROVAL_REFUSED" || code === "APPROVAL_EXPIRED" ? "refused" : "failed";
}

/** A conversation has the trace of the turn that asked for the job. A program has only this one. */
export function traceIdOf({ id, conversation }: Job): string {
  return conversation ? turnOf(conversation.session, conversation.origin.id) : digest(id);
}

export function traceOfJob(job: Job, catalogue: Catalogue, id: string): Trace {
  const { platform, requester, end, startedAt } = job;
  const skill = skillOfJob(job, catalogue);
  const at = end?.at ?? startedAt;
  return {
    ...newTrace({
      id,
      at,
      platform,
      caller: requester.id,
      decision: job.trigger ? "trigger" : job.schedule ? "schedule" : "job",
      outcome: outcomeOfJob(job),
    }),
    ...describeCaller({ ...job.account, ...requester }),
    ...(skill && describeCall({ skill, params: job.call.params, repairs: [] })),
    session: job.conversation?.session,
    calls: job.traced,
    timings: { wait: 0, decide: 0, execute: job.spent },
  };
}

/** A fallback that wasn't needed is left out. */
export function reportSteps(run: Run): StepReport[] {
  return reportsOf(run, isOver(run.call));
}

export function reportsOf({ steps }: PlaybookState, hasEnded: boolean): StepReport[] {
  return steps
    .filter((step) => step.id !== FALLBACK || callsOf(step).length > 0)
    .map((step) => {
      const calls = callsOf(step);
      return {
        id: step.id,
        skill: step.skill,
        version: step.version ?? null,
        status: stepStateOf(step, hasEnded),
        calls: calls.length,
        done: calls.filter(({ status }) => status.state === "done").length,
        failed: calls.flatMap(failuresOf),
      };
    });
}

/** A playbook that carried on past a failure is done, but whoever asked for the one around it must hear of that. */
export function failuresOf({ status, item, playbook }: JobCall): StepReport["failed"] {
  const label = item && { item: item.label };
  if (status.state === "failed") return [{ ...label, ...status.error }];
  const within = (step: JobStep) =>
    callsOf(step)
      .flatMap(failuresOf)
      .map((failure) => ({ ...failure, ...label, message: `Step ${step.id}: ${failure.message}` }));
  return playbook?.steps.flatMap(within) ?? [];
}

export function headerOfRun(run: Run): CallHeader {
  const { requestId, skill, version, call, spent } = run;
  const steps = run.steps.length > 0 && { steps: reportSteps(run) };
  const files = run.files && { files: run.files };
  return { request_id: requestId, skill, version, params: call.params, duration_ms: spent, ...steps, ...files };
}
