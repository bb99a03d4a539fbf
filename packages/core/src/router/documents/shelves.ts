import { answersFromDocuments } from "../../model/skill/execution/knowledge.ts";
import type { Skill } from "../../model/skill/manifest.ts";
import { type Hit, PASSAGE_SCORES } from "../../ports/library.ts";
import type { Candidate, Ranking } from "../candidate.ts";

export interface Shelves {
  /** Only the knowledge skills among these are searched (G4). */
  permitted: readonly Skill[];
  /** Undefined if the skill's documents can't be searched. */
  search(skill: Skill, query: string): Promise<Hit[] | undefined>;
}

/** A knowledge skill with the score of its best passage, and that passage's headings. */
export interface Searched extends Candidate {
  headings: string[];
}

/** Best first. */
export async function searchShelves(query: string, { permitted, search }: Shelves): Promise<Searched[]> {
  const all = await Promise.all(
    permitted.filter(answersFromDocuments).map(async (skill) => {
      const hits = await search(skill, query);
      return hits ? [{ skill, score: hits[0]?.score ?? 0, headings: hits[0]?.passage.headings ?? [] }] : [];
    }),
  );
  return all.flat().sort((a, b) => b.score - a.score);
}

/** A knowledge skill whose passages come near is a candidate by them, for the trace and the LLM. */
export function withSearched(ranking: Ranking, searched: readonly Searched[]): Ranking {
  const near = searched.flatMap(({ skill, score }) => (score >= PASSAGE_SCORES.possible ? { skill, score } : []));
  if (near.length === 0) return ranking;
  const all = [...near, ...ranking.candidates].sort((a, b) => b.score - a.score);
  const candidates = all.filter((each, place) => all.findIndex(({ skill }) => skill === each.skill) === place);
  return { ...ranking, candidates };
}
