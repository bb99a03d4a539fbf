import type { Call } from "./call.ts";
import type { Account } from "./caller.ts";
import type { Consultation, ModelMessage } from "./llm.ts";
import { isSensitive, MASK, masker, maskParams } from "./mask.ts";
import type { Trace, TracedCall, TracedConsultation } from "./trace.ts";

/** The part of a trace that says which call was in the making, masked. */
export function describeCall({ skill, params, repairs }: Omit<Call, "private">) {
  const { name, version, input } = skill;
  return {
    skill: name,
    version,
    params: maskParams(input, params),
    repairs: repairs.map((repair) =>
      isSensitive(input.properties?.[repair.param]) ? { param: repair.param, from: MASK, to: MASK } : repair,
    ),
  } satisfies Partial<Trace>;
}

export function describeConsultations(log: readonly Consultation[], hidden: boolean): TracedConsultation[] {
  const traced = log.map(({ messages, reply, ...rest }) => ({
    ...rest,
    messages: messages.map((message) => ({ role: message.role, text: textOf(message) })),
    answer: reply && textOf(reply),
  }));
  return hidden ? traced.map(maskConsultation) : traced;
}

function textOf(message: ModelMessage): string {
  const calls = message.role === "assistant" ? message.calls.map((call) => `${call.name}(${call.arguments})`) : [];
  return [message.text, ...calls].filter(Boolean).join("\n");
}

/** The part of a trace by which an admin finds a person, and a golden case stands in for them. */
export function describeCaller({
  name,
  email,
  timezone,
  locale,
}: Pick<Account, "name" | "email" | "timezone" | "locale">) {
  return { ...((name ?? email) && { person: { name, email } }), timezone, locale } satisfies Partial<Trace>;
}

/** A trace with nothing in it yet, of a request that it begins and ends. */
export function newTrace(start: Pick<Trace, "id" | "at" | "platform" | "caller" | "decision" | "outcome">): Trace {
  const timings = { wait: 0, decide: 0, execute: 0 };
  const request = { id: start.id };
  return {
    request,
    fragments: 0,
    candidates: [],
    decider: "direct",
    repairs: [],
    calls: [],
    timings,
    tokens: 0,
    ...start,
  };
}

export function maskTrace(trace: Trace, secrets: readonly string[]): Trace {
  if (secrets.length === 0) return trace;
  const masked = masker(secrets);
  return {
    ...trace,
    ...(trace.llm && { llm: trace.llm.map(maskConsultation) }),
    text: trace.text && masked(trace.text),
    unused: trace.unused && masked(trace.unused),
    params: trace.params && masked(trace.params),
    error: trace.error && { ...trace.error, message: masked(trace.error.message) },
    repairs: trace.repairs.map(({ param, from, to }) => ({ param, from: masked(from), to: masked(to) })),
    calls: maskCalls(trace.calls, masked),
  };
}

export function maskCalls(calls: TracedCall[], mask: ReturnType<typeof masker>): TracedCall[] {
  return calls.map(({ params, error, ...call }) => ({
    ...call,
    params: mask(params),
    error: error && { ...error, message: mask(error.message) },
  }));
}

/** For `traces: { text: false }`. The reply, parameters and error messages go too, since they quote the message. */
export function withoutText({ text, reply, unused, person, params, ...trace }: Trace): Trace {
  return {
    ...trace,
    ...(trace.llm && { llm: trace.llm.map(maskConsultation) }),
    error: trace.error && { ...trace.error, message: MASK },
    repairs: trace.repairs.map(({ param }) => ({ param, from: MASK, to: MASK })),
    calls: trace.calls.map((call) => ({ ...call, params: {}, error: call.error && { ...call.error, message: MASK } })),
  };
}

function maskConsultation({ messages, answer, failure, ...rest }: TracedConsultation): TracedConsultation {
  return {
    ...rest,
    messages: messages.map(({ role }) => ({ role, text: MASK })),
    answer: answer && MASK,
    failure: failure && MASK,
  };
}
