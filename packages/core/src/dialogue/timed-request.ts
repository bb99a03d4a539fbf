import { leavesOf } from "../base/json.ts";
import { clausesOf } from "../language/clauses.ts";
import { LANGUAGES } from "../language/languages.ts";
import { words } from "../language/words.ts";
import type { Command } from "../model/command.ts";
import type { Session } from "../model/session.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Timed } from "../model/timing.ts";
import { has, isIdle, scheduleWord, timePhrasesIn, withoutPhrases } from "../params/timing/time-phrases.ts";
import { partOfDay } from "../params/values/clock.ts";
import type { Decision, Question } from "../router/decision.ts";
import { read } from "../router/read.ts";
import type { Router } from "../router/router.ts";
import { timedBy, timingFor } from "../router/timing.ts";
import type { Action } from "./action.ts";
import type { TurnContext } from "./context.ts";

type AskedOf = Omit<Question, "ranking">;
type RankedDecision = Awaited<ReturnType<Router["route"]>>;

/** Routes a message without the words that say when it is to be served, since no decider knows what to do with them. */
export async function routeTimed(context: TurnContext, whole: AskedOf) {
  const route = (text: string) => context.router.route({ ...whole, text, ...context.asker }, context.skills());
  const timedAs = ({ command }: Decision) => timedFor(context, whole, skillOf(context, whole, command));
  let text = (await guessTiming(context, whole))?.rest ?? whole.text;
  let decision = await route(text);
  let timed = await timedAs(decision);
  // The guess was about another skill than the one that was chosen.
  if (text !== (timed?.rest ?? whole.text)) {
    text = timed?.rest ?? whole.text;
    decision = await route(text);
    timed = await timedAs(decision);
  }
  const question = { ...whole, text };
  return { question, timed, decision: timed ? await asOneCall(context, question, decision) : decision };
}

export async function timedFor({ situation }: TurnContext, question: AskedOf, skill: Skill | undefined) {
  const phrases = skill ? timePhrasesIn(question.text, situation) : [];
  return skill && phrases.length > 0 ? timingFor(question, skill, phrases) : undefined;
}

/** When the message is to be served, going by the skill that it seems to ask for. No model is asked. */
export async function guessTiming(context: TurnContext, question: AskedOf): Promise<Timed | undefined> {
  const phrases = timePhrasesIn(question.text, context.situation).filter(({ isAdjective }) => !isAdjective);
  if (phrases.length === 0) return undefined;
  const text = withoutPhrases(question.text, phrases);
  const { command, ranking } = await context.router.routeLocally({ ...question, text }, context.skills());
  return timedFor(context, question, skillOf(context, question, command) ?? ranking.candidates[0]?.skill);
}

function skillOf(context: TurnContext, { pending }: AskedOf, command: Command): Skill | undefined {
  if (command.kind === "set") return pending;
  const name = command.kind === "start" ? command.skill : command.kind === "clarify" ? command.skills[0] : undefined;
  return name === undefined ? undefined : context.skill(name);
}

/** A schedule holds one call, so a model's work can't go on from it. What it may have left for then is named (G10). */
async function asOneCall(context: TurnContext, question: AskedOf, decision: RankedDecision): Promise<RankedDecision> {
  const { command, continuation } = decision;
  const skill = skillOf(context, question, command);
  if (!continuation || !skill || (command.kind !== "start" && command.kind !== "set")) return decision;
  const values = leavesOf(command.params).map((value) => value.toLowerCase());
  const isApplied = (phrase: string) =>
    values.some((value) => phrase.toLowerCase().includes(value) || value.includes(phrase.toLowerCase()));
  const left = (await read(question, skill)).unused.filter((phrase) => !isApplied(phrase));
  const unused = [...left, ...continuation.alongside.map((call) => call.skill.title)];
  return { ...decision, command: { ...command, unused }, continuation: undefined };
}

/** A message that says nothing but when: of the pending call, or of the read that was just made. */
export async function timeOnlyAction(context: TurnContext, question: AskedOf): Promise<Action | undefined> {
  const { text, session, pending, recent } = question;
  const [last] = session.results;
  const timed =
    answerToTimeQuestion(context, session, text) ?? (await onlyTiming(context, question, pending ?? recent[0]));
  if (timed && pending) return { kind: "set", params: {}, problems: [], timed };
  // "And at 5pm?" follows a result up, where "send me that at 5pm" puts it off.
  const isWanted = timed?.timing?.repeat || scheduleWord("delivers", text);
  if (!timed || !isWanted || !last || last.skill !== recent[0]?.name) return undefined;
  const { skill, params, unused = [] } = last;
  return { kind: "start", skill, params, problems: [], unused, private: last.private, timed };
}

