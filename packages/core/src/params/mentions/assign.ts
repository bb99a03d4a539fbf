import type { Json } from "../../base/json.ts";
import { GRAMMAR } from "../../language/grammar.ts";
import type { Span } from "../../language/words.ts";
import { before, overlaps, stem, words } from "../../language/words.ts";
import { choiceOf, type Field } from "../field.ts";
import { oneOf } from "../meaning.ts";
import type { MarkedMessage } from "../message.ts";
import { cueStrength, isForOtherEnd, isLabelled, opensTitle, pull, surroundings } from "./cues.ts";
import { applyDenials, denialsOf } from "./denials.ts";
import type { Mention, Offer } from "./mention.ts";

interface Pairing {
  mention: Mention;
  offer: Offer;
}

/** Gives each mention to the parameter that it fits best. Mentions are in the order that they were said. */
export function assign(message: MarkedMessage, mentions: readonly Mention[]): void {
  const admitted = mentions
    .map((mention) => ({
      ...mention,
      offers: mention.offers.filter(({ field }) => isAdmitted(message, mention, field)),
    }))
    .filter(({ offers }) => offers.length > 0);
  const denials = denialsOf(message, admitted);
  const chosen = choose(
    message,
    admitted.filter((mention) => !denials.has(mention)),
  );

  const byField = [...chosen].map(([field, matches]) => ({
    field,
    matches: matches.sort((a, b) => a.mention.start - b.mention.start),
  }));
  // In the schema's order, so that a range's end is read against its start.
  for (const { field, matches } of byField.sort(
    (a, b) => message.fields.indexOf(a.field) - message.fields.indexOf(b.field),
  )) {
    fill(message, field, matches);
  }
  applyDenials(message, denials);
}

/** A sensitive value is only ever an answer, or labelled. In an account, so is an optional one, unless it stands apart. */
function isAdmitted(message: MarkedMessage, mention: Span, field: Field): boolean {
  const { account } = message;
  if (field.isSensitive)
    return message.isAsked(field) || (field.kind !== "text" && isLabelled(message, mention, field));
  if (field.kind !== "text" && opensTitle(message, mention)) return false;
  if (field.kind !== "text" && isForOtherEnd(message, mention, field)) return false;
  if (!account || !overlaps(account, mention)) return true;
  if (field.kind === "text") return false;
  const clause = message.wordsIn(mention)[0]?.clause;
  const others = message.words.filter((word) => word.clause === clause && !overlaps(word, mention));
  const standsApart = others.every(({ role, stem }) => role !== "content" || message.phrasing.labels.has(stem));
  return field.required || field.kind === "shaped" || standsApart || isLabelled(message, mention, field);
}

function choose(message: MarkedMessage, mentions: readonly Mention[]): Map<Field, Pairing[]> {
  const matches = mentions.flatMap((mention) => {
    const around = mention.around ?? surroundings(message.text, mention);
    return mention.offers.map((offer) => ({
      mention,
      offer,
      score: cueStrength(around, offer.field) + standing(message, offer.field) + (offer.bonus ?? 0),
    }));
  });
  matches.sort((a, b) => b.score - a.score);

  const chosen = new Map<Field, Pairing[]>();
  const placed = new Map<Mention, Field>();
  const place = (match: Pairing) => {
    const { field } = match.offer;
    chosen
      .set(field, chosen.get(field) ?? [])
      .get(field)
      ?.push(match);
    placed.set(match.mention, field);
  };
  for (const match of matches) {
    if (!placed.has(match.mention) && !chosen.has(match.offer.field)) place(match);
  }
  // What is left over may add to a list, be an alternative, or take back what came before it.
  const neighbours = new Map(mentions.map((mention, index) => [mention, [mentions[index - 1], mentions[index + 1]]]));
  for (const match of matches) {
    const { mention, offer } = match;
    const continues = neighbours
      .get(mention)
      ?.some((other) => other && placed.get(other) === offer.field && areLinked(message, mention, other));
    if (!placed.has(mention) && (continues || (offer.field.list && offer.field.kind !== "text"))) place(match);
  }
  return chosen;
}

