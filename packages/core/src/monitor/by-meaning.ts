import { breathe, mapInSlices } from "../base/event-loop.ts";
import { searchTermsOf } from "../knowledge/search-terms.ts";
import type { QueryVector, TextVectors } from "../knowledge/text-vectors.ts";
import { above, blend, mean } from "../router/recall/scale.ts";
import { addTo, dot } from "../router/recall/vector.ts";

/**
 * How alike two groups' texts must be on average: by their vectors, above chance, or else by their words. The first
 * round is strict, so that a stray wording can't found a group and draw in what belongs to another.
 */
const ROUNDS = [
  { vectors: 0.5, words: 0.5 },
  { vectors: 0.35, words: 0.4 },
];

/** From here on the model can't read the text's script, and takes all texts in it for alike. */
const BLIND = 0.5;

interface Gist {
  text: string;
  /** With their weights. */
  terms: Map<string, number>;
  embedded: QueryVector | undefined;
}

interface Group {
  members: Gist[];
  /** Of the members' vectors, so that one product gives the mean likeness to all of them. */
  sum: Float32Array | undefined;
  /** The likeness that its members have to just any text. */
  floor: number;
}

/** Sorts texts into groups that mean much the same, each with its most typical text first. Give the commonest first. */
export async function groupByMeaning(texts: readonly string[], vectors: TextVectors | undefined): Promise<string[][]> {
  let groups: Group[] = [];
  // One at a time, so that a person's message never waits for the model behind a long batch.
  for (const text of texts) {
    const embedded = await vectors?.ofQuery(text);
    const terms = new Map(searchTermsOf(text).map(({ key, weight }) => [key, weight]));
    groups.push(groupOf({ text, terms, embedded: embedded && embedded.blindness < BLIND ? embedded : undefined }));
    await breathe();
  }
  for (const alike of ROUNDS) groups = await merged(groups, alike);
  return mapInSlices(groups, typicalFirst);
}

function groupOf(gist: Gist): Group {
  return { members: [gist], sum: gist.embedded?.vector.slice(), floor: gist.embedded?.floor ?? 0 };
}

/** From the largest down, each joins the group that it is most like, if that is like enough. */
async function merged(groups: Group[], alike: (typeof ROUNDS)[number]): Promise<Group[]> {
  const kept: Group[] = [];
  await mapInSlices(
    groups.toSorted((a, b) => b.members.length - a.members.length),
    (group) => {
      const likenesses = kept.map((other) => likenessOf(group, other));
      const best = kept[likenesses.indexOf(Math.max(group.sum ? alike.vectors : alike.words, ...likenesses))];
      if (!best) return kept.push(group);
      if (best.sum && group.sum) addTo(best.sum, group.sum, 1);
      best.floor = blend(best.floor, group.floor, group.members.length / (best.members.length + group.members.length));
      return best.members.push(...group.members);
    },
  );
  return kept;
}

function typicalFirst(group: Group): string[] {
  return group.members
    .map((member) => ({ text: member.text, likeness: likenessOf(groupOf(member), group) }))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ text }) => text);
}

function likenessOf(some: Group, others: Group): number {
  if (some.sum && others.sum)
    return above(some.floor, dot(some.sum, others.sum) / (some.members.length * others.members.length));
  if (some.sum || others.sum) return 0;
  return mean(some.members.map(({ terms }) => mean(others.members.map((other) => overlapOf(terms, other.terms)))));
}

function overlapOf(some: Gist["terms"], others: Gist["terms"]): number {
  let shared = 0;
  for (const [term, weight] of some) if (others.has(term)) shared += weight;
  return shared && (2 * shared) / [...some.values(), ...others.values()].reduce((sum, weight) => sum + weight);
}
