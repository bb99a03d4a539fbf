import { keysOf } from "./search-terms.ts";

/** BM25's usual k1 and b. */
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.6;
/** Rarity is judged as if there were this many more passages, or among three no word would be rare. */
const UNSEEN = 10;
/** A use is one number: a passage's place times this, plus how often it has the word. */
const COUNTS = 16;

/** BM25 over the passages of one library, which are known by their places. */
export class KeywordIndex {
  readonly #uses = new Map<string, number[]>();
  readonly #lengths: number[] = [];
  #totalLength = 0;

  add(text: string): void {
    const keys = keysOf(text);
    const first = this.#lengths.length * COUNTS;
    for (const key of keys) {
      const uses = this.#uses.get(key);
      const last = uses?.at(-1) ?? -1;
      if (!uses) this.#uses.set(key, [first + 1]);
      else if (last < first) uses.push(first + 1);
      else if (last < first + COUNTS - 1) uses[uses.length - 1] = last + 1;
    }
    this.#lengths.push(keys.length);
    this.#totalLength += keys.length;
  }

  /** Whether a passage from `start` up to `end` has the word. */
  isAmong(key: string, [start, end]: [number, number]): boolean {
    return (this.#uses.get(key)?.find((use) => use >= start * COUNTS) ?? Infinity) < end * COUNTS;
  }

  /** 1 for a word that one passage has, or none, and less the more of them have it. */
  rarity(key: string): number {
    const all = this.#lengths.length + UNSEEN;
    return Math.log(all / (this.#uses.get(key)?.length ?? 1)) / Math.log(all);
  }

  /** Adds to each passage's score up to `weight`, for how much it uses the word. */
  credit(scores: Float32Array, key: string, weight: number): void {
    const usualLength = this.#totalLength / this.#lengths.length;
    for (const use of this.#uses.get(key) ?? []) {
      const [place, count] = [Math.floor(use / COUNTS), use % COUNTS];
      const damping = SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * (this.#lengths[place] ?? 0)) / usualLength);
      scores[place] = (scores[place] ?? 0) + (weight * count) / (count + damping);
    }
  }
}