/** With no cue, a value goes to what was asked for, then to what is still needed. A correction goes to what is known. */
function standing(message: MarkedMessage, field: Field): number {
  const isKnown = message.known(field) !== undefined;
  if (isKnown && message.isCorrection) return message.isAsked(field) ? 4 : 3.5;
  if (message.isAsked(field)) return 3;
  return field.required && !isKnown ? 1 : -Number(field.isAside);
}

function gap(message: MarkedMessage, a: Span, b: Span): string {
  const start = Math.min(a.end, b.end);
  return message.text.slice(start, Math.min(Math.max(a.start, b.start), start + 40)).toLowerCase();
}

function areLinked(message: MarkedMessage, a: Span, b: Span): boolean {
  const between = gap(message, a, b);
  return GRAMMAR.listed.test(between) || isRetraction(between) || /^\s*[,，]\s*$/.test(between);
}

/** A new line is a further message, which takes back the one before. */
function isRetraction(between: string): boolean {
  return GRAMMAR.retraction.test(between) || /\n\s*$/.test(between);
}

function fill(message: MarkedMessage, field: Field, matches: Pairing[]): void {
  const last = matches.at(-1);
  if (!last) return;
  const previous = matches.at(-2);
  const isSettled = !field.list && (!previous || isRetraction(gap(message, previous.mention, last.mention)));
  const meant = (isSettled ? [last] : matches).map(({ mention, offer }) => ({
    mention,
    meaning: isDifference(message, mention, field) ? ({ kind: "unclear" } as const) : offer.read(),
  }));

  const doubted = meant.find(({ meaning }) => !("value" in meaning));
  const values = [...new Set(meant.flatMap(({ meaning }) => ("value" in meaning ? [meaning.value] : [])))];
  const span = { start: meant[0]?.mention.start ?? 0, end: last.mention.end };
  if (doubted) message.give(field, doubted.meaning, doubted.mention);
  else if (field.list) message.give(field, { value: extended(message, field, values) }, span);
  else message.give(field, oneOf(values.map((value) => choiceOf(field, value))), span);

  if (last.offer.isGuess && !doubted) message.markGuessed(field);
  // Words that name no choice stay unexplained: they may be about something else altogether.
  if (doubted && "kind" in doubted.meaning && doubted.meaning.kind === "not-a-choice") return;
  for (const { mention } of matches) takeWithCues(message, mention, field);
}

/** "Also A-7" adds to a list, where "A-7" replaces it. */
function extended(message: MarkedMessage, field: Field, values: Json[]): Json[] {
  const known = message.known(field);
  const adds = GRAMMAR.addition.test(message.head);
  return adds && Array.isArray(known) ? [...new Set([...known, ...values])] : values;
}

/** "Raise it by 30" is not 30, where a number is being set or corrected. */
function isDifference(message: MarkedMessage, mention: Span, field: Field): boolean {
  if (field.kind !== "number" || !GRAMMAR.by.test(before(message.text, mention).replace(/\p{Sc}$/u, ""))) return false;
  const [title, description = ""] = message.context.phrasing;
  return (
    message.known(field) !== undefined || GRAMMAR.amendment.test(words(`${title} ${description}`).map(stem).join(" "))
  );
}

/** The words that led to a value, such as the "people" of "4 people", are explained by it. */
function takeWithCues(message: MarkedMessage, mention: Span, field: Field): void {
  message.take(mention);
  const isUnit = field.kind === "number" && pull(message.text.charAt(mention.end), field) === 3;
  if (isUnit) message.take({ start: mention.end, end: mention.end + 1 });
  if (field.kind === "text") return;
  const near = message.wordsIn({ start: mention.start - 20, end: mention.end + 20 });
  for (const word of near) if (!word.isName && pull(word.stem, field) === 3) message.take(word);
}
