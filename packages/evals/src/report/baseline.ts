import { z } from "zod";
import type { Bench } from "../golden/bench.ts";
import type { CaseResult } from "../golden/judge.ts";

/** A JSON report lists its cases in full, and serves as a baseline too. */
const reported = z
  .array(z.object({ id: z.string(), passed: z.boolean() }))
  .transform((cases) => Object.fromEntries(cases.map(({ id, passed }) => [id, passed])));

export const baselineSchema = z.object({
  router: z.string(),
  /** Whether each case passed, by its id. */
  cases: z.union([z.record(z.string(), z.boolean()), reported]),
});

export type Baseline = z.output<typeof baselineSchema>;

/** Cases by id. Only `worse` is a regression. */
export interface Comparison {
  worse: string[];
  better: string[];
  added: string[];
  removed: string[];
}

/** Results are comparable between runs with the same models. */
export function routerOf({ embedder, model, settings }: Pick<Bench, "embedder" | "model" | "settings">): string {
  const recall = embedder?.id ?? "keywords";
  return model && settings.router.llm !== "never" ? `${recall} + ${model.id}` : recall;
}

/** A case a line, in the order of their ids, so that a diff shows just what changed. */
export function formatBaseline(router: string, results: readonly CaseResult[]): string {
  const cases = reported.parse(results.toSorted((a, b) => (a.id < b.id ? -1 : 1)));
  return `${JSON.stringify({ router, cases } satisfies Baseline, null, 2)}\n`;
}

export function compare(baseline: Baseline, results: readonly CaseResult[]): Comparison {
  const before = new Map(Object.entries(baseline.cases));
  const now = new Set(results.map(({ id }) => id));
  const idsWhere = (test: (result: CaseResult) => boolean) => results.filter(test).map(({ id }) => id);
  return {
    worse: idsWhere(({ id, passed }) => !passed && before.get(id) === true),
    better: idsWhere(({ id, passed }) => passed && before.get(id) === false),
    added: idsWhere(({ id }) => !before.has(id)),
    removed: [...before.keys()].filter((id) => !now.has(id)),
  };
}
