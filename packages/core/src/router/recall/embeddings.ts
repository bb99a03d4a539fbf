import { createHash } from "node:crypto";
import type { Skill } from "../../model/skill/manifest.ts";
import type { Embedder } from "../../ports/models.ts";
import type { VectorCache } from "../../ports/store.ts";
import { BACKGROUND, type Background, type Noise, noiseOf } from "./background.ts";
import { Example } from "./example.ts";
import { isChinese } from "./terms.ts";
import { centreOf } from "./vector.ts";
import { summaryOf } from "./wording.ts";

/** Skills are embedded and cached this many at a time, so that an interrupted start keeps what it did. */
const BATCH = 32;

export interface Profile {
  /** Of its summary and of each example. */
  examples: Example[];
  counterexamples: Example[];
  /** One for each script, so that examples in one language cost nothing in the other. */
  centres: Float32Array[];
}

export interface EmbeddedMessage extends Noise {
  example: Example;
}

export function vectorKey({ id }: Embedder, text: string): string {
  return createHash("sha256").update(`${id}\n${text}`).digest("hex");
}

/** The vectors of skills, kept by identity in memory and by content in the store. */
export class Embeddings {
  readonly #embedder: Embedder;
  readonly #cache: VectorCache;
  readonly #profiles = new WeakMap<Skill, Profile>();
  #background: Background | undefined;
  #learning: Promise<void> | undefined;

  constructor(embedder: Embedder, cache: VectorCache) {
    this.#embedder = embedder;
    this.#cache = cache;
  }

  /** Callers that overlap share one run, and its failure. */
  async learn(skills: readonly Skill[]): Promise<void> {
    const isNew = (skill: Skill) => !this.#profiles.has(skill);
    const wanted = skills.filter(isNew);
    for (let start = 0; start < wanted.length; start += BATCH) {
      const batch = wanted.slice(start, start + BATCH);
      while (batch.some(isNew)) {
        this.#learning ??= this.#learnBatch(batch.filter(isNew)).finally(() => {
          this.#learning = undefined;
        });
        await this.#learning;
      }
    }
  }

  profileOf(skill: Skill): Profile {
    const profile = this.#profiles.get(skill);
    if (!profile) throw new Error(`${skill.name} has not been embedded.`);
    return profile;
  }

  /** A message's vector is never stored, since much of its text can be recovered from it. */
  async embedMessage(text: string): Promise<EmbeddedMessage> {
    const background = await this.#learnBackground();
    const [vector] = await this.#embedder.embed([text]);
    if (!vector || vector.length !== background[0]?.[0]?.length) {
      throw new Error(`${this.#embedder.id} gave no vector of the length that it gave before.`);
    }
    return { example: new Example(text, vector), ...noiseOf(vector, background) };
  }

  async #learnBackground(): Promise<Background> {
    if (this.#background) return this.#background;
    const embedded = await this.#fetch(BACKGROUND.flat());
    this.#background = BACKGROUND.map((texts) => embedded(texts).map(({ vector }) => vector));
    return this.#background;
  }

  async #learnBatch(skills: readonly Skill[]): Promise<void> {
    await this.#learnBackground();
    const examplesOf = (skill: Skill) => [summaryOf(skill), ...skill.examples];
    const embedded = await this.#fetch(skills.flatMap((skill) => [...examplesOf(skill), ...skill.counterexamples]));
    for (const skill of skills) {
      const examples = embedded(examplesOf(skill));
      const counterexamples = embedded(skill.counterexamples);
      this.#profiles.set(skill, { examples, counterexamples, centres: centresOf(examples) });
    }
  }

  /** Embeds the texts that the cache lacks, and gives a way to look up any of them. */
  async #fetch(texts: readonly string[]): Promise<(some: readonly string[]) => Example[]> {
    const keyOf = (text: string) => vectorKey(this.#embedder, text);
    const cached = await this.#cache.get(texts.map(keyOf));
    const vectors = new Map(texts.map((text, i) => [text, cached[i]]));
    const vectorOf = (text: string) => {
      const vector = vectors.get(text);
      if (!vector) throw new Error(`${this.#embedder.id} gave fewer vectors than it was given texts.`);
      return vector;
    };

    const missing = [...vectors.keys()].filter((text) => !vectors.get(text));
    if (missing.length > 0) {
      const fresh = await this.#embedder.embed(missing);
      for (const [i, text] of missing.entries()) vectors.set(text, fresh[i]);
      await this.#cache.set(missing.map((text) => [keyOf(text), vectorOf(text)]));
    }
    return (some) => some.map((text) => new Example(text, vectorOf(text)));
  }
}

function centresOf(examples: readonly Example[]): Float32Array[] {
  const scripts = [examples.filter(({ text }) => isChinese(text)), examples.filter(({ text }) => !isChinese(text))];
  return scripts.filter(({ length }) => length > 0).map((some) => centreOf(some.map(({ vector }) => vector)));
}
