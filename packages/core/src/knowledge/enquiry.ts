import { matchesOf } from "../language/clauses.ts";
import { apart } from "../language/follow-up.ts";
import { gistOf } from "../router/recall/wording.ts";
import type { KeywordIndex } from "./keyword-index.ts";
import { type SearchTerm, searchTermsOf } from "./search-terms.ts";

/** A question as it is searched for. Its terms are weighed by their rarity in one library. */
export interface Enquiry {
  text: string;
  terms: SearchTerm[];
  /** For "and in Germany?": what it adds to the question before, which a passage must speak of. */
  followUp: { text: string; terms: SearchTerm[]; subject: string; subjectTerms: SearchTerm[] } | undefined;
}

export function enquiryOf(question: string, index: KeywordIndex): Enquiry {
  const weighed = (text: string) =>
    searchTermsOf(text).map((term) => ({ ...term, weight: term.weight * index.rarity(term.key) }));
  const { subject, followUp } = apart(gistOf(question));
  // "What does the handbook say about" is about no passage.
  const text = matchesOf("sources", subject).reduce((rest, [said]) => rest.replace(said, " "), subject);
  if (!followUp) return { text, terms: weighed(text), followUp: undefined };

  const added = weighed(followUp);
  // A name in the earlier question is most likely what the follow-up replaces.
  const kept = weighed(text).filter(({ name, key }) => !name && !added.some((term) => term.key === key));
  return {
    text: `${text} ${followUp}`,
    terms: [...kept, ...added],
    followUp: { text: followUp, terms: added, subject, subjectTerms: kept },
  };
}

/** The share of the terms' weight that a text has. */
export function shareOf(terms: readonly SearchTerm[], has: (key: string) => boolean): number {
  const weigh = (some: readonly SearchTerm[]) => some.reduce((sum, { weight }) => sum + weight, 0);
  return weigh(terms.filter(({ key }) => has(key))) / (weigh(terms) || 1);
}