async function onlyTiming(context: TurnContext, question: AskedOf, skill: Skill | undefined) {
  const timed = question.session.choice ? undefined : await timedFor(context, question, skill);
  return timed && isIdle(timed.rest) ? timed : undefined;
}

/** Asked when, a person means every time that they name, and may say no more than "9" or "evening". */
function answerToTimeQuestion({ situation }: TurnContext, { tasks: [task] }: Session, text: string): Timed | undefined {
  if (!task?.later || task.awaiting.kind !== "params" || task.awaiting.asked.length > 0) return undefined;
  const leads = LANGUAGES.flatMap(({ schedules }) => schedules.unsaidLeads);
  for (const said of ["", ...leads].map((lead) => lead + text)) {
    const phrases = timePhrasesIn(said, situation);
    const timed = timedBy(said, phrases);
    if (phrases.length > 0 && isIdle(timed.rest)) return timed;
  }
  const part = words(text).length <= 3 ? words(text).map(partOfDay).find(Boolean) : undefined;
  return part && { timing: { part }, said: text, rest: "" };
}

/** "Do it now" would otherwise pass for a yes to doing it later. */
export function nowAction({ tasks: [task], choice }: Session, text: string): Action | undefined {
  if (!task?.later || choice || !scheduleWord("now", text.trim())) return undefined;
  return { kind: "set", params: {}, problems: [], timed: { timing: undefined, said: text, rest: "" } };
}

/** "My schedules", and "stop sending me the digest every day", which must not be taken as asking for it again. */
export function asksAboutSchedules({ situation }: TurnContext, text: string): boolean {
  if (scheduleWord("lists", text.trim())) return true;
  return scheduleWord("stops", text) !== undefined && has(timePhrasesIn(text, situation), "repeat");
}

/**
 * "At 11pm restart auth and flush the cache" says when for both. A request takes the time of one before it, or of one
 * that it is joined to by "and". Each is confirmed with its time, so a wrong guess costs a word and runs nothing early.
 */
export async function withSharedTiming(context: TurnContext, question: AskedOf, cut: string[]) {
  const requests = cut.map((text, index) => withVerbOf(cut.slice(0, index), text));
  const timed = await Promise.all(requests.map((text) => guessTiming(context, { ...question, text })));
  if (!timed.some(Boolean)) return undefined;
  const clauses = clausesOf(question.text);
  const jointBefore = (request = "") => clauses.find(({ end }) => end > question.text.indexOf(request))?.joint;
  const ahead = (index: number): Timed | undefined => {
    const isJoined = index + 1 < requests.length && ["and", "comma"].includes(jointBefore(cut[index + 1]) ?? "");
    return isJoined ? (timed[index + 1] ?? ahead(index + 1)) : undefined;
  };
  return requests.map((text, index) => {
    const isForNow = scheduleWord("saysNow", text) || clausesOf(text).some(({ form }) => form === "question");
    const shared = timed[index] || isForNow ? undefined : (timed.slice(0, index).findLast(Boolean) ?? ahead(index));
    return shared ? `${shared.said}, ${text}` : text;
  });
}

/** In "send me the report and the digest at 5pm", the digest is to be sent too, and that is what puts it off. */
function withVerbOf(earlier: readonly string[], request: string): string {
  const verb = scheduleWord("delivers", earlier.join(" "));
  return verb && clausesOf(request)[0]?.form === "statement" ? `${verb} ${request}` : request;
}

/** With a time at its edge a clause would pass for a mere detail, so such times are set aside while the message is cut. */
export async function splitTimed(context: TurnContext, text: string): Promise<string[]> {
  const phrases = timePhrasesIn(text, context.situation);
  const start = phrases[0]?.start === 0 ? phrases[0].end : 0;
  const cutUpTo = async (end: number) => {
    const cut = await context.router.split(text.slice(start, end), context.skills());
    if (cut.length < 2) return undefined;
    const [first, last] = [`${text.slice(0, start)} ${cut[0]}`, `${cut.at(-1)} ${text.slice(end)}`];
    return [first.trim(), ...cut.slice(1, -1), last.trim()];
  };
  const closing = phrases.findLast((phrase) => phrase.start > start && isIdle(text.slice(phrase.end)));
  return (await cutUpTo(text.length)) ?? (closing && (await cutUpTo(closing.start))) ?? [text];
}
