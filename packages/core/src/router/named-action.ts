import { bareRequest, shortAnswer } from "../language/short-answer.ts";
import { isNegation } from "../language/vocabulary.ts";
import type { Posting, ResultAction } from "../model/posting.ts";

const SHORTEST_ABBREVIATION = 3;

export interface NamedAction {
  posting: Posting;
  action: ResultAction;
  /** What was typed for the label's first word. */
  verb: string;
  isSpeltOut: boolean;
}

/** The one button that a message names and says no more of: "Cancel 12", or "ack it" for "Acknowledge". */
export function namedAction(postings: readonly Posting[], text: string): NamedAction | undefined {
  const said = bareRequest(text);
  const [verb, ...rest] = said;
  if (!verb) return undefined;
  const all = postings.flatMap((posting) =>
    posting.actions.map((action) => ({ posting, action, verb, label: bareRequest(action.label) })),
  );
  const spelt = all.filter(({ label }) => label.join(" ") === said.join(" "));
  const shortened = all.filter(({ action, label: [first = "", ...others] }) => {
    const own = [...others, ...action.skill.split(/[_-]/)];
    const opens = first === verb || (verb.length >= SHORTEST_ABBREVIATION && first.startsWith(verb));
    return opens && rest.every((word) => own.includes(word));
  });
  // "Cancel" and "not" mean something of their own, unless they are the whole label.
  const [only, other] = spelt.length > 0 || shortAnswer(text) || isNegation(verb) ? spelt : shortened;
  return only && !other ? { ...only, isSpeltOut: spelt.length > 0 } : undefined;
}
