import { SkillwayError } from "../errors.ts";
import { authorise, callerParams } from "../identity/access.ts";
import { digest, isJsonObject, type Json, type JsonObject } from "../json.ts";
import { SECOND } from "../limits.ts";
import { review } from "../params/index.ts";
import { type Clock, sleep } from "../ports/clock.ts";
import type { Attempt, Invocation, Runtime } from "../ports/runtime.ts";
import type { Registry } from "../registry/registry.ts";
import { refuseInvalid } from "../reply/problems.ts";
import type { Skill } from "../skill/manifest.ts";
import { maskParams, maskText, sensitiveValues } from "../trace/mask.ts";
import type { Execution } from "./envelope.ts";
import { isPassing, judge } from "./outcome.ts";
import type { Scope } from "./scope.ts";
import { type ServiceParts, servicesFor } from "./services.ts";

const RETRY_DELAYS = [1 * SECOND, 2 * SECOND, 4 * SECOND];
const STRENGTH = { read: 0, idempotent: 1, write: 2 };
const DEEPEST_CALL = 8;
/** A shorter value of a variable is a switch rather than a secret, and masking it would garble messages. */
const SHORTEST_SECRET = 4;

export type Verdict =
  | { kind: "go"; summary: string | undefined }
  | { kind: "ask"; param: string; message: string | undefined }
  | { kind: "stop"; execution: Execution };

interface Parts extends ServiceParts {
  runtimes: readonly Runtime[];
  registry: Registry;
  clock: Clock;
  /** Where the variables that skills declare are read from. */
  env: Readonly<Record<string, string | undefined>>;
}

/** Runs skills. Whatever a skill does comes back as a value; only a call that isn't allowed throws. */
export class Executor {
  constructor(private readonly parts: Parts) {}

  /** Takes parameters that have passed `review`. */
  run(skill: Skill, params: JsonObject, scope: Scope): Promise<Execution> {
    return this.#call(skill, "run", params, scope);
  }

  /** Asks the skill's own `check` whether the call may go ahead. */
  async check(skill: Skill, params: JsonObject, scope: Scope): Promise<Verdict> {
    const execution = await this.#call({ ...skill, effect: "read", output: undefined }, "check", params, scope, skill);
    if (execution.envelope.status === "error") return { kind: "stop", execution };
    const { output } = execution.envelope;
    const { ask, message, summary } = isJsonObject(output) ? output : {};
    const text = (value: Json | undefined) => (typeof value === "string" ? value : undefined);
    return typeof ask === "string"
      ? { kind: "ask", param: ask, message: text(message) }
      : { kind: "go", summary: text(summary) };
  }

