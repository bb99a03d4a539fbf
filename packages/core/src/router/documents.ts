import { clausesOf, deedOf, says } from "../language/clauses.ts";
import { leansOnEarlier, withFollowUp } from "../language/follow-up.ts";
import { isFiller } from "../language/vocabulary.ts";
import { words } from "../language/words.ts";
import type { Command } from "../model/command.ts";
import { answersFromDocuments } from "../model/skill/execution/knowledge.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { PASSAGE_SCORES } from "../ports/library.ts";
import type { Candidate, Ranking } from "./candidate.ts";
import type { Question } from "./decision.ts";
import { isExampleOf, isLikeOwnWord } from "./own-words.ts";
import { read } from "./read.ts";
import { namesNothing } from "./recall/terms.ts";
import { gistOf } from "./recall/wording.ts";
import type { Guess } from "./request.ts";

export interface Shelves {
  /** Only the knowledge skills among these are searched (G4). */
  permitted: readonly Skill[];
  /** How well a skill's best passage answers a question. Undefined if it can't be searched. */
  score(skill: Skill, query: string): Promise<number | undefined>;
}

/** A guess, and each knowledge skill that was searched for it with its best passage's score, best first. */
export interface Consulted extends Guess {
  searched: Candidate[];
}

/**
 * Gives the documents their say on what the local decider made of a message. A message that plainly is for another skill
 * costs no search.
 */
export async function consultDocuments(
  question: Question,
  guess: Guess,
  { permitted, score }: Shelves,
): Promise<Consulted> {
  const { text } = question;
  const unchanged = { ...guess, searched: [] };
  if (!permitted.some(answersFromDocuments) || !["start", "clarify", "decline"].includes(guess.command.kind))
    return unchanged;
  const meant = namedBy(guess.command).flatMap((name) => permitted.filter((skill) => skill.name === name));
  const rival = meant.find((skill) => !answersFromDocuments(skill));
  if (guess.command.kind === "start" && rival?.execution.runtime === "knowledge") return unchanged;

  const followUp = followUpOf(question);
  if (followUp && (!rival || (says("continuation", text) && (await hasForeignWords(question, rival))))) {
    const found = { skill: followUp.skill, score: (await score(followUp.skill, followUp.query)) ?? 0 };
    if (found.score >= PASSAGE_SCORES.good) return starting([found], followUp.query, !rival);
  }

  const form = formOfMessage(question);
  const searched = (await mayLook(question, form, guess, rival)) ? await searchAll(text, { permitted, score }) : [];
  if ((searched[0]?.score ?? 0) >= (form === "question" && !followUp ? PASSAGE_SCORES.good : PASSAGE_SCORES.sure)) {
    return starting(searched, text, !rival);
  }

  // The skill itself then says that it has nothing.
  if (followUp && !rival && form !== "order")
    return starting([{ skill: followUp.skill, score: 0 }], followUp.query, false);
  const gapIn = form === "question" ? searched.map(({ skill }) => skill.name) : [];
  return { ...guess, command: withGap(guess.command, gapIn), searched };
}

/** Documents that have just been searched in vain aren't offered in a "Did you mean…?". */
function withGap(command: Command, gapIn: string[]): Command {
  if (gapIn.length === 0) return command;
  if (command.kind === "decline")
    return { ...command, nearest: command.nearest?.filter((name) => !gapIn.includes(name)) ?? [], gapIn };
  if (command.kind !== "clarify") return command;
  const skills = command.skills.filter((name) => !gapIn.includes(name));
  return skills.length > 0 ? { ...command, skills } : { kind: "decline", gapIn };
}

/** For a part of a message: the ranking with a knowledge skill at its head, if the part is a question that it answers. */
export async function rankedByPassages(
  text: string,
  ranking: Ranking,
  { permitted, score }: Shelves,
): Promise<Ranking> {
  const isTaken = ranking.fitting.some(({ skill }) => says("personal", text) || isExampleOf(skill, text));
  if (isTaken || leansOnEarlier(text) || formOfMessage({ text, pending: undefined }) !== "question") return ranking;
  const [best] = await searchAll(text, { permitted, score });
  if (!best || best.score < PASSAGE_SCORES.good) return ranking;
  return { ...ranking, fitting: [best], contenders: [best], sure: true, barred: false };
}

async function searchAll(query: string, { permitted, score }: Shelves): Promise<Candidate[]> {
  const shelves = permitted.filter(answersFromDocuments);
  const scores = await Promise.all(shelves.map((skill) => score(skill, query)));
  return shelves
    .flatMap((skill, place) => (scores[place] === undefined ? [] : { skill, score: scores[place] }))
    .sort((a, b) => b.score - a.score);
}

