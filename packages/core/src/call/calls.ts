import { messageOf } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import type { Call, EndedCall } from "../model/call.ts";
import { headerOf } from "../model/call.ts";
import type { Execution, Failure } from "../model/envelope.ts";
import { failedExecution, wasCancelled } from "../model/envelope.ts";
import type { Form } from "../model/form.ts";
import { maskParams, sensitiveValues } from "../model/mask.ts";
import { playbookOf, stepsOf } from "../model/skill/execution/playbook.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { TracedCall } from "../model/trace.ts";
import type { Clock } from "../ports/clock.ts";
import type { Invocation } from "../ports/runtime.ts";
import type { Records } from "../ports/store.ts";
import type { CheckVerdict } from "./check.ts";
import { readVerdict } from "./check.ts";
import { fetchForm } from "./choices.ts";
import { Files } from "./files.ts";
import type { InvokeParts } from "./invoke.ts";
import { invoke, secretVariables } from "./invoke.ts";
import type { CallRequest, CallTerms, Preparation, Ready } from "./preparation.ts";
import { failureOf } from "./preparation.ts";
import type { Preparer } from "./prepare-call.ts";
import { prepareCall } from "./prepare-call.ts";
import type { Scope } from "./scope.ts";
import { noteSecrets } from "./scope.ts";
import { connectionsOf, tokensFor } from "./tokens.ts";

export interface CallParts extends InvokeParts {
  records: Records;
  /** Runs a playbook's steps to their end, for a caller that has no job to keep them in. */
  runPlaybook(calls: Calls, clock: Clock, scope: Scope, call: Call): Promise<Execution>;
  /** Resolves once the note that a write has begun would survive a power cut. */
  syncStore(): Promise<void>;
  /** Is told of every call that ends, for statistics, canaries and shadows. */
  observe(scope: Scope, ended: EndedCall, traced: TracedCall): void;
}

const NO_EFFORT = { attempts: 1, cold: false, waitedMs: 0 };

/** The one way to call a skill. Whatever the skill does, and whatever is wrong with the call, comes back as a value. */
export class Calls {
  readonly files: Files;

  constructor(private readonly parts: CallParts) {
    this.files = new Files(parts);
  }

  prepareCall(scope: Scope, request: CallRequest): Promise<Preparation> {
    const preparer: Preparer = {
      now: this.parts.clock.now(),
      lackOfTokens: async (skill) => {
        const found = await tokensFor(this.parts.tokens, connectionsOf(scope, skill), scope.caller);
        return "tokens" in found ? undefined : found;
      },
      formOf: (skill, params) => this.formOf(scope, skill, params),
      findFile: (id) => this.files.find(id, scope.caller.id),
      check: (call, terms) => this.#check(scope, call, terms),
      noteFailure: (call, failure) => this.note(scope, call, failedExecution(headerOf(call, scope.requestId), failure)),
    };
    return prepareCall(preparer, scope, request);
  }

  async runCall(scope: Scope, { call, terms }: Ready): Promise<EndedCall> {
    const untraced = (execution: Execution) => ({ call, execution, secrets: [...scope.secrets] });
    // A playbook's runner has noted it, with its steps.
    if (playbookOf(call.skill)) return untraced(await this.parts.runPlaybook(this, this.parts.clock, scope, call));
    const unsynced = call.skill.effect === "write" && (await this.parts.syncStore().catch(notStarted));
    if (unsynced) return untraced(failedExecution(headerOf(call, scope.requestId), unsynced));

    const { execution, ...effort } = await this.#invoke(scope, call, "run", terms);
    // A call that was called off says nothing about its version.
    return wasCancelled(execution) ? untraced(execution) : this.note(scope, call, execution, effort);
  }

  /** Both at once, where there is nobody to ask and no way to wait: `ctx.call`, live choices, a shadow, identity. */
  async callNow(scope: Scope, request: CallRequest): Promise<EndedCall> {
    const prepared = await this.prepareCall(scope, request);
    const { call } = prepared;
    if (prepared.kind === "ready" && !hasStepToApprove(scope, call.skill)) return this.runCall(scope, prepared);
    const execution = failedExecution(headerOf(call, scope.requestId), failureOf(prepared));
    return { call, execution, secrets: [...scope.secrets] };
  }

  /** A skill's input with its live choices. With `params`, those of optional parameters not among them are left out. */
  formOf(scope: Scope, skill: Skill, params?: JsonObject): Promise<Form> {
    return fetchForm(scope, skill, params, (inner, lister) => this.callNow(inner, { skill: lister, params: {} }));
  }

  /** Traces and counts a call that has ended. A playbook's runner calls it too, when the last step is over. */
  note(scope: Scope, call: Call, execution: Execution, { waitedMs, ...effort } = NO_EFFORT): EndedCall {
    const { envelope, result } = execution;
    // That takes in a call which failed because one that it needed was turned away.
    const isBlameless = result !== "ok" && (execution.blameless || scope.calls.at(-1)?.blameless);
    const { skill } = call;
    if (envelope.status === "ok") noteSecrets(scope, sensitiveValues(skill.output, envelope.output));
    const ended = { call, execution, secrets: [...scope.secrets] };
    const hidden = [...ended.secrets, ...this.variablesOf(skill), ...(scope.parent?.variables ?? [])];
    const traced: TracedCall = {
      requestId: scope.requestId,
      skill: skill.name,
      version: skill.version,
      params: maskParams(skill.input, envelope.params, hidden),
      result: result === "unknown" ? "fault" : result,
      error: envelope.status === "error" ? envelope.error : undefined,
      ...effort,
      durationMs: Math.max(0, envelope.duration_ms - waitedMs),
      ...(isBlameless && { blameless: true }),
      ...(envelope.steps && { steps: envelope.steps.map(({ id, skill, status }) => ({ id, skill, status })) }),
    };
    scope.calls.push(traced);
    this.parts.observe(scope, ended, traced);
    return ended;
  }

  /** The values of a skill's variables, which are masked in all that is logged, traced or shown to a model. */
  variablesOf(skill: Skill): string[] {
    return secretVariables(this.parts.env, skill);
  }

  async #check(scope: Scope, call: Call, terms: CallTerms): Promise<CheckVerdict> {
    if (playbookOf(call.skill)) return { summary: undefined, approvers: [] };
    const { execution } = await this.#invoke(scope, call, "check", terms);
    return readVerdict(call.skill, execution, [...scope.secrets, ...this.variablesOf(call.skill)]);
  }

  #invoke(scope: Scope, call: Call, handler: Invocation["handler"], terms: CallTerms) {
    return invoke(this.parts, scope, { call, handler, terms, files: this.files }, (inner, request) =>
      this.callNow(inner, request),
    );
  }
}

/** A write that a power cut could make run twice isn't begun (G3). That says nothing about its version. */
function notStarted(cause: unknown): Failure {
  return { result: "fault", error: { code: "NOT_STARTED", message: messageOf(cause) } };
}

/** Whether a playbook may come to wait for someone's approval, at any depth. */
export function hasStepToApprove(scope: Pick<Scope, "catalogue" | "platform" | "caller">, playbook: Skill): boolean {
  return stepsOf(playbook).some(({ skill: name }) => {
    const skill = scope.catalogue.neededBy(playbook, name, scope);
    return skill !== undefined && (skill.approval !== undefined || hasStepToApprove(scope, skill));
  });
}
