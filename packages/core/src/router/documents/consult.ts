import { says } from "../../language/clauses.ts";
import { leansOnEarlier, withFollowUp } from "../../language/follow-up.ts";
import type { Command } from "../../model/command.ts";
import { answersFromDocuments } from "../../model/skill/execution/knowledge.ts";
import type { Skill } from "../../model/skill/manifest.ts";
import { PASSAGE_SCORES } from "../../ports/library.ts";
import type { Ranking } from "../candidate.ts";
import type { Question } from "../decision.ts";
import { isExampleOf } from "../own-words.ts";
import type { Guess } from "../request.ts";
import {
  asksForRules,
  foreignWords,
  formOfMessage,
  hasForeignWords,
  isAboutAsker,
  mayBeForDocuments,
  type Rival,
} from "./claims.ts";
import { type Searched, type Shelves, searchShelves } from "./shelves.ts";

const { possible, good, sure } = PASSAGE_SCORES;
/** A passage scores up to this for no more than being on a skill's subject. */
const BARELY_GOOD = (good + sure) / 2;

/** A guess, and the knowledge skills that were searched for it, best first. */
export interface Consulted extends Guess {
  searched: Searched[];
}

/** Gives the documents their say on what the local decider made of a message. One that plainly is for a skill costs no search. */
export async function consultDocuments(question: Question, guess: Guess, shelves: Shelves): Promise<Consulted> {
  const { text } = question;
  const rival = rivalIn(question, guess.command, shelves.permitted);
  const isNew = rival !== undefined || ["start", "clarify", "decline"].includes(guess.command.kind);
  const isForSummary = rival?.isStarted && rival.skill.execution.runtime === "knowledge";
  if (!isNew || isForSummary || !shelves.permitted.some(answersFromDocuments)) return { ...guess, searched: [] };

  function starting(skill: Skill, query: string, searched: Searched[]): Consulted {
    const isSure = !rival && (searched[0]?.score ?? 0) >= sure;
    return { command: askingDocuments(skill, query), sure: isSure, searched };
  }

  const followUp = await followUpIn(question, rival);
  const onSubject = followUp ? await searchShelves(followUp.query, { ...shelves, permitted: [followUp.skill] }) : [];
  if (followUp && (onSubject[0]?.score ?? 0) >= good) return starting(followUp.skill, followUp.query, onSubject);

  const form = formOfMessage(text);
  const searched = (await mayBeForDocuments(question, rival)) ? await searchShelves(text, shelves) : [];
  const [best] = searched;
  // Between a skill that would start and a passage that is only good, the person chooses.
  if (best && rival?.isStarted && best.score >= good && best.score < sure && !asksForRules(text)) {
    const isSlight = best.score < BARELY_GOOD && (await foreignWords(question, rival.skill)).length <= 1;
    if (isSlight) return { ...guess, searched: [] };
    return { command: { kind: "clarify", skills: [rival.skill.name, best.skill.name] }, sure: false, searched };
  }
  if (best && best.score >= (form === "question" && !followUp ? good : sure))
    return starting(best.skill, text, searched);

  // The skill itself then says that it has nothing.
  if (followUp && !rival && form !== "order") return starting(followUp.skill, followUp.query, onSubject);
  return { ...guess, command: form === "question" ? withGap(guess.command, searched) : guess.command, searched };
}

/** Where the LLM called no skill, a good passage goes before its own words, and a possible one before its no. */
export function despiteModel(text: string, local: Consulted, command: Command): Command | undefined {
  const isOwnWords = command.kind === "answer" && command.transcript.tables.length === 0 && !command.conclusion?.show;
  const [best] = local.searched;
  if (!best || !(command.kind === "decline" || isOwnWords)) return undefined;
  if (best.score >= good && local.command.kind === "start" && local.command.skill === best.skill.name)
    return local.command;
  if (isOwnWords || local.command.kind !== "decline" || !local.command.gapIn) return undefined;
  return best.score >= possible ? askingDocuments(best.skill, text) : local.command;
}

/** For a part of a message: the ranking with a knowledge skill at its head, if the part is a question that it answers. */
export async function rankedByPassages(text: string, ranking: Ranking, shelves: Shelves): Promise<Ranking> {
  if (!shelves.permitted.some(answersFromDocuments)) return ranking;
  const isTaken = ranking.fitting.some(({ skill }) => isAboutAsker(text) || isExampleOf(skill, text));
  if (isTaken || leansOnEarlier(text) || formOfMessage(text) !== "question") return ranking;
  const [best] = await searchShelves(text, shelves);
  if (!best || best.score < good) return ranking;
  return { ...ranking, fitting: [best], contenders: [best], sure: true, barred: false };
}

function rivalIn({ recent: [latest] }: Question, command: Command, permitted: readonly Skill[]): Rival | undefined {
  // After a list of expenses, "what is the hotel limit?" can be read in part as a filter on its rows.
  if (command.kind === "query" && command.unused?.length) return latest && { skill: latest, isStarted: true };
  const names = command.kind === "start" ? [command.skill] : command.kind === "clarify" ? command.skills : [];
  const [skill] = names.flatMap((name) =>
    permitted.filter((each) => each.name === name && !answersFromDocuments(each)),
  );
  return skill && { skill, isStarted: command.kind === "start" };
}

/** "And in Germany?", after a question to the documents. */
async function followUpIn(question: Question, rival: Rival | undefined) {
  const { text, session, recent } = question;
  const [[last], [skill]] = [session.results, recent];
  const earlier = last?.params.query;
  if (!skill || skill.name !== last?.skill || !answersFromDocuments(skill)) return undefined;
  if (typeof earlier !== "string" || !leansOnEarlier(text)) return undefined;
  if (rival && !(says("continuation", text) && (await hasForeignWords(question, rival.skill)))) return undefined;
  return { skill, query: withFollowUp(earlier, text) };
}

/** Documents that have just been searched in vain aren't offered in a "Did you mean…?". */
function withGap(command: Command, searched: readonly Searched[]): Command {
  const [best] = searched;
  if (!best || (command.kind !== "clarify" && command.kind !== "decline")) return command;
  const gapIn = searched.map(({ skill }) => skill.name);
  const others = (command.kind === "clarify" ? command.skills : (command.nearest ?? [])).filter(
    (name) => !gapIn.includes(name),
  );
  if (command.kind === "clarify" && others.length > 0) return { ...command, skills: others };
  // A decline is said in the open, so it can't show a private skill's heading (G11).
  const heading = best.score >= possible && !best.skill.private ? best.headings.slice(-2).join(": ") : "";
  return { kind: "decline", nearest: others, gapIn, ...(heading && { heading }) };
}

function askingDocuments({ name }: Skill, query: string): Command {
  return { kind: "start", skill: name, params: { query: query.trim() }, problems: [] };
}
