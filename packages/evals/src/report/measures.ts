import type { CaseResult, TurnResult } from "../golden/judge.ts";
import { percent } from "../percent.ts";

export interface Rate {
  /** Null when nothing was measured. */
  percent: number | null;
  count: number;
  of: number;
}

export interface Measures {
  selection: Rate;
  recall: Rate;
  falseCalls: Rate;
  parameters: Rate;
  execution: Rate;
  completion: Rate;
  /** Completion among the cases with each tag. */
  tags: Record<string, Rate>;
  turns: number;
  tokens: number;
  /** Of a turn, in ms. */
  time: { median: number; p95: number };
}

export function measure(results: readonly CaseResult[]): Measures {
  const turns = results.flatMap((result) => result.turns);
  const rateOver = (mark: (turn: TurnResult) => boolean | boolean[] | undefined) =>
    rateOf(turns.flatMap((turn) => mark(turn) ?? []));
  const completion = (some: readonly CaseResult[]) => rateOf(some.map(({ passed }) => passed));
  const tags = [...new Set(results.flatMap((result) => result.tags))];
  const times = turns.map(({ ms }) => ms).sort((a, b) => a - b);
  const quantile = (share: number) => times[Math.ceil(share * times.length) - 1] ?? 0;
  return {
    selection: rateOver(({ selected }) => selected),
    recall: rateOver(({ recalled }) => recalled),
    falseCalls: rateOver(({ falseCall }) => falseCall),
    parameters: rateOver(({ params }) => params),
    execution: rateOver(({ executed }) => executed),
    completion: completion(results),
    tags: Object.fromEntries(tags.map((tag) => [tag, completion(results.filter((each) => each.tags.includes(tag)))])),
    turns: turns.length,
    tokens: turns.reduce((sum, { tokens }) => sum + tokens, 0),
    time: { median: quantile(0.5), p95: quantile(0.95) },
  };
}

function rateOf(marks: readonly boolean[]): Rate {
  return { percent: percent(marks), count: marks.filter(Boolean).length, of: marks.length };
}

/** Why a case failed, in a line. */
export function faultOf({ turns }: CaseResult): string {
  const fault = turns.at(-1)?.fault;
  return fault ? `${turns.length > 1 ? `turn ${turns.length}, ` : ""}${fault.stage}: ${fault.message}` : "";
}
