import { messageOf } from "../base/errors.ts";
import { holdsTrue } from "../base/expression.ts";
import type { Json, JsonObject } from "../base/json.ts";
import { isJsonObject } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { textOf } from "../base/template.ts";
import type { Calls } from "../call/calls.ts";
import { judge } from "../call/outcome.ts";
import { noteSecrets } from "../call/scope.ts";
import { headerOf } from "../model/call.ts";
import type { Failure } from "../model/envelope.ts";
import { failedExecution } from "../model/envelope.ts";
import type { CallStatus, JobCall, JobStep, PlaybookState, Run } from "../model/job.ts";
import { maskText, maskValue, sensitiveValues } from "../model/mask.ts";
import type { PlaybookStep } from "../model/skill/execution/playbook.ts";
import { FALLBACK, playbookOf, stepsOf } from "../model/skill/execution/playbook.ts";
import { executionOf, failed, isOver } from "./call-status.ts";
import type { PlaybookNode } from "./call-tree.ts";
import { callsOf, fixedVersion, hasEnded } from "./call-tree.ts";
import type { PlaybookInputs } from "./playbook-values.ts";
import { filler, resultsOf, variablesOf } from "./playbook-values.ts";
import { reportsOf } from "./report.ts";

const LONGEST_LABEL = 60;

/** Notes a failure that stops the playbook, and begins each step whose turn has come. */
export function beginSteps(state: PlaybookState, inputs: PlaybookInputs, cancelled = false): void {
  const rules = new Map(stepsOf(inputs.skill).map((rule) => [rule.id, rule]));
  for (;;) {
    state.stop ??= firstFailure(state.steps.filter(({ id }) => rules.get(id)?.onError === "stop"));
    const next = state.steps.find((step) => step.calls === undefined && !cancelled && isDue(step, state));
    const rule = next && rules.get(next.id);
    if (!next || !rule) return;
    next.calls = begin(next, rule, state, inputs);
  }
}

/** How the playbook ends, once no call is left. */
export function conclusionOf(state: PlaybookState, inputs: PlaybookInputs): CallStatus {
  if (state.stop) return { state: "failed", ...state.stop };
  const { skill, params, scope } = inputs;
  const template = playbookOf(skill)?.output;
  try {
    const outputs = Object.entries(resultsOf(state, skill)).map(([id, { output }]) => [id, output]);
    const value = template === undefined ? Object.fromEntries(outputs) : filler(state, inputs)(template);
    const { outcome } = judge({ ...skill, effect: "read" }, params, { kind: "returned", value, cold: false });
    return outcome.status === "ok"
      ? { state: "done", output: value }
      : { ...outcome, state: "failed", result: "fault" };
  } catch (error) {
    const cause = maskText(messageOf(error), scope.secrets);
    return failed("fault", "INVALID_EXPRESSION", `The output couldn't be worked out: ${cause}`);
  }
}

/** A playbook is a version like any other, so its own call is traced and counts toward its health. */
export function notePlaybook(calls: Calls, { call, playbook }: PlaybookNode, inputs: PlaybookInputs, run: Run): void {
  const { skill, params, scope } = inputs;
  const header = { ...headerOf(inputs, scope.requestId, playbook.spent), steps: reportsOf(playbook, true) };
  // `onError: continue` carries on past a step that can never work, which a release must see all the same.
  const broken = firstFailure(playbook.steps.filter((step) => callsOf(step).every(isPlaybooksFault)));
  const execution = broken ? failedExecution(header, broken) : executionOf(header, call, playbook.stop);
  const effort = { attempts: 1, cold: run.traced.some(({ cold }) => cold), waitedMs: 0 };
  const blameless = run.traced.some((each) => each.blameless);
  if (call.status.state === "done") noteSecrets(scope, sensitiveValues(skill.output, call.status.output));
  calls.note(scope, { skill, params, repairs: [], private: run.private }, { ...execution, blameless }, effort);
}

/** The step's skill never ran, since it is gone or was given what it can't take. */
export function isPlaybooksFault({ status }: JobCall): boolean {
  const codes = ["INVALID_PARAMS", "INVALID_EXPRESSION", "NOT_FOUND"];
  return status.state === "failed" && status.result === "fault" && codes.includes(status.error.code);
}

function firstFailure(steps: JobStep[]): Failure | undefined {
  for (const step of steps) {
    for (const { status } of callsOf(step)) {
      if (status.state !== "failed") continue;
      return { result: status.result, error: { ...status.error, message: `Step ${step.id}: ${status.error.message}` } };
    }
  }
  return undefined;
}

function isDue(step: JobStep, { steps, stop }: PlaybookState): boolean {
  if (step.id === FALLBACK) return stop !== undefined && steps.flatMap(callsOf).every(isOver);
  return !stop && steps.every((each) => !step.needs.includes(each.id) || hasEnded(each));
}

/** With no `when` of its own, a step is skipped if one that it needs gave nothing. */
function begin(step: JobStep, rule: PlaybookStep, state: PlaybookState, inputs: PlaybookInputs): JobCall[] | "skipped" {
  const { scope } = inputs;
  const results = resultsOf(state, inputs.skill);
  const isStarved = step.id !== FALLBACK && step.needs.some((id) => results[id]?.gaveNothing);
  const fillIn = filler(state, inputs);
  const broken = (error: unknown): JobCall => ({
    params: {},
    status: failed("fault", "INVALID_EXPRESSION", maskText(messageOf(error), scope.secrets)),
  });
  const callWith = (item?: Json): JobCall => {
    try {
      return { params: fillIn(rule.params, item) as JsonObject, status: { state: "queued" } };
    } catch (error) {
      return broken(error);
    }
  };

  try {
    if (rule.when === undefined ? isStarved : !holdsTrue(rule.when, variablesOf(state, inputs))) return "skipped";
    if (rule.foreach === undefined) return [callWith()];
    const items = fillIn(rule.foreach);
    if (!Array.isArray(items)) throw new Error("foreach didn't give a list");
    if (items.length > LIMITS.foreachItems) {
      const message = `foreach has ${items.length} items, and may have at most ${LIMITS.foreachItems}.`;
      return [{ params: {}, status: failed("refusal", "TOO_LARGE", message) }];
    }
    const input = fixedVersion(scope, step)?.input;
    const calls = items.map((value) => ({ value, call: callWith(value) }));
    const hidden = [...scope.secrets, ...calls.flatMap(({ call }) => sensitiveValues(input, call.params))];
    const labels = maskValue(items.map(nameOfItem), hidden);
    return calls.map(({ value, call }, index) => {
      const label = [...(labels[index] ?? "")].slice(0, LONGEST_LABEL).join("") || `#${index + 1}`;
      return { ...call, item: { value, label } };
    });
  } catch (error) {
    return [broken(error)];
  }
}

function nameOfItem(item: Json): string {
  return textOf(isJsonObject(item) ? (item.name ?? item.title ?? item.email ?? item.id) : item);
}
