import { breathe, mapInSlices } from "../base/event-loop.ts";
import { documentSchema, type Passage } from "../model/documents.ts";
import { above } from "../router/recall/scale.ts";
import { dot } from "../router/recall/vector.ts";
import { wordingOf } from "./appraise.ts";
import type { Enquiry } from "./enquiry.ts";
import { KeywordIndex } from "./keyword-index.ts";
import type { QueryVector } from "./text-vectors.ts";

/** The keywords' weight beside the meaning's 1, in the choice of the passages that are looked at closely. */
const KEYWORD_WEIGHT = 0.7;
/** So many passages are compared before other work gets a turn, which takes about a millisecond. */
const SLICE = 2000;

/** A passage, and the places of its document's first passage and of the one after its last. */
export interface Shelved {
  passage: Passage;
  document: [start: number, end: number];
  /** Undefined until it is embedded. */
  vector?: Float32Array | undefined;
}

/** The passages of one version, in memory. */
export class Shelf {
  readonly entries: Shelved[] = [];
  readonly keywords = new KeywordIndex();

  /** Indexes in slices, so that other work goes on meanwhile. */
  static async of(documents: string): Promise<Shelf> {
    const shelf = new Shelf();
    await mapInSlices(documents.split("\n").filter(Boolean), (line) => {
      const { file, passages } = documentSchema.parse(JSON.parse(line));
      const document: Shelved["document"] = [shelf.entries.length, shelf.entries.length + passages.length];
      for (const passage of passages) shelf.entries.push({ passage: { ...passage, file }, document });
    });
    await mapInSlices(shelf.entries, ({ passage }) => shelf.keywords.add(wordingOf(passage)));
    return shelf;
  }

  /** The passages that come nearest by keywords and meaning together, best first. */
  async nearest({ terms }: Enquiry, query: QueryVector | undefined, count: number): Promise<Shelved[]> {
    const scores = new Float32Array(this.entries.length);
    const total = terms.reduce((sum, { weight }) => sum + weight, 0);
    await mapInSlices(terms, ({ key, weight }) => this.keywords.credit(scores, key, (KEYWORD_WEIGHT * weight) / total));

    const best: { entry: Shelved; score: number }[] = [];
    for (let place = 0; place < scores.length; place++) {
      if (place % SLICE === SLICE - 1) await breathe();
      const entry = this.entries[place] as Shelved;
      const byKeywords = scores[place] as number;
      // Until it is embedded, a passage is taken to be as near in meaning as in words.
      const score = byKeywords + (query && entry.vector ? likenessOf(query, entry.vector) : byKeywords);
      if (score <= (best[count - 1]?.score ?? 0)) continue;
      best.push({ entry, score });
      best.sort((a, b) => b.score - a.score).splice(count);
    }
    return best.map(({ entry }) => entry);
  }
}

export function likenessOf({ vector, floor }: QueryVector, other: Float32Array): number {
  return above(floor, dot(vector, other));
}
