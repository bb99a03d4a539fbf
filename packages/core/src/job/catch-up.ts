import { nameOf } from "../model/approval.ts";
import { CANCELLED } from "../model/envelope.ts";
import type { Handover, Job, JobCall } from "../model/job.ts";
import { jobKeys } from "../model/job.ts";
import type { Clock } from "../ports/clock.ts";
import type { Store } from "../ports/store.ts";
import type { Approvals } from "./approvals.ts";
import { failed, isChanging, statusAfter } from "./call-status.ts";
import { allCalls, nodesOf } from "./call-tree.ts";
import type { Jobs } from "./jobs.ts";
import { absorb } from "./make-call.ts";

const MOST_INTERRUPTIONS = 3;

/** Settles the calls that a worker left running when it died. A write among them is never run again (G3). */
export function recoverCalls(job: Job): void {
  for (const { call, playbook } of nodesOf(job)) {
    if (!playbook && call.status.state === "running" && !call.status.heldUntil) interrupt(call);
  }
}

function interrupt(call: JobCall): void {
  const cause = "The server stopped while this call was running.";
  call.interruptions = (call.interruptions ?? 0) + 1;
  if (call.status.state === "running" && call.status.write) {
    call.status = failed("unknown", "OUTCOME_UNKNOWN", `${cause} It may have taken effect, and was not retried.`);
  } else {
    call.status = call.interruptions < MOST_INTERRUPTIONS ? { state: "queued" } : failed("fault", "CRASHED", cause);
  }
}

/** Takes in what has happened outside the job: a cancellation, rulings, expiry, and the result of an adopted call. */
export async function catchUp(parts: { jobs: Jobs; approvals: Approvals; store: Store; clock: Clock }, job: Job) {
  const { jobs, approvals, store, clock } = parts;
  const cancelled = await jobs.isCancelled(job.id);
  if (cancelled) Object.assign(job, { cancelled, stop: job.stop ?? CANCELLED });

  for (const call of allCalls(job)) {
    const { status } = call;
    if (status.state !== "waiting") continue;
    const { id, expiresAt } = status.approval;
    const ruling = await approvals.rulingOn(id);
    if (ruling) job.waiting = false;
    if (ruling?.agreed) {
      call.grant = { id, by: ruling.by, at: new Date(ruling.at).toISOString() };
      call.approvedSummary = call.askedAgain ? undefined : status.approval.summary;
      call.status = { state: "queued" };
    } else if (ruling) {
      const by = nameOf(ruling.by);
      const message = `${by} refused it${ruling.reason ? `: ${ruling.reason}` : "."}`;
      call.status = { ...failed("refusal", "APPROVAL_REFUSED", message), refusal: { by, reason: ruling.reason } };
    } else if (expiresAt <= clock.now()) {
      call.status = failed("refusal", "APPROVAL_EXPIRED", "Nobody approved it in time.");
    }
  }

  const { status } = job.call;
  if (status.state !== "running" || !status.heldUntil) return;
  const handover = await store.records.get<Handover>(jobKeys.handover(job.id));
  if (cancelled && !isChanging(job.call) && handover?.execution.result !== "ok") job.call.status = { state: "dropped" };
  else if (handover) {
    job.call.status = statusAfter(handover.execution);
    job.files = handover.execution.envelope.files;
    job.spent = handover.execution.envelope.duration_ms;
    absorb(job, { calls: handover.traced, secrets: handover.secrets ?? [] });
  } else if (status.heldUntil <= clock.now()) {
    status.heldUntil = (await store.records.get<number>(jobKeys.held(job.id))) ?? status.heldUntil;
    if (status.heldUntil <= clock.now()) interrupt(job.call);
  }
}
