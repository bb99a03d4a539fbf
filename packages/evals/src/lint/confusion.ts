import type { Embedder, Router, Skill } from "@skillway/core";
import { type Finding, wordsOf } from "./finding.ts";

/** Two texts say the same when their vectors' cosine, or the share of their words in common, reaches this. */
const ALIKE = { meaning: 0.85, words: 0.7 };
/** How many of the router's runners-up a text is compared with, which keeps the work in step with the catalogue. */
const RIVALS = 3;

interface Phrase {
  text: string;
  words: ReadonlySet<string>;
  vector: Float32Array | undefined;
}

/** Pairs of skills of which one has a text that the router can't place, or that the other all but repeats. */
export async function lintConfusion(
  skills: readonly Skill[],
  router: Router,
  embedder: Embedder | undefined,
): Promise<Finding[]> {
  const phrases = new Map<string, Phrase[]>();
  for (const skill of skills) phrases.set(skill.name, await phrasesOf(skill, embedder));

  const pairs = new Map<string, Required<Finding>>();
  function collide(own: [skill: string, text: string], other: [skill: string, text: string]): void {
    const [[first, firstText], [second, secondText]] = own[0] < other[0] ? [own, other] : [other, own];
    const message = `It is easily confused with ${second}. Reword these, add counterexamples, or merge the two.`;
    const finding = pairs.get(`${first} ${second}`) ?? {
      rule: "confusable",
      skills: [first, second],
      message,
      collisions: [],
    };
    pairs.set(`${first} ${second}`, finding);
    if (!finding.collisions.some(([a, b]) => a === firstText && b === secondText))
      finding.collisions.push([firstText, secondText]);
  }

  for (const [name, own] of phrases) {
    for (const phrase of own) {
      const { candidates, contenders } = await router.rank(phrase.text, { catalogue: skills, permitted: skills });
      for (const { skill: rival } of candidates.filter(({ skill }) => skill.name !== name).slice(0, RIVALS)) {
        const [nearest] = (phrases.get(rival.name) ?? [])
          .map((other) => ({ text: other.text, likeness: likeness(phrase, other) }))
          .sort((a, b) => b.likeness - a.likeness);
        if (nearest && (nearest.likeness >= 1 || contenders.some(({ skill }) => skill === rival))) {
          collide([name, phrase.text], [rival.name, nearest.text]);
        }
      }
    }
  }
  return [...pairs.values()];
}

async function phrasesOf({ description, examples }: Skill, embedder: Embedder | undefined): Promise<Phrase[]> {
  const texts = [...examples, description];
  const vectors = await embedder?.embed(texts);
  return texts.map((text, index) => ({ text, words: new Set(wordsOf(text)), vector: vectors?.[index] }));
}

/** 1 or more for texts that say the same. */
function likeness(a: Phrase, b: Phrase): number {
  const shared = [...a.words].filter((word) => b.words.has(word)).length;
  const overlap = shared / (a.words.size + b.words.size - shared || 1);
  const cosine = a.vector?.reduce((sum, value, index) => sum + value * (b.vector?.[index] ?? 0), 0);
  return cosine === undefined ? overlap / ALIKE.words : cosine / ALIKE.meaning;
}
