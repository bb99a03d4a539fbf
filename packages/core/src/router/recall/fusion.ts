import type { Candidate } from "../candidate.ts";
import { contrast } from "./contrast.ts";
import type { EmbeddedMessage, Profile } from "./embeddings.ts";
import { bestOf } from "./ranking.ts";
import { above, blend, highest, keptDespite } from "./scale.ts";
import { dot } from "./vector.ts";

/** The keywords' share of a score, where the model can read the message. */
const KEYWORD_SHARE = 0.3;
/** The nearest example's share of a similarity. The rest is the centre's, which a stray example barely moves. */
const NEAREST_SHARE = 0.25;
/** The share of its similarity that a skill loses if its rivals' examples explain the message without it. */
const CONTRAST_SHARE = 0.4;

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
  const similarity = (vector: Float32Array) => above(message.floor, dot(message.vector, vector));

  const searched = evidence.map(({ skill, profile, score: keywords }) => {
    const meaning = similarity(profile.centre);
    return { skill, profile, keywords, meaning, score: blend(meaning, keywords, keywordShare) };
  });

  const shortlist = bestOf(searched, Math.max(count, SHORTLIST)).map((each) => {
    const nearest = highest(each.profile.examples.map(similarity));
    const kept = keptDespite(highest(each.profile.counterexamples.map(similarity)), nearest);
    const meaning = kept * blend(each.meaning, nearest, NEAREST_SHARE);
    return { ...each, meaning, score: blend(meaning, each.keywords, keywordShare) };
  });

  const ranked = bestOf(shortlist, shortlist.length);
  const rivals = ranked.slice(0, RIVALS).filter(({ meaning }) => meaning > 0);
  if (rivals.every(({ skill }) => skill.examples.length === 0)) return ranked;
  const groups = rivals.map(({ profile }) => nearestExamples(message.vector, profile));
  const parts = contrast(message.vector, groups);

  return ranked.map((each) => {
    const kept = blend(1, parts[rivals.indexOf(each)] ?? 0, CONTRAST_SHARE);
    return { skill: each.skill, score: blend(kept * each.meaning, each.keywords, keywordShare) };
  });
}

function nearestExamples(message: Float32Array, { examples }: Profile): Float32Array[] {
  return examples
    .map((vector) => ({ vector, similarity: dot(message, vector) }))
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, EXAMPLES_PER_RIVAL)
    .map(({ vector }) => vector);
}
