import type { RunView, StepReport, StepState } from "@skillway/server";
import { Badge, type Tone } from "../parts/badge.tsx";

export const STEP_STATES: Record<StepState, [label: string, tone: Tone]> = {
  pending: ["Not yet", "plain"],
  running: ["Running", "trial"],
  waiting: ["Awaits approval", "warning"],
  done: ["Done", "good"],
  partial: ["Partly done", "warning"],
  failed: ["Failed", "danger"],
  skipped: ["Not needed", "plain"],
  "not-run": ["Never ran", "plain"],
};

const ENDINGS = new Map([
  ["CANCELLED", "Cancelled"],
  ["APPROVAL_REFUSED", "Refused"],
  ["APPROVAL_EXPIRED", "Expired"],
]);

/** Someone's decision, or the lack of one, is no failure. */
export const isDecision = ({ code }: { code: string }) => ENDINGS.has(code);

export function StepStatus({ status, calls, done, failed, lost }: StepReport & { lost: number }) {
  const ending = status === "failed" && failed.every(isDecision) && ENDINGS.get(failed[0]?.code ?? "");
  if (ending) return <Badge>{ending}</Badge>;
  if (status === "done" && lost > 0) return <Undelivered count={lost} />;
  const [label, tone] = STEP_STATES[status];
  return <Badge tone={tone}>{calls > 1 ? `${label}: ${done}/${calls}` : label}</Badge>;
}

export function RunStatus({ status, error, steps, undelivered }: RunView) {
  const ending = error && ENDINGS.get(error.code);
  if (ending) return <Badge>{ending}</Badge>;
  if (status === "ok" && steps.length === 0 && undelivered.length > 0)
    return <Undelivered count={undelivered.length} />;
  const ended = undelivered.length > 0 || steps.some(({ failed }) => failed.length > 0) ? "partial" : "done";
  const [label, tone] = STEP_STATES[status === "ok" ? ended : status === "error" ? "failed" : status];
  return <Badge tone={tone}>{label}</Badge>;
}

function Undelivered({ count }: { count: number }) {
  return <Badge tone="warning">{count > 1 ? `${count} notices` : "Notice"} not delivered</Badge>;
}