/** A knowledge skill whose passages come near is a candidate by them, for the trace and the LLM. */
export function withSearched(ranking: Ranking, searched: readonly Candidate[]): Ranking {
  const near = searched.filter(({ score }) => score >= PASSAGE_SCORES.possible);
  if (near.length === 0) return ranking;
  const all = [...near, ...ranking.candidates].sort((a, b) => b.score - a.score);
  const candidates = all.filter((each, place) => all.findIndex(({ skill }) => skill === each.skill) === place);
  return { ...ranking, candidates };
}

/** What is to be done where the LLM called no skill: documents that may answer go before its own words or its no. */
export function despiteModel(text: string, local: Consulted, command: Command): Command | undefined {
  const isOwnWords = command.kind === "answer" && command.transcript.tables.length === 0 && !command.conclusion?.show;
  const [best] = local.searched;
  if (!best || !(command.kind === "decline" || isOwnWords)) return undefined;
  if (best.score >= PASSAGE_SCORES.good) return local.command;
  if (isOwnWords || local.command.kind !== "decline" || !local.command.gapIn) return undefined;
  return best.score >= PASSAGE_SCORES.possible ? starting([best], text, false).command : local.command;
}

function starting(searched: Candidate[], query: string, isUnrivalled: boolean): Consulted {
  const { skill, score } = searched[0] as Candidate;
  return {
    command: { kind: "start", skill: skill.name, params: { query: query.trim() }, problems: [] },
    sure: isUnrivalled && score >= PASSAGE_SCORES.sure,
    searched,
  };
}

/** "And in Germany?", after a question to the documents. */
function followUpOf({ text, session, recent }: Question): { skill: Skill; query: string } | undefined {
  const [[last], [skill]] = [session.results, recent];
  const earlier = last?.params.query;
  if (!skill || skill.name !== last?.skill || !answersFromDocuments(skill)) return undefined;
  return typeof earlier === "string" && leansOnEarlier(text)
    ? { skill, query: withFollowUp(earlier, text) }
    : undefined;
}

type MessageForm = "question" | "remark" | "order";

/** An order to do something is no question for the documents, however many words it shares with them. */
function formOfMessage({ text, pending }: Pick<Question, "text" | "pending">): MessageForm {
  const gist = gistOf(text);
  const clauses = clausesOf(gist);
  const asks = clauses.some(({ form }) => form === "question" || form === "howTo");
  if (asks || asksForRules(gist)) return "question";
  // "Tell me about" asks, where "book" orders.
  const orders = clauses.some(
    ({ form, verb }) => deedOf(verb) !== "see" && (form === "wish" || form === "forbidding" || deedOf(verb)),
  );
  // While a call waits, a few words are more likely a failed answer to it.
  return orders || pending ? "order" : "remark";
}

/** Only a question is taken from a skill that it fits, be that one which the caller may not use. */
async function mayLook(
  question: Question,
  form: MessageForm,
  guess: Guess,
  rival: Skill | undefined,
): Promise<boolean> {
  const { text, ranking } = question;
  if (form === "order" || namesNothing(gistOf(text))) return false;
  if (rival) return form === "question" && isContestable(question, guess, rival);
  const [forbidden] = ranking.barred ? ranking.forbidden : [];
  return !forbidden || (form === "question" && !isExampleOf(forbidden, text));
}

/** A skill keeps a question that is put in its own words, or that is about the asker and not about the rules. */
async function isContestable(question: Question, { command }: Guess, rival: Skill): Promise<boolean> {
  const gist = gistOf(question.text);
  if (isExampleOf(rival, gist)) return false;
  if (command.kind === "clarify") return true;
  return (asksForRules(gist) || !says("personal", gist)) && hasForeignWords(question, rival);
}

function asksForRules(text: string): boolean {
  return says("permission", text) || says("rules", text) || says("sources", text);
}

async function hasForeignWords(question: Question, skill: Skill): Promise<boolean> {
  const { unexplained, guessed, values } = await read(question, skill);
  // Free text takes any word, and so explains none.
  const taken = guessed.flatMap((name) => words(String(values[name])));
  return [...unexplained, ...taken].some((word) => !isFiller(word) && !isLikeOwnWord(skill, word));
}

function namedBy(command: Command): string[] {
  return command.kind === "start" ? [command.skill] : command.kind === "clarify" ? command.skills : [];
}
