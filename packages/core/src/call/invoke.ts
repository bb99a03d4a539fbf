import { SECOND } from "../base/limits.ts";
import { completeParams } from "../model/access.ts";
import type { Call } from "../model/call.ts";
import { headerOf } from "../model/call.ts";
import type { Execution, Failure } from "../model/envelope.ts";
import { CANCELLED, failedExecution } from "../model/envelope.ts";
import type { StoredFile } from "../model/file.ts";
import { filesIn } from "../model/file.ts";
import { maskText, maskValue } from "../model/mask.ts";
import { nextPageOf } from "../model/next-page.ts";
import { inLanguage } from "../model/skill/in-language.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Usage } from "../model/usage.ts";
import { totalOf } from "../model/usage.ts";
import { proxySecrets } from "../network/proxies.ts";
import { sleep } from "../ports/clock.ts";
import type { Library } from "../ports/library.ts";
import type { Attempt, Invocation, Runtime } from "../ports/runtime.ts";
import type { Registry } from "../registry/registry.ts";
import type { Allowance } from "./allowance.ts";
import { briefingFor } from "./briefing.ts";
import { CallFiles } from "./call-files.ts";
import { CallTokens } from "./call-tokens.ts";
import { Countdown, pauseAll } from "./countdown.ts";
import type { Files } from "./files.ts";
import { Holder } from "./locks.ts";
import { isPassing, isUnauthorized, judge } from "./outcome.ts";
import type { CallTerms } from "./preparation.ts";
import type { Scope } from "./scope.ts";
import type { CallNow, ServiceParts } from "./services.ts";
import { servicesFor } from "./services.ts";
import { CallState, type StateParts } from "./state.ts";
import type { TokenSource } from "./tokens.ts";

const RETRY_DELAYS = [1 * SECOND, 2 * SECOND, 4 * SECOND];
/** A shorter value of a variable is a switch rather than a secret, and masking it would garble messages. */
const SHORTEST_SECRET = 4;

export interface InvokeParts extends ServiceParts, StateParts {
  runtimes: readonly Runtime[];
  registry: Pick<Registry, "bundle">;
  tokens: TokenSource;
  libraryOf(skill: Skill): Promise<Library>;
  /** Without it, a prompt skill's tokens aren't limited or counted. */
  allowance?: Allowance | undefined;
  /** Where the variables that skills declare are read from. */
  env: Readonly<Record<string, string | undefined>>;
}

interface HandlerCall {
  call: Call;
  handler: Invocation["handler"];
  terms: CallTerms;
  files: Files;
}

