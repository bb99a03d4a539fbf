import { GRAMMAR } from "../../language/grammar.ts";
import type { Topic } from "../../language/reading-rules.ts";
import { classOf, isFiller, TOPICS } from "../../language/vocabulary.ts";
import { after, before, isAkin, type Span, stem, words } from "../../language/words.ts";
import { type Field, isAbout, isTitle } from "../field.ts";
import type { MarkedMessage } from "../message.ts";

/** The stems of the words around a value, in its clause, nearest first. */
export interface Surroundings {
  leading: string[];
  trailing: string[];
}

const CLAUSE_BREAK = /[,;!?\n，。；！？]|\.\s/;

export function surroundings(text: string, span: Span): Surroundings {
  const lead = before(text, span).split(CLAUSE_BREAK).at(-1) ?? "";
  const trail = after(text, span).split(CLAUSE_BREAK)[0] ?? "";
  const stems = (said: string[]) => {
    const end = said.findIndex((word) => classOf(word) === "conjunction");
    return said
      .slice(0, end < 0 ? undefined : end)
      .filter((word) => classOf(word) !== "determiner")
      .map(stem);
  };
  // Chinese is dense, and slow to segment, so a few characters are enough.
  const near = /\p{sc=Han}/u.test(lead + trail) ? 6 : lead.length + trail.length;
  return {
    leading: stems(words(lead.slice(-near)).reverse()),
    trailing: stems(words(trail.slice(0, near))).slice(0, 2),
  };
}

/** The topics whose words stand for one another. */
const POINTING: readonly Topic[] = ["start", "end", "place", "people", "money", "prose", "maker", "limit", "code"];

/** How strongly a word points to a parameter. */
export function pull(word: string, field: Field): number {
  if (word === field.particle) return 2;
  if (isFiller(word)) return 0;
  if (isAkin(word, field.names)) return 4;
  if (field.topics.some((topic) => POINTING.includes(topic) && TOPICS[topic].has(word))) return 3;
  return isAkin(word, field.hints) ? 2 : 0;
}

/** Whether the parameter is named right before a value: "customer Acme", "the PIN is 1234". */
export function isLabelled(message: MarkedMessage, span: Span, field: Field): boolean {
  const [nearest, second] = message.wordsBefore(span);
  const link = nearest && GRAMMAR.labelLink.exec(message.text.slice(second?.end, span.start));
  const isLink = link && (!link.groups?.amends || GRAMMAR.amendment.test(before(message.text, span)));
  const label = isLink ? second : nearest;
  return label !== undefined && pull(label.stem, field) === 4;
}

/** What comes right after "called" is a title, though it looks like a date or a choice: "called Q3 launch", but not "called yesterday". */
export function opensTitle(message: MarkedMessage, span: Span): boolean {
  const goesOn = message.wordAfter(span)?.role === "content";
  return goesOn && GRAMMAR.called.test(before(message.text, span)) && message.open("text").some(isTitle);
}

/** "Is it refundable?" asks about a request that is under way, and changes nothing in it. */
export function isOnlyAskedAbout(message: MarkedMessage, span: Span): boolean {
  const clause = message.wordsIn(span)[0]?.clause;
  return message.isSequel && clause?.form === "question" && !GRAMMAR.proposal.test(clause.core);
}

/** How strongly the words around a value point to a parameter. Nearer words count for more. */
export function cueStrength({ leading, trailing }: Surroundings, field: Field): number {
  // A number's unit follows it, while other values are named beforehand.
  const trailingWeight = field.kind === "number" ? 1.5 : 0.4;
  const sum = (side: string[]) => side.reduce((total, word, index) => total + pull(word, field) / (1 + index / 2), 0);
  return sum(leading) + sum(trailing) * trailingWeight + direction(leading[0] ?? "", field);
}

/** "From" and "to" count only right before the value, and against the other end as much as for their own. */
function direction(word: string, field: Field): number {
  const side = (["start", "end"] as const).find((topic) => TOPICS[topic].has(word));
  if (!side || !isFiller(word)) return 0;
  if (isAbout(field, side)) return 5;
  return isAbout(field, side === "start" ? "end" : "start") ? -5 : 0;
}

/** The words that make a value the start or the end of a range of them: "over", "before". */
export function boundBefore(text: string, span: Span): { start: number; side: "start" | "end" } | undefined {
  const lead = before(text, span);
  const lower = GRAMMAR.above.exec(lead) ?? GRAMMAR.after.exec(lead);
  const bound = lower ?? GRAMMAR.below.exec(lead) ?? GRAMMAR.before.exec(lead);
  return bound ? { start: span.start - bound[0].length, side: lower ? "start" : "end" } : undefined;
}

/** "Returning on the 8th" gives no departure, whether or not the skill takes a return. */
export function isForOtherEnd(message: MarkedMessage, span: Span, field: Field): boolean {
  if (!isAbout(field, "start") || isAbout(field, "end") || isAbout(field, "period") || message.isAsked(field))
    return false;
  const lead = message.wordsBefore(span).filter(({ role }) => role === "content");
  const nearest = lead.find(({ stem }) => TOPICS.start.has(stem) || TOPICS.end.has(stem));
  return nearest !== undefined && TOPICS.end.has(nearest.stem) && pull(nearest.stem, field) === 0;
}
