import { above, highest, sum } from "./scale.ts";
import { dot } from "./vector.ts";

/** Sentences that ask for nothing and have nothing to do with each other. They show what a model calls unrelated. */
export const BACKGROUND = {
  english: [
    "The old bridge was painted green.",
    "Moss grows slowly on granite.",
    "She folded the letter twice.",
    "A whale surfaced near the horizon.",
    "Nobody noticed the missing button.",
    "Copper is softer than iron.",
  ],
  chinese: [
    "那座旧桥被漆成了绿色。",
    "苔藓在花岗岩上慢慢生长。",
    "她把信折了两次。",
    "一头鲸鱼在远处浮出水面。",
    "没有人注意到少了一颗纽扣。",
    "铜比铁软。",
  ],
  // No model knows these characters. Two texts that it can't read at all get one vector, and would pass for twins.
  unreadable: ["龘靐齉爩"],
};

export type Background = Record<keyof typeof BACKGROUND, Float32Array[]>;

export interface Noise {
  /** The similarity that this message has to just any text. It is near 0 for some models, and 0.7 for others. */
  floor: number;
  /** From 0 to 1. High for a script that the model can't read, in which all texts look alike to it. */
  blindness: number;
}

export function noiseOf(message: Float32Array, { english, chinese, unreadable }: Background): Noise {
  const likenessTo = (sentences: Float32Array[]) => meanSimilarity(message, sentences);
  // Squared, since a slight likeness to one text is chance.
  const floor = highest([likenessTo(english), likenessTo(chinese), likenessTo(unreadable) ** 2]);
  const usualFloor = mean(english.map((sentence, i) => meanSimilarity(sentence, english.toSpliced(i, 1))));
  return { floor, blindness: above(usualFloor, floor) };
}

function meanSimilarity(vector: Float32Array, others: readonly Float32Array[]): number {
  return mean(others.map((other) => dot(vector, other)));
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}
