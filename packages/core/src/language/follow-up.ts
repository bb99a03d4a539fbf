import { says } from "./clauses.ts";
import { isFiller } from "./vocabulary.ts";
import { words } from "./words.ts";

/** With more words of its own than this, a message has its own subject. */
const MOST_NEW_WORDS = 3;
const LONGEST = 100;

/** "And in Germany?", "does that apply to interns?" */
export function leansOnEarlier(text: string): boolean {
  if (text.length > LONGEST) return false;
  // The "it" of "is it ok to" stands for nothing.
  if (!says("continuation", text) && (!says("backReference", text) || says("permission", text))) return false;
  const { length } = words(text).filter((word) => !isFiller(word));
  return length > 0 && length <= MOST_NEW_WORDS;
}

/** A question with its follow-up as the last line, in the place of any earlier one. */
export function withFollowUp(earlier: string, followUp: string): string {
  return `${apart(earlier).subject}\n${followUp.replace(/\s+/g, " ").trim()}`;
}

/** The two parts of such a question. `followUp` is empty for any other. */
export function apart(question: string): { subject: string; followUp: string } {
  const cut = question.lastIndexOf("\n");
  const followUp = question.slice(cut + 1);
  return cut > 0 && leansOnEarlier(followUp)
    ? { subject: question.slice(0, cut), followUp }
    : { subject: question, followUp: "" };
}
