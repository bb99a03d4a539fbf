import { escapeMarkdown } from "../base/escape.ts";
import { paragraphs } from "../base/markdown.ts";
import type { Approval } from "../model/approval.ts";
import { nameOf } from "../model/approval.ts";
import type { Job, JobCall, PlaybookState } from "../model/job.ts";
import { FALLBACK } from "../model/skill/execution/playbook.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { sayResult } from "../reply/result.ts";
import type { Voice } from "../reply/voice.ts";
import { allCalls, approvalsOf, callsOf, hasEnded } from "./call-tree.ts";
import { isBlocked } from "./named-approvers.ts";
import { isPlaybooksFault } from "./playbook.ts";
import { failuresOf, reportsOf } from "./report.ts";

const LISTED = 10;

const indented = (line: string) => `  ${line}`;

/** Where a job stands, or how it ended. A playbook that fell short lists what each step came to. */
export async function sayJob(voice: Voice, job: Job, skill: Skill | undefined, reword = (own: string) => own) {
  const { title, end } = job;
  if (!end && job.waiting) {
    const approvals = approvalsOf(job).slice(0, LISTED);
    return paragraphs(...approvals.map((each) => sayWhoWasAsked(voice, job, each)));
  }
  // A playbook can be stopped between its steps, but a single change runs to its end.
  if (!end) return voice.say("working", { title, canStop: job.steps.length > 0 || skill?.effect === "read" });

  const approvers = [...new Set(allCalls(job).flatMap(({ grant }) => (grant ? nameOf(grant.by) : [])))];
  const approved = approvers.length > 0 && voice.say("approvedBy", { approvers });
  const { envelope } = end;
  const isWhole = !envelope.steps?.some(({ failed }) => failed.length > 0);
  const result = () => sayResult(voice, skill ?? { title, reply: undefined }, end);
  if (envelope.status === "ok") return paragraphs(approved, reword(await result()), !isWhole && saySteps(voice, job));

  // A skill may have a CANCELLED of its own, which says nothing of the job.
  const code = envelope.error.code === "CANCELLED" && !job.cancelled ? undefined : envelope.error.code;
  if (job.steps.some(({ calls }) => calls))
    return paragraphs(approved, voice.say("stoppedEarly", { title, code }), saySteps(voice, job));
  if (code === "CANCELLED") return voice.say("jobCancelled", job);
  const refusal = sayRefusal(voice, job.call);
  return paragraphs(
    approved,
    (refusal || (approved && code === "FORBIDDEN")) && voice.say("notDone", job),
    refusal ?? (await result()),
  );
}

function sayWhoWasAsked(voice: Voice, { announcements }: Job, approval: Approval): string {
  const { cards = [], barred = [] } = announcements?.find((each) => each.approval.id === approval.id) ?? {};
  if (cards.length > 0) return voice.say("awaitsApproval", approval);
  if (isBlocked({ approval, barred })) return voice.say("approversBarred", { ...approval, barred });
  const approvers = approval.approvers.filter((each) => !barred.some(({ email }) => email === each));
  return voice.say("awaitsApprover", { ...approval, approvers });
}

/** For someone who asks. The result itself comes as news. */
export function sayStatus(voice: Voice, job: Job): string {
  const { title, end } = job;
  if (end) return voice.say("jobEnded", { title, error: end.envelope.status === "error" && end.envelope.error.code });
  if (job.waiting) return voice.say("stillWaiting", { title, ids: approvalsOf(job).map(({ id }) => id) });
  const steps = job.steps.filter(({ id }) => id !== FALLBACK);
  return voice.say("stillWorking", { title, done: steps.filter(hasEnded).length, total: steps.length });
}

function saySteps(voice: Voice, job: Job): string {
  return stepLines(voice, job).join("\n");
}

/** Under a playbook that fell short come its own steps, since some of them may have changed things. */
function stepLines(voice: Voice, playbook: PlaybookState): string[] {
  return reportsOf(playbook, true).flatMap((report) => {
    const step = playbook.steps.find(({ id }) => id === report.id);
    const calls = step ? callsOf(step) : [];
    const failures = calls.filter(({ status }) => status.state === "failed");
    const line = voice.say("step", {
      ...report,
      title: step?.title,
      isList: calls.some(({ item }) => item),
      isUnknown: failures.some(({ status }) => status.state === "failed" && status.result === "unknown"),
      failed: failures.length,
      dropped: calls.filter(({ status }) => status.state === "dropped").length,
    });
    const fellShort = calls.filter((call) => failuresOf(call).length > 0);
    const causes = fellShort.slice(0, LISTED).flatMap((call) => {
      const label = call.item ? `${escapeMarkdown(call.item.label)}: ` : "";
      if (!call.playbook?.steps.flatMap(callsOf).some((each) => failuresOf(each).length > 0))
        return `- ${label}${sayRefusal(voice, call) ?? sayCause(voice, call)}`;
      const inner = stepLines(voice, call.playbook);
      return label ? [`- ${label.trimEnd()}`, ...inner.map(indented)] : inner;
    });
    return [`- ${line}`, ...causes.map(indented)];
  });
}

function sayRefusal(voice: Voice, { status }: JobCall): string | undefined {
  if (status.state !== "failed") return undefined;
  if (status.refusal) return voice.say("refusedBy", status.refusal);
  return status.error.code === "APPROVAL_EXPIRED" ? voice.say("approvalExpired") : undefined;
}

/** A skill's fault is worded for the trace alone, as it is for any other call. */
function sayCause(voice: Voice, call: JobCall): string {
  const { status } = call;
  if (status.state !== "failed") return "";
  if (status.result === "refusal" || (isPlaybooksFault(call) && status.error.code !== "INVALID_EXPRESSION"))
    return escapeMarkdown(status.error.message);
  return voice.say(status.result === "unknown" ? "stepUnknown" : "stepFault", status.error);
}
