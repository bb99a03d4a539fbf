import { idOfPart } from "../mailbox/compose.ts";
import type { Approval } from "../model/approval.ts";
import type { CallError, StepReport } from "../model/envelope.ts";
import type { Job } from "../model/job.ts";
import { MASK } from "../model/mask.ts";
import { isTryingOut, PLAYGROUND, type Platform } from "../model/platform.ts";
import type { Settings } from "../model/settings.ts";
import type { TraceStore } from "../ports/store.ts";
import { allCalls, approvalsOf, nodesOf, stepUnder } from "./call-tree.ts";
import { reportSteps } from "./report.ts";

/** A job as the console shows it. Like a trace it holds no outputs, and nothing sensitive. */
export interface RunView {
  id: string;
  requestId: string;
  skill: string;
  version: string;
  title: string;
  platform: Platform;
  requester: Approval["requester"];
  status: "running" | "waiting" | "ok" | "error";
  error: CallError | undefined;
  startedAt: number;
  endedAt: number | undefined;
  /** Without the time spent waiting for a person. */
  workedMs: number;
  /** Empty unless the skill is a playbook. */
  steps: (StepReport & { needs: string[] })[];
  /** The ids of the approvals that it waits for. */
  approvals: string[];
  /** The approvals that it was given. `at` is in ISO 8601. */
  grants: { id: string; by: Approval["requester"]; at: string }[];
  /** Why each of its notices that was given up couldn't be sent, and the step that it came from. */
  undelivered: (CallError & { step: string | undefined })[];
}

export async function viewOf(job: Job, { traces }: Settings, kept: TraceStore): Promise<RunView> {
  const { id, requestId, skill, version, title, requester, startedAt, end } = job;
  const shown = <T extends CallError>(error: T) => (traces.text ? error : { code: error.code, message: MASK });
  const approvals = approvalsOf(job).map((approval) => approval.id);
  return {
    ...{ id, requestId, skill, version, title, requester, startedAt, approvals },
    platform: isTryingOut(requester.id) ? PLAYGROUND : job.platform,
    status: end?.envelope.status ?? (approvals.length > 0 ? "waiting" : "running"),
    error: end?.envelope.status === "error" ? shown(end.envelope.error) : undefined,
    endedAt: end?.at,
    workedMs: job.spent,
    steps: reportSteps(job).map((step) => ({
      ...step,
      failed: step.failed.map(shown),
      needs: job.steps.find((each) => each.id === step.id)?.needs ?? [],
    })),
    grants: allCalls(job).flatMap(({ grant }) => grant ?? []),
    undelivered: (await undeliveredOf(job, kept)).map(({ step, ...error }) => ({ step, ...shown(error) })),
  };
}

/** A notice leaves after its call has ended. One that is given up has a trace under its own id. */
async function undeliveredOf(job: Job, traces: TraceStore): Promise<RunView["undelivered"]> {
  const notices = nodesOf(job).flatMap((node) =>
    (node.call.notices ?? []).map((key) => ({ key, step: stepUnder(job.call, node)?.id })),
  );
  const found = await Promise.all(notices.map(({ key }) => traces.get(idOfPart(key, 0))));
  return found.flatMap((trace, index) => (trace?.error ? { step: notices[index]?.step, ...trace.error } : []));
}
