import type { Command } from "../model/command.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { fieldsOf } from "../params/field.ts";
import type { Candidate } from "./candidate.ts";
import { confidenceIn, type Match, type Option } from "./confidence.ts";
import type { Decision, Question } from "./decision.ts";
import { fitsBoth, hasParams, namesSkill, usesOwnWords } from "./own-words.ts";
import { read } from "./read.ts";
import { isTied } from "./recall/ranking.ts";
import { stanceOf } from "./stance.ts";

export type Guess = Pick<Decision, "command" | "sure">;

/** How many of the best skills are tried on a message that none clearly fits, and on how short a one. */
const NEAR_MISSES = { skills: 3, length: 100 };
/** A skill is worth naming in a decline from this share of the threshold. */
const WORTH_TRYING = 0.6;

/** A message as a new request: start a skill, check first, ask which, or decline. */
export async function asRequest(question: Question): Promise<Guess> {
  const { text, ranking, pending } = question;
  const near = ranking.candidates.slice(0, Math.max(NEAR_MISSES.skills + 1, ranking.fitting.length));
  const all = near.map((each) => ({ ...each, stance: stanceOf(text, each.skill) }));
  const decline = declining(all, question);
  if (ranking.barred) return { command: decline, sure: true };
  if (among(ranking.contenders, all).some(({ stance }) => stance === "forbids")) {
    return { command: { kind: pending ? "decline" : "cancel" }, sure: false };
  }

  const options = all.filter(isOpen);
  const contenders = among(ranking.contenders, options);
  const [first, ...others] = among(ranking.fitting, options);
  if (!first) return { command: (await byValues(question, options)) ?? decline, sure: false };
  const best = await matching(question, first);
  // A skill that is left when the best are ruled out must be asked for in its own words.
  const isLeftOver = contenders.length === 0 && !(best.stance === "asks" && best.unplaced.length === 0);
  if (isLeftOver && best.skill.effect !== "read") return { command: decline, sure: false };

  const taker = await takerOfRest(question, best, others);
  if (taker) {
    const isMeant = taker.stance === "asks" && confidenceIn(taker, undefined, question) === "confident";
    return { command: isMeant ? starting(taker) : asking([best, taker]), sure: false };
  }

  // Of skills that are too close to call, the one that can take "the second one" is meant.
  const tied = contenders.length > 1 ? contenders : [first, ...twinsOf(first, options, text)];
  const isTossUp = tied.length > 1 && !best.reading.refers;
  const confidence = confidenceIn(best, rivalOf(best, all), question);
  if (confidence === "confident" && !isTossUp && !isLeftOver) {
    return { command: starting(best), sure: ranking.sure && contenders.length > 0 && isUnderstood(best) };
  }
  const doubt = isTossUp ? asking(tied) : confidence === "unlikely" ? decline : asking([best]);
  const mayBeOther = !best.reading.refers && best.unplaced.length > 0;
  return { command: (await byValues(question, mayBeOther ? options : [best])) ?? doubt, sure: false };
}

function isOpen({ stance }: Option): boolean {
  return stance !== "other" && stance !== "forbids";
}

function among(some: readonly Candidate[], options: readonly Option[]): Option[] {
  return options.filter((option) => some.some(({ skill }) => skill === option.skill));
}

async function matching(question: Question, option: Option): Promise<Match> {
  const reading = await read(question, option.skill);
  return { ...option, reading, unplaced: reading.unexplained.filter((word) => !usesOwnWords(option.skill, [word])) };
}

/** Runners-up that the message asks for just as much, however the scores happen to fall. */
function twinsOf({ skill, stance }: Option, options: readonly Option[], text: string): Option[] {
  const isAlike = (other: Skill) => other !== skill && other.effect === skill.effect && other.cost <= skill.cost;
  return options
    .filter((other) => other.stance === stance && isAlike(other.skill) && fitsBoth(text, skill, other.skill))
    .slice(0, NEAR_MISSES.skills - 1);
}

function rivalOf(best: Match, all: readonly Option[]): Option | undefined {
  return all.find((option) => {
    const isCostlierTwin = isTied(option.score, best.score) && option.skill.cost > best.skill.cost;
    if (option.skill === best.skill || isCostlierTwin) return false;
    // One that is ruled out, or lacks the verb, may still own a word that the best can't place: "cancel the deploy".
    const isOut = !isOpen(option) || (best.stance === "asks" && option.stance === "unclear");
    return !isOut || namesSkill(best.unplaced, option.skill);
  });
}

/** A runner-up that has a place for the values which the best skill would leave out. */
async function takerOfRest(question: Question, best: Match, [next]: readonly Option[]): Promise<Match | undefined> {
  if (!next || best.stance === "asks" || best.reading.unused.length === 0) return undefined;
  const match = await matching(question, next);
  const countOf = ({ reading }: Match) => Object.keys(reading.values).length;
  return match.reading.unused.length === 0 && countOf(match) > countOf(best) ? match : undefined;
}

/** "Anything cancelled?" is like no example. But it names one of a skill's choices, and has no word foreign to it. */
async function byValues(question: Question, options: readonly Option[]): Promise<Command | undefined> {
  const { text, ranking, pending } = question;
  if (pending || text.length > NEAR_MISSES.length) return undefined;
  for (const option of options.slice(0, NEAR_MISSES.skills)) {
    const { skill, score, stance } = option;
    if (score === 0 || score < (ranking.floor ?? 0) || stance === "unclear") continue;
    const match = await matching(question, option);
    const { values } = match.reading;
    const kinds = fieldsOf(await question.formOf(skill)).flatMap(({ name, kind }) => (values[name] ? kind : []));
    // Free text would explain any word.
    const isParticular = (kinds.includes("choice") || kinds.includes("shaped")) && !kinds.includes("text");
    // A value alone may ask to see something, but never to change it.
    const isAsked = skill.effect === "read" || stance === "asks";
    if (isParticular && isAsked && match.unplaced.length === 0) return starting(match);
  }
  return undefined;
}

function starting({ skill, reading: { values, problems, unused } }: Match): Command {
  return { kind: "start", skill: skill.name, params: values, problems, unused };
}

function asking(options: readonly Option[]): Command {
  return { kind: "clarify", skills: options.map(({ skill }) => skill.name) };
}

/** A write that the message spoke against isn't suggested. */
function declining(all: readonly Option[], { ranking }: Question): Command {
  const nearest = all
    .filter(({ score }) => score > 0 && score >= ranking.bar.threshold * WORTH_TRYING)
    .filter((option) => option.skill.effect === "read" || isOpen(option))
    .slice(0, NEAR_MISSES.skills)
    .map(({ skill }) => skill.name);
  return { kind: "decline", ...(nearest.length > 0 && { nearest }) };
}

/** Words that the skill's own phrasing doesn't account for may be a value that was missed. */
function isUnderstood({ skill, reading: { problems, guessed, unused }, unplaced }: Match): boolean {
  return !hasParams(skill) || problems.length + guessed.length + unused.length + unplaced.length === 0;
}