  /** `skill` sets the rules of the call, and `code` is what the runtime is given. They differ for a `check`. */
  async #call(
    skill: Skill,
    handler: Invocation["handler"],
    given: JsonObject,
    scope: Scope,
    code = skill,
  ): Promise<Execution> {
    const { clock, registry } = this.parts;
    const { caller, requestId, parent } = scope;
    authorise(skill, caller, scope.platform);

    const params = { ...defaultsOf(skill), ...given, ...callerParams(skill, caller).values };
    const env = this.#envOf(skill);
    const hidden = [
      ...(parent?.secrets ?? []),
      ...Object.values(env).filter(({ length }) => length >= SHORTEST_SECRET),
    ];
    const secrets = [...hidden, ...sensitiveValues(skill.input, params)];

    const startedAt = clock.now();
    const timeout = new AbortController();
    const stopTimer = clock.after(skill.execution.timeout, () => timeout.abort());
    const signal = parent ? AbortSignal.any([timeout.signal, parent.signal]) : timeout.signal;
    const inner = { ...scope, parent: { signal, secrets, depth: (parent?.depth ?? 0) + 1 } };
    const callDependency = (name: string, params: JsonObject) => this.#callDependency(skill, name, params, inner);
    const services = servicesFor(this.parts, { skill, handler, scope, secrets, callDependency });
    const { standing, timezoneAssumed, ...visible } = caller;
    const bundle = () => registry.bundle(code);
    const invocation = { skill: code, bundle, handler, params, requestId, caller: visible, env, services, signal };
    const attempts = await this.#attempt(skill, invocation, startedAt + skill.execution.timeout).finally(stopTimer);

    const [last] = attempts;
    const { outcome, result } = judge(skill, params, last);
    const durationMs = clock.now() - startedAt;
    const error =
      outcome.status === "error" ? { ...outcome.error, message: maskText(outcome.error.message, secrets) } : undefined;
    const { name, version } = skill;
    if (handler === "run" || error) {
      scope.calls.push({
        requestId,
        skill: name,
        version,
        params: maskParams(skill.input, params, hidden),
        result: result === "unknown" ? "fault" : result,
        error,
        attempts: attempts.length,
        cold: attempts.some(({ cold }) => cold),
        durationMs,
      });
    }
    const header = { request_id: requestId, skill: name, version, params, duration_ms: durationMs };
    return { result, envelope: error ? { ...header, status: "error", error } : { ...header, ...outcome } };
  }

  /** The attempts that were made, the last one first. A write gets one (G3). */
  async #attempt(skill: Skill, invocation: Invocation, deadline: number): Promise<[Attempt, ...Attempt[]]> {
    const { runtimes, clock } = this.parts;
    const runtime = runtimes.find((each) => each.serves(skill.execution.runtime));
    if (!runtime) {
      return [
        {
          kind: "faulted",
          code: "NOT_STARTED",
          message: `No runtime serves "${skill.execution.runtime}".`,
          cold: false,
        },
      ];
    }
    const attempts: [Attempt, ...Attempt[]] = [await runtime.invoke(invocation)];
    for (const delay of skill.effect === "write" ? [] : RETRY_DELAYS) {
      if (!isPassing(skill, attempts[0]) || clock.now() + delay >= deadline) break;
      await sleep(clock, delay);
      if (invocation.signal.aborted) break;
      attempts.unshift(await runtime.invoke(invocation));
    }
    return attempts;
  }

  /** `ctx.call`: under the same caller's permissions, and no stronger than the skill that calls. */
  async #callDependency(from: Skill, name: string, given: JsonObject, outer: Scope): Promise<Json> {
    outer.parent?.signal.throwIfAborted();
    const range = Object.hasOwn(from.depends, name) ? from.depends[name] : undefined;
    if (!range) throw new SkillwayError("FORBIDDEN", `${from.name} can't call ${name}: add it to "depends".`);
    const skill = (await this.parts.registry.catalogue()).resolve(name, outer, range);
    if (!skill) throw new SkillwayError("NOT_FOUND", `No version of ${name} within ${range} is served.`);
    if (STRENGTH[skill.effect] > STRENGTH[from.effect]) {
      throw new SkillwayError("FORBIDDEN", `The effect of ${name} (${skill.effect}) is stronger than ${from.effect}.`);
    }
    if ((outer.parent?.depth ?? 0) >= DEEPEST_CALL) {
      throw new SkillwayError("TOO_LARGE", `Skills may call each other at most ${DEEPEST_CALL} deep.`);
    }

    const scope = { ...outer, requestId: digest([outer.requestId, name, given]) };
    const { timezone, locale } = scope.caller;
    const reviewed = review(
      given,
      { input: skill.input, options: {} },
      { now: this.parts.clock.now(), timezone, locale },
    );
    refuseInvalid(skill, reviewed);
    const { envelope } = await this.checkAndRun(skill, reviewed.params, scope);
    if (envelope.status === "ok") return envelope.output;
    throw Object.assign(new Error(envelope.error.message), { code: envelope.error.code });
  }

  /** For a program, which can't be asked: a question from `check` is thrown as invalid parameters. */
  async checkAndRun(skill: Skill, params: JsonObject, scope: Scope): Promise<Execution> {
    const verdict = await this.check(skill, params, scope);
    if (verdict.kind === "ask") {
      throw new SkillwayError("INVALID_PARAMS", `${verdict.param}: ${verdict.message ?? "needs another value."}`);
    }
    return verdict.kind === "stop" ? verdict.execution : this.run(skill, params, scope);
  }

  #envOf({ execution }: Skill): Record<string, string> {
    const entries = execution.env.map((name) => [name, this.parts.env[name]]);
    return Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
  }
}

function defaultsOf({ input }: Skill): JsonObject {
  const entries = Object.entries(input.properties ?? {}).map(([name, schema]) => [name, schema.default]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
