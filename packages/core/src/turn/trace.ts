import type { Action } from "../dialogue/action.ts";
import type { CallToRun, Reply } from "../dialogue/reaction.ts";
import { describeCall, describeCaller, describeConsultations, newTrace } from "../model/describe-trace.ts";
import type { Envelope } from "../model/envelope.ts";
import { isSecret, isSensitive, MASK } from "../model/mask.ts";
import type { Message } from "../model/message.ts";
import { rowsOf } from "../model/rows.ts";
import type { Exchange, Session } from "../model/session.ts";
import { openPrompt } from "../model/session.ts";
import type { Trace } from "../model/trace.ts";
import { totalOf } from "../model/usage.ts";
import { requestOfTurn } from "./open-requests.ts";
import type { Turn } from "./parts.ts";

export const TRACED_CHARACTERS = 2000;

export function traceOf(turn: Turn, reaction: Reply | CallToRun, now: number): Trace {
  const { message, context, understanding, decidedAt } = turn;
  const { action, decider, ranking } = understanding;
  const { consultations, scope } = context;
  const startedAt = context.situation.now;
  const isConcealed = conceals(turn, reaction);
  const unused = unusedOf(reaction);
  return {
    ...plainTrace(message, action.kind, reaction.kind === "reply" ? reaction.outcome : "failed", startedAt),
    ...(reaction.call && describeCall(reaction.call)),
    ...describeCaller(context.caller),
    ...requestOfTurn(turn, reaction, unused.length > 0),
    ...gapOf(turn, reaction),
    platform: scope.platform,
    text: isConcealed ? MASK : textOf(turn).slice(0, TRACED_CHARACTERS),
    ...(reaction.kind === "reply" && hidesReply(turn, reaction) && { reply: MASK }),
    ...(unused.length > 0 && !isConcealed && { unused: unused.map((part) => part.slice(0, TRACED_CHARACTERS)) }),
    barred: barredSkillOf(turn),
    candidates: (ranking?.candidates ?? []).map(({ skill, score }) => ({ skill: skill.name, score })),
    decider,
    calls: scope.calls,
    timings: { wait: startedAt - message.firstAt, decide: decidedAt - startedAt, execute: now - decidedAt },
    tokens: totalOf(consultations).tokens,
    ...(consultations.length > 0 && { llm: describeConsultations(consultations, showsSecrets(turn, reaction)) }),
  };
}

export function unusedOf(reaction: Reply | CallToRun): string[] {
  return (reaction.kind === "reply" ? reaction.unused : undefined) ?? reaction.call?.unused ?? [];
}

/** To press an answer is to type its label. A live choice's label may reword a sensitive value. */
function textOf({ message, before, context, understanding: { action } }: Turn): string {
  const pressed =
    message.press === undefined ? undefined : openPrompt(before)?.options.find(({ answer }) => answer === action);
  if (!pressed) return message.text;
  return action.kind === "set" && context.scope.secrets.size > 0 ? MASK : pressed.label;
}

function barredSkillOf({ context, understanding: { action, ranking } }: Turn): string | undefined {
  // After a look-up that failed, nobody knows what they may use.
  if (context.caller.unchecked) return undefined;
  if (action.kind === "start" && !context.skill(action.skill))
    return context.skills().forbidden?.find(({ name }) => name === action.skill)?.name;
  return ranking?.barred && ["decline", "answer"].includes(action.kind) ? ranking.forbidden[0]?.name : undefined;
}

/** What only the turn knows of why its reply mustn't be traced. An approver is shown other people's requests. */
function hidesReply(turn: Turn, done: Reply): boolean {
  const isOfOthers = ["decide", "approvals"].includes(turn.understanding.action.kind);
  // The model's words, and the rest of a long reply, may rest on anything in the conversation.
  const mayQuote = Boolean(done.worded || done.continues) && showsSecrets(turn, done);
  return isOfOthers || mayQuote || exchangeOf(turn, done, "").bot === MASK;
}

