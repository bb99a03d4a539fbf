import type { Skill } from "../../skill/manifest.ts";
import { highest, keptDespite, sum } from "./scale.ts";
import { termsOf } from "./terms.ts";
import { offeredBy } from "./wording.ts";

/** BM25's usual k1 and b. */
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.7;
/** A word in the input schema counts for this much of one in the description. */
const SCHEMA_WEIGHT = 0.5;
/** Rarity is judged as if there were this many more skills, or among three a word that all use would count for nothing. */
const UNSEEN_SKILLS = 20;

interface Entry {
  counts: Map<string, number>;
  length: number;
  examples: string[][];
  counterexamples: string[][];
}

/**
 * BM25, scaled to lie between 0 and 1 whatever the message and the catalogue, so that it can meet a threshold.
 * Its statistics come from the skills being ranked alone: hidden skills and other versions move no score.
 */
export class Keywords {
  readonly #entries = new WeakMap<Skill, Entry>();

  learn(skills: readonly Skill[]): void {
    for (const skill of skills) this.#entryOf(skill);
  }

  /** One score for each skill, in order. */
  score(text: string, skills: readonly Skill[]): number[] {
    const terms = new Set(termsOf(text));
    const entries = skills.map((skill) => this.#entryOf(skill));
    const usualLength = sum(entries.map(({ length }) => length)) / entries.length;
    const totals = new Map<Entry, number>();
    let squaredRarities = 0;

    for (const term of terms) {
      const holders = entries.filter(({ counts }) => counts.has(term));
      const weight = rarity(holders.length, entries.length);
      squaredRarities += weight ** 2;
      for (const entry of holders) {
        const count = entry.counts.get(term) ?? 0;
        const damping = SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * entry.length) / usualLength);
        totals.set(entry, (totals.get(entry) ?? 0) + (weight * count) / (count + damping));
      }
    }

    // A full score takes four telling words that the skill uses often, or more than that among others.
    const full = 2 * Math.sqrt(squaredRarities);
    return entries.map((entry) => {
      const total = totals.get(entry);
      return total ? Math.min(1, total / full) * keptBy(entry, terms) : 0;
    });
  }

  #entryOf(skill: Skill): Entry {
    const entry = this.#entries.get(skill) ?? entryOf(skill);
    this.#entries.set(skill, entry);
    return entry;
  }
}

function entryOf(skill: Skill): Entry {
  const headings = new Set([skill.name, skill.title, skill.description]);
  const examples = [...headings, ...skill.examples].map(termsOf);
  const counts = new Map<string, number>();
  const count = (term: string, weight: number) => counts.set(term, (counts.get(term) ?? 0) + weight);
  for (const term of examples.flat()) count(term, 1);
  for (const term of offeredBy(skill.input).flatMap(termsOf)) count(term, SCHEMA_WEIGHT);
  return { counts, length: sum([...counts.values()]), examples, counterexamples: skill.counterexamples.map(termsOf) };
}

/** 1 for a word that one skill uses, or none does, and less the more of them use it. */
function rarity(holders: number, skills: number): number {
  const all = skills + UNSEEN_SKILLS;
  return Math.log(all / Math.max(1, holders)) / Math.log(all);
}

function keptBy({ examples, counterexamples }: Entry, terms: ReadonlySet<string>): number {
  if (counterexamples.length === 0) return 1;
  const overlap = (other: string[]) =>
    new Set(other.filter((term) => terms.has(term))).size / new Set([...terms, ...other]).size;
  return keptDespite(highest(counterexamples.map(overlap)), highest(examples.map(overlap)));
}
