import { sentencesOf } from "../language/into-sentences.ts";
import { CELL_BREAK, type Passage } from "../model/documents.ts";
import type { Hit } from "../ports/library.ts";
import { blend, highest } from "../router/recall/scale.ts";
import { type Enquiry, shareOf } from "./enquiry.ts";
import { keysOf } from "./search-terms.ts";

/** Each adds to the log-odds that a passage answers. docs/knowledge.md says how they were chosen. */
const BY_MEANING = { base: -7.7, sentence: 14.5, passage: 1, words: 2.5, wordsInDocument: 2.3, lacksName: -3.2 };
/** Where the reranker has read the passage. */
const RERANKED = { base: -3.8, relevance: 0.23, sentence: 13, lacksName: -3.2 };
/** Where there is no model, or it can't read the question. */
const BY_WORDS = { base: -5.2, sentence: 0, passage: 0, words: 8, wordsInDocument: 2.5, lacksName: -1.7 };
/** A sentence on "other countries" may answer for Spain. A table lists its cases, so a name that it lacks counts more. */
const IN_TABLE = 2;
/** What a passage loses for having nothing on a follow-up, and the likeness that serves as well as its very words. */
const FOLLOW_UP = { missed: -8, likeness: 0.4 };
/** The share of a question's words beside its meaning in the choice of a sentence, and the lead that a row needs. */
const MARKING = { words: 0.5, lead: 0.05 };

/** A sentence or a row. `meaning` adds what it leans on: its heading, and its columns' names. */
export interface PassageLine {
  text: string;
  meaning: string;
  isRow: boolean;
}

/** How alike a model finds the question and a passage, from 0 to 1. */
export interface Likeness {
  passage: number;
  lines: number[];
  /** Of each line and the follow-up alone. */
  followUp: number[];
  /** From 0 to 1: how far these can be relied on. */
  trust: number;
  /** The reranker's score, if it was asked. */
  relevance?: number | undefined;
}

export const NO_LIKENESS: Likeness = { passage: 0, lines: [], followUp: [], trust: 0 };

/** What a passage is embedded and indexed as. */
export function wordingOf({ file, headings, text }: Passage): string {
  return `${headings.join(": ") || file.replace(/\.\w+$/, "")}\n${text}`;
}

export function linesOf({ headings, text }: Passage): PassageLine[] {
  const all = text.split("\n");
  const [head = "", ...rows] = all.filter((line) => line.includes(CELL_BREAK));
  const names = head.split(CELL_BREAK);
  const labelled = (row: string) => row.split(CELL_BREAK).map((cell, column) => `${names[column]}: ${cell}`);
  const under = (said: string) => [...headings.slice(-1), said].join(": ");
  const sentences = all.flatMap((line) => (line.includes(CELL_BREAK) ? [] : sentencesOf(line)));
  return [
    ...sentences.map((each) => each.trim()).map((each) => ({ text: each, meaning: under(each), isRow: false })),
    ...rows.map((row) => ({ text: row, meaning: under(labelled(row).join(", ")), isRow: true })),
  ];
}

/** Judges whether a passage answers, mostly by the one of its sentences that is most like the question. */
export function appraise(
  { terms, followUp }: Enquiry,
  passage: Passage,
  likeness: Likeness,
  isInDocument: (key: string) => boolean,
): Hit {
  const keys = new Set(keysOf(wordingOf(passage)));
  const isInPassage = (key: string) => keys.has(key);
  const lacks = terms.flatMap(({ name, key }) => (name && !isInDocument(key) ? name : []));
  const lacking = Math.min(1, lacks.length) * (passage.text.includes(CELL_BREAK) ? IN_TABLE : 1);
  const oddsWith = (weights: typeof BY_MEANING) =>
    weights.base +
    weights.sentence * highest(likeness.lines) +
    weights.passage * likeness.passage +
    weights.words * shareOf(terms, isInPassage) +
    weights.wordsInDocument * shareOf(terms, isInDocument) +
    weights.lacksName * lacking;
  const byMeaning =
    likeness.relevance === undefined
      ? oddsWith(BY_MEANING)
      : RERANKED.base +
        RERANKED.relevance * likeness.relevance +
        RERANKED.sentence * highest(likeness.lines) +
        RERANKED.lacksName * lacking;

  // Brazil is like France, but a row on France says nothing of it.
  const alike = lacks.length > 0 ? 0 : (likeness.trust * highest(likeness.followUp)) / FOLLOW_UP.likeness;
  const met = followUp ? Math.min(1, Math.max(shareOf(followUp.terms, isInPassage), alike ** 2)) : 1;
  const odds = blend(oddsWith(BY_WORDS), byMeaning, likeness.trust) + FOLLOW_UP.missed * (1 - met);
  return {
    passage,
    sentence: bestLine({ terms, followUp }, passage, likeness),
    lacks,
    score: 1 / (1 + Math.exp(-odds)),
  };
}

/** Empty for a table in which no row stands out, since marking one would pick a figure by chance. */
function bestLine({ terms, followUp }: Omit<Enquiry, "text">, passage: Passage, likeness: Likeness): string {
  const lines = linesOf(passage).map((line, place) => {
    const keys = new Set(keysOf(line.text));
    const has = (key: string) => keys.has(key);
    const meaning = likeness.trust * ((likeness.lines[place] ?? 0) + (likeness.followUp[place] ?? 0));
    return { ...line, fit: meaning + MARKING.words * shareOf(terms, has) + shareOf(followUp?.terms ?? [], has) };
  });
  const ranked = lines.sort((a, b) => b.fit - a.fit);
  const [row, next] = ranked.filter(({ isRow }) => isRow);
  if (!row) return ranked[0]?.text ?? "";
  return row.fit - (next?.fit ?? 0) >= MARKING.lead ? row.text : "";
}
