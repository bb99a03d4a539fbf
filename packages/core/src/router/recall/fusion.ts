import type { Candidate } from "../candidate.ts";
import { contrast } from "./contrast.ts";
import type { EmbeddedMessage, Profile } from "./embeddings.ts";
import type { Example } from "./example.ts";
import { bestOf } from "./ranking.ts";
import { above, blend, highest, keptDespite } from "./scale.ts";
import { dot } from "./vector.ts";

/** The keywords' share of a score, where the model can read the message. */
const KEYWORD_SHARE = 0.3;
/** The nearest example's share of a similarity. The rest is the centre's, which a stray example barely moves. */
const NEAREST_SHARE = 0.25;
/** The share of its score that a skill loses if its rivals' examples explain the message without it. */
const CONTRAST_SHARE = 0.8;
const FEW_EXAMPLES = 1;
/** The wording's share in that explanation, where the model can read the message. */
const WORDING_SHARE = 0.2;

/** These bound the work that follows the search, however many skills and examples there are. */
const SHORTLIST = 24;
const RIVALS = 6;
const EXAMPLES_PER_RIVAL = 12;

/** A skill with its keyword score and its vectors. */
export interface Evidence extends Candidate {
  profile: Profile;
}

/** Compares the message with every skill's centre, then looks closer at the best. Gives at least `count` if it can. */
export function fuse(message: EmbeddedMessage, evidence: readonly Evidence[], count: number): Candidate[] {
  const keywordShare = blend(KEYWORD_SHARE, 1, message.blindness);
  const similarity = (vector: Float32Array) => above(message.floor, dot(message.example.vector, vector));
  const nearestOf = (examples: readonly Example[]) => highest(examples.map(({ vector }) => similarity(vector)));

  const searched = evidence.map(({ skill, profile, score: keywords }) => {
    const meaning = highest(profile.centres.map(similarity));
    return { skill, profile, keywords, meaning, score: blend(meaning, keywords, keywordShare) };
  });

  const shortlist = bestOf(searched, Math.max(count, SHORTLIST)).map((each) => {
    const nearest = nearestOf(each.profile.examples);
    const kept = keptDespite(nearestOf(each.profile.counterexamples), nearest);
    const meaning = kept * blend(each.meaning, nearest, NEAREST_SHARE);
    return { ...each, meaning, score: blend(meaning, each.keywords, keywordShare) };
  });

  const ranked = bestOf(shortlist, shortlist.length);
  const rivals = ranked.slice(0, RIVALS).filter(({ score }) => score > 0);
  if (rivals.every(({ skill }) => skill.examples.length === 0)) return ranked;
  const groups = rivals.map(({ profile }) => nearestExamples(message.example, profile));
  const parts = contrast(message.example, groups, blend(WORDING_SHARE, 1, message.blindness));

  return ranked.map((each) => {
    const place = rivals.indexOf(each);
    // A skill with few examples can explain little, which says little against it.
    const size = groups[place]?.length ?? EXAMPLES_PER_RIVAL;
    const kept = blend(1, parts[place] ?? 0, (CONTRAST_SHARE * size) / (size + FEW_EXAMPLES));
    return { skill: each.skill, score: kept * each.score };
  });
}

function nearestExamples(message: Example, { examples }: Profile): Example[] {
  return examples
    .map((example) => ({ example, similarity: dot(message.vector, example.vector) }))
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, EXAMPLES_PER_RIVAL)
    .map(({ example }) => example);
}
