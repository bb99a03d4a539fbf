import type { JsonObject, Schema, Trace } from "@skillway/server";
import { stringify } from "yaml";

export const MASK = "••••";

export type Expectation = { kind: "declines" } | { kind: "calls" | "asks"; skill: string; input: Schema };

/** A masked message isn't what the person wrote, so a case made of it would test something else. */
export const canBeGolden = ({ text }: Trace) => Boolean(text) && !text?.includes(MASK);

/** After this, a message is taken to begin afresh. A case has one time, so it couldn't span much more. */
const PAUSE = 30 * 60_000;

/** Of a conversation's earlier traces, newest first: how many the trace can't do without, nor they in their turn. */
export function turnsNeeded(trace: Trace, earlier: Trace[]): number {
  let needed = 0;
  for (const [place, turn] of [trace, ...earlier].entries()) {
    if (place > needed) break;
    const before = earlier.slice(place);
    needed = Math.max(needed, place + turnsToRequest(turn, before), place + turnsToResult(turn, before));
  }
  return needed;
}

function turnsToRequest({ request, continues, decision }: Trace, earlier: Trace[]): number {
  if (continues) return earlier.findLastIndex((each) => each.request?.id === continues.id) + 1;
  // A question about a result needs the turn that gave it.
  if (decision === "show" || decision === "query") return earlier.findIndex(({ calls }) => calls.length > 0) + 1;
  if (request) return 0;
  // One that names no request, as none of 0.1.0 does, is taken to answer the questions straight before it.
  const answers = request === null || ["set", "confirm", "choose", "cancel"].includes(decision);
  return answers ? [...earlier, undefined].findIndex((each) => each?.outcome !== "asked") : 0;
}

/** "Flag those" has values that only a reply showed, and "and last month?" follows a result of the same skill. */
function turnsToResult({ at, text = "", skill, params = {}, decider }: Trace, earlier: Trace[]): number {
  if (decider === "direct" || !skill) return 0;
  const values = Object.values(params).flat().map(String);
  const unsaid = values.filter((value) => value.length > 2 && !text.includes(value));
  for (const [place, each] of earlier.entries()) {
    if (each.decision === "reset" || at - each.at > PAUSE) break;
    if (each.outcome !== "completed" && each.outcome !== "answered") continue;
    if (each.skill === skill || unsaid.some((value) => each.reply?.includes(value))) return place + 1;
  }
  return 0;
}

/**
 * One entry of an `evals.yaml`: the earlier messages, oldest first, then the trace's own with what should have come
 * of it. They are sent at the time of the first, in the caller's time zone.
 */
export function goldenCase(trace: Trace, expectation: Expectation, earlier: Trace[] = []): string {
  const { timezone, locale } = trace;
  const before = earlier.filter(canBeGolden);
  const now = new Date((before[0] ?? trace).at).toISOString();
  const turns = [...before.map(({ text }) => ({ user: text })), { user: trace.text, ...expected(trace, expectation) }];
  return stringify([{ now, ...((timezone ?? locale) && { caller: { timezone, locale } }), turns }], { lineWidth: 0 });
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
