import type { Json, JsonObject } from "../base/json.ts";
import { digest, leavesOf, valueAt, withValueAt } from "../base/json.ts";
import { isFiller } from "../language/vocabulary.ts";
import { words } from "../language/words.ts";
import type { EndedCall } from "../model/call.ts";
import type { Problem } from "../model/form.ts";
import { isMasked, isSensitive, MASK, maskEnvelope } from "../model/mask.ts";
import type { Pressed } from "../model/posting.ts";
import type { Result } from "../model/result.ts";
import type { Session } from "../model/session.ts";
import { withResult } from "../model/session.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { nest, parametersOf } from "../model/skill/parameters.ts";
import { REQUIRED } from "../model/skill/violations.ts";
import type { Task } from "../model/task.ts";

/** A shorter value could be part of any text by chance. */
const SHORTEST_QUOTED = 4;

/** Keeps a call's result for later turns to refer to, with nothing sensitive in it. */
export function withEnded(session: Session, { call, execution, secrets }: EndedCall): Session {
  const { skill } = call;
  const envelope = maskEnvelope({ ...execution.envelope, params: call.params }, skill, secrets);
  const outcome = envelope.status === "ok" ? { output: envelope.output } : { output: null, error: envelope.error.code };
  // A sensitive value that no parameter took is among the unused words.
  const unused = isSensitive(skill.input) ? undefined : call.unused;
  return withResult(session, {
    skill: skill.name,
    params: envelope.params,
    private: call.private,
    unused,
    next: execution.next,
    files: envelope.files,
    ...outcome,
  });
}

/** The secrets that a pending call holds, which the turn that runs it may have no other way to know. */
export function secretsAmong(params: JsonObject, secrets: Iterable<string>): string[] | undefined {
  const values = leavesOf(params);
  const held = [...secrets].filter((secret) => values.some((value) => value.includes(secret)));
  return held.length > 0 ? held : undefined;
}

/**
 * In chat a null drops a value that was given before, or a filter. Only in a change that has no such value yet can it
 * be a value itself, which clears a nullable field.
 */
export function withoutDropped({ input, effect }: Skill, given: JsonObject, task: Task | undefined): JsonObject {
  let params: Json = nest(input, given);
  for (const { path } of parametersOf(input).values()) {
    const isDrop = effect === "read" || (valueAt(task?.params, path) ?? null) !== null;
    if (isDrop && valueAt(params, path) === null) params = withValueAt(params, path, undefined);
  }
  return params as JsonObject;
}

/** A follow-up carries earlier values along, but a sensitive one was not kept, so it is asked for again. */
export function forgottenValues(params: JsonObject, task: Task | undefined, text: string): Problem[] {
  if (text.includes(MASK)) return [];
  return Object.entries(params)
    .filter(([param, value]) => isMasked(value) && digest(value) !== digest(task?.params[param] ?? null))
    .map(([param, given]) => ({ param, given, kind: "invalid", rule: REQUIRED, keyword: "required" }));
}

/**
 * Whether a request holds a value of a private result that the person didn't type. It goes by the values themselves,
 * so it holds however they got there: by "those", by a follow-up, or copied by a model.
 */
export function drawsOnPrivate(
  results: readonly Result[],
  { skill, params, problems }: { skill: Skill; params: JsonObject; problems: readonly Problem[] },
  text: string,
): boolean {
  const hidden = new Set(results.flatMap((result) => (result.private ? leavesOf([result.params, result.output]) : [])));
  if (hidden.size === 0) return false;
  const free = Object.entries(params).flatMap(([name, value]) => (skill.input.properties?.[name]?.enum ? [] : value));
  const offered = problems.flatMap((problem) =>
    "choices" in problem ? problem.choices.map(({ value }) => value) : [],
  );
  const quotable = [...hidden].filter(({ length }) => length >= SHORTEST_QUOTED);
  const typed = new Set(text.split(/[\s,]+/));
  return leavesOf([...free, ...offered]).some(
    (value) => !typed.has(value) && (hidden.has(value) || quotable.some((each) => value.includes(each))),
  );
}

/** What a request has left out over all its messages, less what a later answer said again and so put to use. */
export function stillUnused(task: Task | undefined, unused: readonly string[], text: string): string[] {
  const said = new Set(words(text));
  const isRepeated = (phrase: string) =>
    words(phrase).some((word) => !isFiller(word)) && words(phrase).every((word) => said.has(word) || isFiller(word));
  return [...new Set([...(task?.unused ?? []).filter((phrase) => !isRepeated(phrase)), ...unused])];
}

/** Whoever changes a value that a button gave is making a call of their own, which its message must not claim. */
export function stillPressed(task: Task | undefined, params: JsonObject): Pressed | undefined {
  const isKept = (name: string) => digest(params[name] ?? null) === digest(task?.params[name] ?? null);
  return task?.pressed?.params.every(isKept) ? task.pressed : undefined;
}
