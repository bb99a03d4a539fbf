import type { Passage } from "../model/documents.ts";

export interface Hit {
  passage: Passage;
  /** The sentence or row that answers best, as it stands in the passage. Empty if none stands out. */
  sentence: string;
  /** The names in the question that the passage's document doesn't have. */
  lacks: string[];
  /** From 0 to 1: how likely the passage is to answer. */
  score: number;
}

/** The least score at which a passage is worth an LLM's reading, is quoted, and is quoted with no word of doubt. */
export const PASSAGE_SCORES = { possible: 0.05, good: 0.5, sure: 0.8 } as const;

/** The documents of one version of a knowledge skill. Nothing outside them moves a score (G4). */
export interface Library {
  /** The best few, best first, however poor. */
  search(query: string): Promise<Hit[]>;
  /** The passage with this id, with its best sentence for the query. */
  quote(id: string, query: string): Promise<Hit | undefined>;
}
