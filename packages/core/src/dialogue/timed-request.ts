import { leavesOf } from "../base/json.ts";
import type { Command } from "../model/command.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Timed } from "../model/timing.ts";
import { timePhrasesIn, withoutPhrases } from "../params/timing/time-phrases.ts";
import type { Decision, Question } from "../router/decision.ts";
import { read } from "../router/read.ts";
import type { Router } from "../router/router.ts";
import { timingFor } from "../router/timing.ts";
import type { TurnContext } from "./context.ts";

export type AskedOf = Omit<Question, "ranking">;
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
