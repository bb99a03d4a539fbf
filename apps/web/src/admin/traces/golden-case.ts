import type { JsonObject, Schema, Trace } from "@skillway/server";
import { stringify } from "yaml";

const MASK = "••••";

export type Expectation = { kind: "declines" } | { kind: "calls" | "asks"; skill: string; input: Schema };

/** A masked message isn't what the person wrote, so a case made of it would test something else. */
export const canBeGolden = ({ text }: Trace) => Boolean(text) && !text?.includes(MASK);

/** One entry of an `evals.yaml`: the trace's message at the trace's time, with what should have come of it. */
export function goldenCase(trace: Trace, expectation: Expectation): string {
  const turn = { user: trace.text, ...expected(trace, expectation) };
  return stringify([{ now: new Date(trace.at).toISOString(), turns: [turn] }], { lineWidth: 0 });
}

function expected(trace: Trace, expectation: Expectation): object {
  if (expectation.kind === "declines") return { declines: true };
  const { kind, skill, input } = expectation;
  const isTyped = (name: string) => !input.properties?.[name]?.["x-caller"];
  // What was read for another skill says nothing about this one.
  const read = Object.entries((trace.skill === skill && trace.params) || {});
  const params: JsonObject = Object.fromEntries(
    read.filter(([name, value]) => isTyped(name) && !JSON.stringify(value).includes(MASK)),
  );
  if (kind === "calls") return { calls: skill, ...(Object.keys(params).length > 0 && { params }) };

  const missing = (input.required ?? []).filter((name) => isTyped(name) && !Object.hasOwn(params, name));
  return { asks: missing.length > 0 ? missing : true, skill };
}