/** A question that the documents had no answer to counts as declined, whether or not their skill ran. */
function gapOf({ context, understanding: { action } }: Turn, reaction: Reply | CallToRun): Partial<Trace> {
  if (action.kind === "decline") return { gapIn: action.gapIn };
  const envelopes = reaction.kind === "reply" ? (reaction.envelopes ?? []) : [];
  const foundNothing = (envelope: Envelope) =>
    context.skill(envelope.skill)?.execution.runtime === "knowledge" &&
    envelope.status === "ok" &&
    rowsOf(envelope.output)?.items.length === 0;
  if (envelopes.length === 0 || !envelopes.every(foundNothing)) return {};
  return { outcome: "declined", gapIn: [...new Set(envelopes.map(({ skill }) => skill))] };
}

/** For a message that was never read. Nothing is known about what it holds, so its text is left out. */
export function plainTrace(message: Message, decision: string, outcome: Trace["outcome"], at: number): Trace {
  const { turn, session, origin, fragments } = message;
  const { platform } = origin.address;
  const trace = newTrace({ id: turn, at, platform, caller: origin.sender.id, decision, outcome });
  return { ...trace, ...describeCaller(origin.sender), session, fragments };
}

/** What the session keeps of what was said. A template may reword a sensitive value, so its reply goes whole. */
export function exchangeOf(turn: Turn, done: Reply, markdown: string): Exchange {
  // It holds a code or a link, and leaves no question open whose answer would have to be masked.
  if (turn.understanding.action.kind === "connect") return { user: MASK, bot: MASK };
  if (conceals(turn, done)) return { user: MASK, bot: MASK, sensitive: !done.envelopes?.length || undefined };
  // A reply quotes the requests that wait, and nothing is known yet of what they hold.
  const mayHoldSecrets = done.sensitive || turn.context.scope.secrets.size > 0 || done.session.queued !== undefined;
  // No model is shown a link that connects an account.
  const holdsLink = done.session.tasks[0]?.awaiting.kind === "connection";
  return { user: turn.message.text, bot: mayHoldSecrets || holdsLink ? MASK : markdown };
}

/**
 * Whether the whole message is masked. A sensitive value may be misspelt or in words, so it isn't searched for: it is
 * enough that a skill with such a parameter was in play, permitted or not, or that a command couldn't be read.
 */
function conceals({ context, before, understanding: { action, ranking } }: Turn, { call }: Reply | CallToRun): boolean {
  if (["link", "connect", "malformed"].includes(action.kind) || (action.kind === "start" && !call)) return true;
  // The answer to a question that was dropped may still come.
  if (!call && before.recent.at(-1)?.sensitive) return true;
  const considered = [...(ranking?.contenders ?? []).map(({ skill }) => skill.name), ...nearestOf(action)];
  const names = [
    ...context.scope.calls.map(({ skill }) => skill),
    ...context.consultations.flatMap(({ reply }) => reply?.calls ?? []).map(({ name }) => name),
    ...(call ? [] : considered),
  ];
  const inPlay = [call?.skill, context.skillOf(before.tasks[0]), ...(ranking?.forbidden ?? [])];
  return [...inPlay, ...names.map((name) => context.skill(name))].some((skill) => isSensitive(skill?.input));
}

function nearestOf(action: Action): string[] {
  return action.kind === "clarify" ? action.skills : action.kind === "decline" ? (action.nearest ?? []) : [];
}

/** A prompt holds the whole conversation, so it is masked while any part of that is sensitive or private. */
function showsSecrets(turn: Turn, reaction: Reply | CallToRun): boolean {
  const holdsSecrets = ({ results, tasks, jobs = [], recent }: Session) =>
    [...results, ...tasks, ...jobs].some((each) => each.private) ||
    turn.context.sourcesOf([...results, ...tasks, ...jobs].map(({ skill }) => skill)).some(isSecret) ||
    recent.some((exchange) => exchange.private && exchange.bot !== MASK);
  return conceals(turn, reaction) || holdsSecrets(turn.before) || holdsSecrets(reaction.session);
}
