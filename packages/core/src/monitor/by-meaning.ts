import { breathe, mapInSlices } from "../base/event-loop.ts";
import { searchTermsOf } from "../knowledge/search-terms.ts";
import type { QueryVector, TextVectors } from "../knowledge/text-vectors.ts";
import { above, mean } from "../router/recall/scale.ts";
import { addTo, dot } from "../router/recall/vector.ts";

/** How alike a text must be to a group's members on average: by its vector, above chance, or else by its words. */
const ALIKE = { vectors: 0.4, words: 0.4 };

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
}

/** Sorts texts into groups that mean much the same. Each joins the group that it is most like, so give the commonest first. */
export async function groupByMeaning(texts: readonly string[], vectors: TextVectors | undefined): Promise<string[][]> {
  const meanings: Gist[] = [];
  // One at a time, so that a person's message never waits for the model behind a long batch.
  for (const text of texts) {
    const embedded = await vectors?.ofQuery(text);
    const terms = new Map(searchTermsOf(text).map(({ key, weight }) => [key, weight]));
    meanings.push({ text, terms, embedded: embedded && embedded.blindness < BLIND ? embedded : undefined });
    await breathe();
  }

  const groups: Group[] = [];
  await mapInSlices(meanings, (meaning) => {
    const fits = groups.map((group) => fitOf(meaning, group));
    const best = groups[fits.indexOf(Math.max(1, ...fits))];
    const vector = meaning.embedded?.vector;
    if (!best) return groups.push({ members: [meaning], sum: vector?.slice() });
    if (best.sum && vector) addTo(best.sum, vector, 1);
    return best.members.push(meaning);
  });
  return groups.map(({ members }) => members.map(({ text }) => text));
}

/** 1 or more if the text belongs in the group. */
function fitOf({ terms, embedded }: Gist, { members, sum }: Group): number {
  if (embedded && sum) return above(embedded.floor, dot(embedded.vector, sum) / members.length) / ALIKE.vectors;
  if (embedded || sum) return 0;
  return mean(members.map((member) => overlapOf(terms, member.terms))) / ALIKE.words;
}

function overlapOf(some: Gist["terms"], others: Gist["terms"]): number {
  let shared = 0;
  for (const [term, weight] of some) if (others.has(term)) shared += weight;
  return shared && (2 * shared) / [...some.values(), ...others.values()].reduce((sum, weight) => sum + weight);
}
