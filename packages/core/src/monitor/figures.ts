import type { Trace, TracedCall, TracedRequest } from "../model/trace.ts";
import { totalOf, type Usage } from "../model/usage.ts";
import { type Counts, histogramOf, under } from "./counts.ts";
import { bucketOf, quantile } from "./histogram.ts";
import type { Figures } from "./views.ts";

/** A refusal's code is the skill's own, and could be any text. */
const PLAIN_CODE = /^[\w.-]{1,64}$/;

export function countsOfTurn({ decider, tokens, llm = [] }: Trace): Counts {
  return { llmCalls: decider === "llm" ? 1 : 0, ...countsOfUsage({ ...totalOf(llm), tokens }) };
}

/** With `times` of -1, takes them back. */
export function countsOfRequest(
  { open, checked, leftOut }: TracedRequest,
  outcome: Trace["outcome"],
  times = 1,
): Counts {
  const ending = open || outcome === "asked" ? "unfinished" : outcome === "answered" ? "completed" : outcome;
  return { requests: times, [ending]: times, ...(checked && { checked: times }), ...(leftOut && { leftOut: times }) };
}

export function countsOfCall({ result, error, durationMs, ...usage }: TracedCall): Counts {
  const code = error?.code ?? "UNKNOWN";
  return {
    calls: 1,
    ...countsOfUsage(usage),
    [`ms:${bucketOf(durationMs)}`]: 1,
    ...(result === "refusal" && { refusals: 1, [`refusal:${PLAIN_CODE.test(code) ? code : "OTHER"}`]: 1 }),
    ...(result === "fault" && { faults: 1, [`fault:${code}`]: 1 }),
  };
}

export function countsOfSteps({ steps = [] }: TracedCall): Counts {
  return Object.fromEntries(steps.map(({ id, status }) => [`step:${id}:${status}`, 1]));
}

/** Counters are whole numbers, so a cost is counted in millionths. */
function countsOfUsage({ tokens, cost }: Partial<Usage>): Counts {
  return { ...(tokens && { tokens }), ...(cost && { microcost: Math.round(cost * 1e6) }) };
}

export function figuresOf(counts: Counts): Figures {
  const { completed = 0, failed = 0, declined = 0, refused = 0, cancelled = 0, up = 0, down = 0 } = counts;
  // One instance may take a request back a moment before another has saved it.
  const [unfinished = 0, checked = 0, leftOut = 0] = [counts.unfinished, counts.checked, counts.leftOut].map(
    (count = 0) => Math.max(0, count),
  );
  const requests = completed + failed + declined + refused + cancelled + unfinished;
  const { llmCalls = 0, tokens = 0, calls = 0, refusals = 0, faults = 0 } = counts;
  const [faultsByCode, latency] = [under(counts, "fault:"), histogramOf(counts)];
  return {
    ...{ requests, completed, failed, declined, refused, cancelled, unfinished, checked, leftOut },
    ...{ thumbsUp: up, thumbsDown: down, llmCalls, tokens },
    ...{ calls, refusals, faults, faultsByCode, timeouts: faultsByCode.TIMEOUT ?? 0 },
    refusalsByCode: under(counts, "refusal:"),
    steps: stepsOf(under(counts, "step:")),
    cost: (counts.microcost ?? 0) / 1e6,
    p50: quantile(latency, 0.5),
    p95: quantile(latency, 0.95),
  };
}

function stepsOf(counts: Counts): Figures["steps"] {
  const steps = new Map<string, Counts>();
  for (const [name, count] of Object.entries(counts)) {
    const [id = "", status = ""] = name.split(":");
    steps.set(id, { ...steps.get(id), [status]: count });
  }
  return Object.fromEntries(steps);
}
