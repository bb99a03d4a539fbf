import type { RunView, StepReport, StepState } from "@skillway/server";
import { Badge, type Tone } from "../parts/badge.tsx";

const STATES: Record<StepState, [label: string, tone: Tone]> = {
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

export function StepStatus({ status, calls, done }: StepReport) {
  const [label, tone] = STATES[status];
  return <Badge tone={tone}>{calls > 1 ? `${label}: ${done}/${calls}` : label}</Badge>;
}

export function RunStatus({ status, error, steps }: RunView) {
  const ending = error && ENDINGS.get(error.code);
  if (ending) return <Badge>{ending}</Badge>;
  const ended = steps.some(({ failed }) => failed.length > 0) ? "partial" : "done";
  const [label, tone] = STATES[status === "ok" ? ended : status === "error" ? "failed" : status];
  return <Badge tone={tone}>{label}</Badge>;
}
