import type { Json } from "../../base/json.ts";
import { GRAMMAR } from "../../language/grammar.ts";
import type { Word } from "../../language/sentence.ts";
import { isNegation, PADDING } from "../../language/vocabulary.ts";
import { after, before, type Span } from "../../language/words.ts";
import type { Field } from "../field.ts";
import { choiceOf, isAbout } from "../field.ts";
import type { Meaning } from "../meaning.ts";
import { oneOf } from "../meaning.ts";
import type { MarkedMessage } from "../message.ts";
import type { Mention, Offer } from "./mention.ts";

/** The whole phrase that turns a value down: "haven't been paid", "without the debug", "meals excluded". */
export function denialOf(message: MarkedMessage, span: Span, field: Field): Span | undefined {
  const trail = GRAMMAR.deniedAfter.exec(after(message.text, span));
  if (trail) return { start: span.start, end: span.end + trail[0].length };
  const lead = message.wordsBefore(span);
  const at = lead.findIndex((word) => denies(message, word));
  const denial = lead[at]?.denial;
  if (!denial) return undefined;
  const phrase = { start: denial.start, end: span.end };

  // "No staging" corrects a value that was another.
  const isDue = message.isAsked(field) || message.known(field) !== undefined;
  const isOther = !message
    .said(span)
    .toLowerCase()
    .includes(String(message.known(field)).toLowerCase());
  if (denial.start === 0 && GRAMMAR.bareNo.test(message.head) && isDue && isOther && field.kind !== "boolean")
    return undefined;

  const between = lead.slice(0, at);
  if (between.some((word) => !message.isFree(word) || word.role === "conjunction" || word.role === "subject"))
    return undefined;
  // In "isn't working in prod" it is the verb that is denied, and in "don't show prod" its object.
  const opening = message.text.slice(lead[at + 1]?.start ?? denial.start, span.start);
  const reaches = field.kind === "boolean" || GRAMMAR.prohibition.test(opening);
  const blocking = between.filter(
    (word) => !(reaches ? word.role !== "content" : isTransparent(word)) && !field.names.includes(word.stem),
  );
  return blocking.length <= Number(reaches) ? phrase : undefined;
}

/** "Skip" and "hide" deny nothing where they are what the skill does. */
export function denies(message: MarkedMessage, { word, stem, role, denial }: Word): boolean {
  return denial !== undefined && (isNegation(word) || role !== "content" || !message.phrasing.asking.has(stem));
}

function isTransparent({ role, word, stem }: Word): boolean {
  return (
    ["auxiliary", "determiner", "preposition", "aside"].includes(role) ||
    PADDING.has(stem) ||
    [GRAMMAR.degree, GRAMMAR.attributive, GRAMMAR.narrowing].some((pattern) => pattern.test(word))
  );
}

/** The mentions that are turned down, each with the phrase that does it. */
export function denialsOf(message: MarkedMessage, mentions: readonly Mention[]): Map<Mention, Span> {
  const denials = new Map<Mention, Span>();
  for (const [index, mention] of mentions.entries()) {
    const field = mention.offers[0]?.field;
    if (!field) continue;
    const [previous, next] = [mentions[index - 1], mentions[index + 1]];
    const earlier = previous?.offers[0]?.field === field ? denials.get(previous) : undefined;
    const link = message.text.slice(previous?.end, mention.start);
    // "Except travel, meals" goes on, where "not travel, meals" corrects.
    const goesOn =
      earlier &&
      (GRAMMAR.listed.test(link) || (/^[,，] ?$/.test(link) && !GRAMMAR.correction.test(message.said(earlier))));
    const denial = goesOn ? { start: earlier.start, end: mention.end } : denialOf(message, mention, field);
    if (denial ?? isReplaced(message, mention, next)) denials.set(mention, denial ?? mention);
  }
  return denials;
}

/** The 3 of "change it from 3 to 5", and the staging of "from staging to prod" where one parameter takes both. */
function isReplaced(message: MarkedMessage, mention: Mention, next: Mention | undefined): boolean {
  const [from] = message.wordsBefore(mention);
  if (!next || !from || !GRAMMAR.from.test(`${from.word} `)) return false;
  if (!GRAMMAR.through.test(message.text.slice(mention.end, next.start))) return false;
  const isOneChoice =
    mention.offers.length === 1 && mention.offers[0]?.field.kind === "choice" && !mention.offers[0].field.list;
  return isOneChoice || GRAMMAR.amendment.test(before(message.text, mention));
}

/** A denial is applied where the schema can say it, and else left out. It never passes for the value itself. */
export function applyDenials(message: MarkedMessage, denials: ReadonlyMap<Mention, Span>): void {
  const byField = new Map<Field, { values: Json[]; phrases: Span[] }>();
  for (const [{ offers }, phrase] of denials) {
    const held = offers.filter(({ field }) => message.current(field) !== undefined);
    const offer = held.find((each) => isHeld(message, each)) ?? held[0] ?? offers[0];
    if (!offer) continue;
    const { values, phrases } = byField.get(offer.field) ?? { values: [], phrases: [] };
    const meaning = offer.read();
    byField.set(offer.field, {
      values: "value" in meaning ? [...values, meaning.value] : values,
      phrases: [...phrases, phrase],
    });
  }
  for (const [field, { values, phrases }] of byField) {
    const span = { start: phrases[0]?.start ?? 0, end: phrases.at(-1)?.end ?? 0 };
    const isApplied = values.length === phrases.length && deny(message, field, values, span);
    for (const phrase of phrases) isApplied ? message.take(phrase) : message.leaveOut(phrase);
  }
}

function isHeld(message: MarkedMessage, { field, read }: Offer): boolean {
  const meaning = read();
  return "value" in meaning && [message.current(field)].flat().includes(meaning.value);
}

/** Whether the parameter now rules the values out, or will be asked about. */
function deny(message: MarkedMessage, field: Field, values: readonly Json[], span: Span): boolean {
  const isWanted = (value: Json) =>
    !values.some((denied) => String(denied).toLowerCase() === String(value).toLowerCase());
  const current = message.current(field);
  const kept = [current ?? []].flat().filter(isWanted);
  const others = field.choices.filter(({ value }) => isWanted(value));
  const fallback = field.schema.default;
  const give = (meaning: Meaning) => {
    message.give(field, meaning, span);
    return true;
  };

  if (kept.length > 0 && field.list) return give({ value: kept });
  // "Errors, no warnings" rules the second out, and "north, no south" takes the first back.
  if (kept.length > 0 && message.spanOf(field) && GRAMMAR.bareNo.test(message.said(span)))
    return give(oneOf([...kept, ...values].map((value) => choiceOf(field, value))));
  if (kept.length > 0) {
    // "Next week except Wednesday" gives the parameter another value, which still holds the Wednesday.
    const isBound = isAbout(field, "period") || isAbout(field, "end");
    return field.kind === "choice" || (!isBound && message.spanOf(field) !== undefined);
  }
  if (field.kind !== "choice") return current !== undefined && give({ value: null });
  if (others.length > 0 && field.list) return give({ value: others.map(({ value }) => value) });
  const mustChoose = message.needs(field) || (fallback !== undefined && !isWanted(fallback));
  if (others.length === 1 || (others.length > 1 && mustChoose)) return give(oneOf(others));
  if (current !== undefined) give({ value: null });
  // With no value a choice is any of them, the denied one too, unless its default is another.
  return fallback !== undefined && isWanted(fallback);
}
