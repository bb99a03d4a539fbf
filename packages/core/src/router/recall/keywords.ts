import type { Skill } from "../../model/skill/manifest.ts";
import type { Candidate } from "../candidate.ts";
import { blend, highest, keptDespite, sum } from "./scale.ts";
import { type Term, termsOf } from "./terms.ts";
import { offeredBy, withoutValues } from "./wording.ts";

/** BM25's usual k1 and b. */
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.7;
/** A word in the input schema counts for this much of one in the description. */
const SCHEMA_WEIGHT = 0.5;
/** A schema with more words shares the weight of this many, or a real API's large body would drown its skill's own words. */
const SCHEMA_TERMS = 150;
/** Rarity is judged as if there were this many more skills, or among three a word that all use would count for nothing. */
const UNSEEN_SKILLS = 20;
/** Fillers help to choose between skills. One that shares nothing else with the message keeps this much. */
const FILLERS_ALONE = 0.3;

interface Entry {
  counts: Map<string, number>;
  length: number;
  /** Its examples as a whole. To type one, with or without values after it, is to get a full score. */
  phrases: Set<string>;
  examples: string[][];
  counterexamples: string[][];
  /** Its index among the skills that it was last scored with, which saves a look-up for every use of a term. */
  place: number;
}

interface KeywordMatch {
  entry: Entry;
  total: number;
  /** It shares more than fillers with the message. */
  named: boolean;
}

/**
 * BM25, scaled to lie between 0 and 1 whatever the message and the catalogue, so that it can meet a threshold.
 * Its statistics come from the skills being ranked alone: hidden skills and other versions move no score.
 */
export class Keywords {
  readonly #entries = new Map<Skill, Entry>();
  /** For each term, how often each skill uses it. */
  readonly #usage = new Map<string, Map<Entry, number>>();
  #catalogue: readonly Skill[] | undefined;

  /** Adds the skills that are new, and forgets those that have gone. */
  follow(catalogue: readonly Skill[]): void {
    if (catalogue === this.#catalogue) return;
    const current = new Set(catalogue);
    for (const [skill, entry] of this.#entries) {
      if (!current.has(skill)) this.#remove(skill, entry);
    }
    for (const skill of catalogue) this.#entryOf(skill);
    this.#catalogue = catalogue;
  }

  score(text: string, skills: readonly Skill[]): Candidate[] {
    const terms = new Map(termsOf(text).map((term) => [term.stem, term]));
    const matches = skills.map((skill) => ({ skill, entry: this.#entryOf(skill), total: 0, named: false }));
    for (const [place, { entry }] of matches.entries()) entry.place = place;
    const usualLength = sum(matches.map(({ entry }) => entry.length)) / matches.length;
    let squaredWeights = 0;

    for (const term of terms.values()) {
      const uses: { match: KeywordMatch; count: number }[] = [];
      this.#usage.get(term.stem)?.forEach((count, entry) => {
        const match = matches[entry.place];
        if (match?.entry === entry) uses.push({ match, count });
      });
      const weight = term.weight * rarity(uses.length, matches.length);
      squaredWeights += weight ** 2;
      for (const { match, count } of uses) {
        const damping = SATURATION * blend(1, match.entry.length / usualLength, LENGTH_EFFECT);
        match.total += (weight * count) / (count + damping);
        match.named ||= !term.filler;
      }
    }

    // A full score takes four telling words that the skill uses often, or more than that among others.
    const full = 2 * Math.sqrt(squaredWeights);
    const phrases = [[...terms.keys()], stemsOf(withoutValues(text))].map(phraseOf);
    return matches.map(({ skill, entry, total, named }) => {
      if (total === 0) return { skill, score: 0 };
      if (phrases.some((phrase) => entry.phrases.has(phrase))) return { skill, score: 1 };
      return { skill, score: Math.min(1, total / full) * (named ? 1 : FILLERS_ALONE) * keptBy(entry, terms) };
    });
  }

  #entryOf(skill: Skill): Entry {
    return this.#entries.get(skill) ?? this.#add(skill);
  }

  #add(skill: Skill): Entry {
    const entry = entryOf(skill);
    this.#entries.set(skill, entry);
    for (const [stem, count] of entry.counts) {
      this.#usage.set(stem, (this.#usage.get(stem) ?? new Map()).set(entry, count));
    }
    return entry;
  }

  #remove(skill: Skill, entry: Entry): void {
    this.#entries.delete(skill);
    for (const stem of entry.counts.keys()) {
      const users = this.#usage.get(stem);
      users?.delete(entry);
      if (users?.size === 0) this.#usage.delete(stem);
    }
  }
}

function entryOf(skill: Skill): Entry {
  const headings = new Set([skill.name, skill.title, skill.description]);
  const examples = [...headings, ...skill.examples].map(stemsOf);
  const counts = new Map<string, number>();
  const count = (term: string, weight: number) => counts.set(term, (counts.get(term) ?? 0) + weight);
  for (const term of examples.flat()) count(term, 1);
  const offered = offeredBy(skill.input).flatMap(stemsOf);
  for (const term of offered) count(term, SCHEMA_WEIGHT * Math.min(1, SCHEMA_TERMS / offered.length));
  return {
    counts,
    length: sum([...counts.values()]),
    phrases: new Set(examples.slice(headings.size).map(phraseOf)),
    examples,
    counterexamples: skill.counterexamples.map(stemsOf),
    place: 0,
  };
}

function stemsOf(text: string): string[] {
  return termsOf(text).map(({ stem }) => stem);
}

/** One number is as good as another: "show task 7" is the example "show task 42". */
function phraseOf(stems: readonly string[]): string {
  return [...new Set(stems.map((stem) => (/^\d+$/.test(stem) ? "0" : stem)))].join(" ");
}

/** 1 for a word that one skill uses, or none does, and less the more of them use it. */
function rarity(holders: number, skills: number): number {
  const all = skills + UNSEEN_SKILLS;
  return Math.log(all / Math.max(1, holders)) / Math.log(all);
}

function keptBy({ examples, counterexamples }: Entry, terms: ReadonlyMap<string, Term>): number {
  if (counterexamples.length === 0) return 1;
  const overlap = (other: string[]) =>
    new Set(other.filter((term) => terms.has(term))).size / new Set([...terms.keys(), ...other]).size;
  return keptDespite(highest(counterexamples.map(overlap)), highest(examples.map(overlap)));
}
