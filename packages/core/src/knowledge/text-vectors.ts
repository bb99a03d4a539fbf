import { LRUCache } from "lru-cache";
import type { Embedder } from "../ports/models.ts";
import type { VectorCache } from "../ports/store.ts";
import { BACKGROUND, type Noise, noiseOf } from "../router/recall/background.ts";
import { vectorKey } from "../router/recall/embeddings.ts";

export interface QueryVector extends Noise {
  vector: Float32Array;
}

/** Embeds for every library, and nothing twice. */
export class TextVectors {
  readonly #recent = new LRUCache<string, Float32Array>({ max: 5000 });

  constructor(
    private readonly embedder: Embedder,
    private readonly store: VectorCache,
  ) {}

  /** Kept in the store by content, so a new version and another instance embed only what is new. */
  async ofPassages(texts: readonly string[]): Promise<Float32Array[]> {
    const keyOf = (text: string) => vectorKey(this.embedder, text);
    return this.#complete(texts, await this.store.get(texts.map(keyOf)), (fresh) =>
      this.store.set(fresh.map(([text, vector]) => [keyOf(text), vector])),
    );
  }

  /** Kept only in memory. */
  ofSentences(texts: readonly string[]): Promise<Float32Array[]> {
    const known = texts.map((text) => this.#recent.get(text));
    return this.#complete(texts, known, async (fresh) => {
      for (const [text, vector] of fresh) this.#recent.set(text, vector);
    });
  }

  async ofQuery(text: string): Promise<QueryVector> {
    const background = await Promise.all(BACKGROUND.map((texts) => this.ofSentences(texts)));
    const [vector = new Float32Array()] = await this.ofSentences([text]);
    return { vector, ...noiseOf(vector, background) };
  }

  async #complete(
    texts: readonly string[],
    known: (Float32Array | undefined)[],
    keep: (fresh: [string, Float32Array][]) => Promise<void>,
  ): Promise<Float32Array[]> {
    const missing = [...new Set(texts.filter((_, place) => !known[place]))];
    const vectors = missing.length > 0 ? await this.embedder.embed(missing) : [];
    const vectorOf = (text: string) => {
      const vector = vectors[missing.indexOf(text)];
      if (!vector) throw new Error(`${this.embedder.id} gave fewer vectors than it was given texts.`);
      return vector;
    };
    if (missing.length > 0) await keep(missing.map((text) => [text, vectorOf(text)]));
    return texts.map((text, place) => known[place] ?? vectorOf(text));
  }
}