/** Runs one of a skill's handlers in its runtime, under its timeout and with its retries. */
export async function invoke(
  parts: InvokeParts,
  scope: Scope,
  { call, handler, terms, files }: HandlerCall,
  callNow: CallNow,
): Promise<{ execution: Execution; attempts: number; cold: boolean; waitedMs: number } & Partial<Usage>> {
  const { clock, registry } = parts;
  const { caller, requestId, parent } = scope;
  // A `check` keeps to the rules of a read, whatever the skill's effect.
  const rules: Skill = handler === "check" ? { ...call.skill, effect: "read", output: undefined } : call.skill;
  const params = completeParams(rules, { ...call.params, ...call.page?.params }, caller);
  const proxy = proxySecrets(parts.env);
  const variables = [
    ...(parent?.variables ?? []),
    ...secretVariables(parts.env, rules),
    ...proxy.logins,
    ...proxy.passwords,
  ];
  const tokens = new CallTokens(parts.tokens, rules, caller);
  const mask = (text: string) => maskText(text, [...variables, ...tokens.all, ...scope.secrets]);

  const unmade = (failure: Failure) => ({
    ...{ attempts: 1, cold: false, waitedMs: 0 },
    execution: failedExecution(headerOf({ skill: rules, params }, requestId), failure),
  });
  const lack = await tokens.fetch();
  if (lack) return unmade(lack);

  const startedAt = clock.now();
  const countdown = new Countdown(
    clock,
    terms.timeout ?? rules.execution.timeout,
    pauseAll(terms.pause, parent?.pause),
  );
  const outer = [terms.signal, parent?.signal].filter((each) => each !== undefined);
  const signal = outer.length > 0 ? AbortSignal.any([countdown.signal, ...outer]) : countdown.signal;
  const deadline = { signal, pause: (lostMs?: number) => countdown.pause(lostMs) };
  const { standing, timezoneAssumed, ...visible } = caller;
  const usage: Usage[] = [];
  const variablesOf = (skill: Skill) => secretVariables(parts.env, skill);

  let attached: StoredFile[] = [];

  async function attempt(): Promise<Attempt> {
    const ownFiles = new CallFiles(files, scope, { call, handler, mask, tokens });
    attached = ownFiles.attached;
    const name = rules.execution.runtime;
    const runtime = parts.runtimes.find((each) => each.serves(name));
    if (!runtime) return { kind: "faulted", code: "NOT_STARTED", message: `No runtime serves "${name}".`, cold: false };
    const holder = new Holder(parent?.holder);
    const state = new CallState(parts, { ...deadline, skill: rules, handler, holder });
    const inner = {
      ...scope,
      parent: { ...deadline, holder, variables: [...variables, ...tokens.all], depth: (parent?.depth ?? 0) + 1 },
    };
    const invocation: Invocation = {
      ...{ skill: call.skill, handler, params, link: call.page?.link, requestId, ...deadline },
      bundle: () => registry.bundle(call.skill),
      library: () => parts.libraryOf(call.skill),
      briefing: () => briefingFor({ ...parts, variablesOf }, scope, call, usage),
      caller: visible,
      env: envOf(parts.env, rules),
      connections: tokens.current,
      onTrial: scope.catalogue.isOnTrial(call.skill, scope),
      services: servicesFor(parts, inner, {
        skill: rules,
        state,
        files: ownFiles,
        grant: terms.grant,
        mask,
        tokens,
        callNow,
      }),
    };
    const made = await runtime.invoke(invocation).finally(() => state.close());
    if (made.kind !== "returned") return made;
    // A password alone may be any word, and masking that would change an output that has nothing to do with it.
    const value = proxy.logins.length > 0 ? maskValue(made.value, proxy.logins) : made.value;
    return { ...made, value: tokens.hideIn(value) };
  }

  // A write gets one attempt, so that it runs at most once (G3).
  const attempts: [Attempt, ...Attempt[]] = [await attempt()];
  if (tokens.all.length > 0 && isUnauthorized(attempts[0])) {
    const unrenewed = await tokens.fetch().finally(countdown.pause());
    // A handler that writes may have done something before it was turned away. Its next call gets the new token.
    const mayRepeat = (rules.effect !== "write" || attempts[0].kind === "faulted") && !signal.aborted;
    if (mayRepeat && unrenewed) {
      countdown.stop();
      return unmade(unrenewed);
    }
    if (mayRepeat) attempts.unshift(await attempt());
  }
  for (const delay of rules.effect === "write" ? [] : RETRY_DELAYS.slice(0, terms.retries)) {
    if (!isPassing(rules, attempts[0]) || delay >= countdown.leftMs) break;
    await sleep(clock, delay);
    const next = signal.aborted ? undefined : await attempt();
    // The call as a whole did start, so it mustn't end as one that didn't.
    if (!next || (next.kind === "faulted" && next.code === "NOT_STARTED")) break;
    attempts.unshift(next);
  }
  countdown.stop();

  const [last] = attempts;
  const { outcome, result } = judge(inLanguage(rules, caller.language), params, last);
  const header = headerOf({ skill: rules, params }, requestId, clock.now() - startedAt);
  const effort = {
    attempts: attempts.length,
    cold: attempts.some(({ cold }) => cold),
    waitedMs: countdown.pausedMs,
    ...(usage.length > 0 && totalOf(usage)),
  };
  if (outcome.status === "ok") {
    const next = nextPageOf(call.skill, params, outcome.output, last.kind === "returned" ? last.link : undefined);
    const envelope = { ...header, ...outcome, ...(attached.length > 0 && { files: filesIn(attached) }) };
    return { ...effort, execution: { result, envelope, ...(next && { next }) } };
  }
  if (result === "fault" && signal.reason === CANCELLED)
    return { ...effort, execution: failedExecution(header, CANCELLED) };
  const error = { ...outcome.error, message: mask(outcome.error.message) };
  const blame = last.kind === "faulted" && last.blameless ? { blameless: true } : {};
  return { ...effort, execution: { result, ...blame, envelope: { ...header, status: "error", error } } };
}

export function secretVariables(env: InvokeParts["env"], skill: Skill): string[] {
  return Object.values(envOf(env, skill)).filter(({ length }) => length >= SHORTEST_SECRET);
}

function envOf(env: InvokeParts["env"], { execution }: Skill): Record<string, string> {
  const entries = execution.env.map((name) => [name, env[name]]);
  return Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
}
