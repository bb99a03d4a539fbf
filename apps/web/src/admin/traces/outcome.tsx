import type { Trace } from "@skillway/server";
import { capitalised } from "../format.ts";
import { Badge, type Tone } from "../parts/badge.tsx";

export const OUTCOMES: Record<Trace["outcome"], Tone> = {
  completed: "good",
  failed: "danger",
  asked: "plain",
  answered: "plain",
  cancelled: "plain",
  declined: "warning",
  refused: "warning",
  undelivered: "danger",
};

export function Outcome({ outcome }: Pick<Trace, "outcome">) {
  return <Badge tone={OUTCOMES[outcome]}>{capitalised(outcome)}</Badge>;
}
