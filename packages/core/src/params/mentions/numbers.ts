import { isLongInteger } from "../../base/parse-json.ts";
import { GRAMMAR } from "../../language/grammar.ts";
import { findNumbers } from "../../language/numbers.ts";
import type { FoundNumber } from "../../language/quantity-words.ts";
import { isFiller, MEASURES, TOPICS } from "../../language/vocabulary.ts";
import {
  after,
  asTyped,
  BLANK,
  before,
  isAkin,
  longest,
  type Span,
  stem,
  tokens,
  words,
} from "../../language/words.ts";
import { typesOf } from "../../model/skill/plain-schema.ts";
import { type Field, isAbout } from "../field.ts";
import type { Meaning } from "../meaning.ts";
import type { MarkedMessage } from "../message.ts";
import { findLongIntegers, longIntegerValue } from "../values/integers.ts";
import { timeUnitOf } from "../values/units.ts";
import { assign } from "./assign.ts";
import { boundBefore, cueStrength, pull, surroundings } from "./cues.ts";
import type { Offer } from "./mention.ts";
import { currenciesOf, currencyBeside, inCents, isInOtherCurrency, wrongCurrency } from "./money.ts";
import { type NumberInPlace, withOwnWords } from "./number-labels.ts";

export function readNumbers(message: MarkedMessage): void {
  const fields = message.open("number");
  if (fields.length === 0) return;
  const text = message.rest();
  const found = longest([...findLongIntegers(text), ...quantitiesIn(message, text)]);
  const doubts = new Map<Offer, Span>();
  const mentions = withOwnWords(message, found).map((number, index) => {
    const offers = fields.flatMap((field): Offer | [] => {
      if (!couldFill(message, text, number, field)) return [];
      const isSigned = isAbout(field, "money") && /\p{Sc} ?$/u.test(before(message.text, number));
      const bonus = (fits(number.value, field) ? 0 : -3) + (isSigned ? 4 : 0);
      const measure = foreignMeasure(text, number, field);
      const doubt = measure ?? sumOf(message, found.slice(Math.max(0, index - 1), index + 2), number, field);
      if (!doubt) return { field, read: () => meaningOf(message, number, field), bonus };
      if (!message.needs(field) && pull(surroundings(text, number).leading[0] ?? "", field) < 4) return [];
      const cause: Meaning = isInOtherCurrency(message, number, field) ? wrongCurrency(field) : { kind: "unclear" };
      const offer: Offer = { field, read: () => cause, bonus: bonus - (measure ? 5 : 0) };
      doubts.set(offer, asTyped(message.text, doubt));
      return offer;
    });
    return { ...number, offers };
  });
  assign(message, mentions);

  for (const { offers, ...number } of mentions) {
    const offer = offers.find(({ field }) => message.spanOf(field)?.start === number.start);
    const doubt = offer && doubts.get(offer);
    if (doubt) message.give(offer.field, offer.read(), doubt);
    if (offer) message.take(doubt ?? nounOf(message, number, offer.field));
  }
}

function meaningOf(message: MarkedMessage, number: FoundNumber, field: Field): Meaning {
  const said = message.said(number);
  return isLongInteger(said)
    ? longIntegerValue(field, said)
    : (inCents(message, number, field) ?? { value: number.value });
}

/** Not the day of "5 March", the pronoun of "a cheap one", or the 一 of 一下. */
export function quantitiesIn(message: MarkedMessage, text: string): FoundNumber[] {
  return findNumbers(text, message.context.locale).filter((number) => {
    if (GRAMMAR.notCounting.test(before(text, number))) return false;
    const isAlone = message.words.length === message.wordsIn(number).length;
    if (!isAlone && GRAMMAR.noCount.test(text.slice(number.start, number.end + 12))) return false;
    const isPronoun = isFiller(message.said(number).toLowerCase()) && !/^[ -]\p{L}/u.test(after(text, number));
    return (
      !isPronoun ||
      !message
        .wordsBefore(number)
        .slice(0, 2)
        .some(({ role }) => role === "determiner")
    );
  });
}

function couldFill(message: MarkedMessage, text: string, number: NumberInPlace, field: Field): boolean {
  const { around } = number;
  const [unit = ""] = around.trailing;
  const [lead = ""] = around.leading;
  if (isBounded(message.text, number, field) && (field.list || !message.needs(field))) return false;
  if (pull(unit, field) > 2 || pull(lead, field) > 0) return true;
  if (belongsElsewhere(message, number, field)) return false;
  if (message.isAsked(field)) return true;
  // "Tomorrow at 9" is a time, though the skill takes only a day.
  const isHour = GRAMMAR.atHour.test(before(text, number)) && number.value <= 24 && cueStrength(around, field) <= 0;
  if (isHour && message.fields.some(({ kind }) => kind === "date")) return false;

  // What follows may be another value, as in "for five tomorrow".
  const isLast = unit === "" || isFiller(unit);
  const isBare = (isLast || after(text, number).startsWith(` ${BLANK}`)) && (lead === "" || isFiller(lead));
  const isPronoun = isFiller(message.said(number).toLowerCase()) && message.words.length > 3 && isLast;
  if (isPronoun && !GRAMMAR.lasting.test(before(text, number))) return false;
  if (field.required) return true;
  if (isAbout(field, "code") && !isBare) return false;
  if (pull(unit, field) > 0) return true;
  // In "500 errors" the number goes with a value that was read, which says nothing for an optional parameter.
  const next = message.wordAfter(number);
  if (next && !message.isFree(next) && next.word !== next.stem) return false;
  return cueStrength(around, field) > 0 || (isBare && (fits(number.value, field) || message.isCorrection));
}

/** It counts what another parameter does, is part of a name such as "12 High Street", or is money and no count. */
function belongsElsewhere(message: MarkedMessage, number: NumberInPlace, field: Field): boolean {
  const { trailing } = number.around;
  const isCounted = (other: Field) => trailing.some((word) => pull(word, other) >= 3 && pull(word, field) < 3);
  if (message.fields.some((other) => other.kind === "number" && isCounted(other))) return true;
  const next = message.wordAfter(number);
  if (next?.isName && /\p{Ll}/u.test(message.said(next)) && message.open("text").length > 0) return true;

  const isMoney = /\p{Sc} ?$/u.test(before(message.text, number)) || TOPICS.money.has(next?.stem ?? "");
  if (!isAbout(field, "money")) return isMoney && (field.list || !message.needs(field));
  // "3 nights" is no amount.
  const countsThings = next?.role === "content" && next.word !== next.stem && !currencyBeside(message.text, number);
  return countsThings && !isMoney && !message.isAsked(field) && !timeUnitOf(next.word);
}

/** "Over 2000" is not 2000, unless the parameter is a lower bound. */
function isBounded(text: string, number: Span, field: Field): boolean {
  const side = boundBefore(text, number)?.side;
  return side !== undefined && !isAbout(field, side) && !(side === "end" && isAbout(field, "limit"));
}

/** A number with a unit that its parameter doesn't speak of: "2 hours" for a timeout that may be in seconds. */
function foreignMeasure(text: string, number: Span, field: Field): Span | undefined {
  const { names, schema } = field;
  const trail = after(text, number);
  const [percent] = /^ ?%/.exec(trail) ?? [];
  if (percent) return isAbout(field, "money") ? { start: number.start, end: number.end + percent.length } : undefined;
  const [next] = tokens(trail);
  if (!next || !/^[ -]?$/.test(trail.slice(0, next.start))) return undefined;
  const unit = timeUnitOf(next.word);
  if (!unit && !MEASURES.has(stem(next.word))) return undefined;
  const own = [...names, ...words(schema.description ?? "").map(stem)];
  const isOwn = isAkin(stem(next.word), own) || own.some((word) => unit && timeUnitOf(word) === unit);
  return isOwn ? undefined : { start: number.start, end: number.end + next.end };
}

/** A number that is only a term of what is meant: "$60 plus $12", "$120 a night", "5000 yen", "more than 3", "half of it". */
function sumOf(message: MarkedMessage, neighbours: FoundNumber[], number: FoundNumber, field: Field): Span | undefined {
  const { text } = message;
  for (const other of neighbours.filter((each) => each !== number)) {
    const link = text.slice(Math.min(number.end, other.end), Math.max(number.start, other.start));
    const isSplit = link === " " && !field.list && message.open("number").length === 1;
    if (isSplit || GRAMMAR.arithmetic.test(link))
      return { start: Math.min(number.start, other.start), end: Math.max(number.end, other.end) };
  }
  if (isBounded(text, number, field)) return { ...number, ...boundBefore(text, number) };
  if (isShare(message, number, field)) return number;
  if (!isAbout(field, "money")) return undefined;
  const [rate] = GRAMMAR.rate.exec(after(text, number)) ?? [];
  const isRate =
    GRAMMAR.rate.test(` ${field.names.slice(-2).join(" ")}`) || pull(stem(words(rate ?? "").at(-1) ?? ""), field) > 0;
  if (rate && !isRate) return { start: number.start, end: number.end + rate.length };
  if (!isInOtherCurrency(message, number, field)) return undefined;
  const currency = currencyBeside(text, number) ?? number;
  return { start: Math.min(number.start, currency.start), end: Math.max(number.end, currency.end) };
}

/** "Refund half" is no 50 cents. An `amount` that names no currency may be of anything, so its answer may be "3/4". */
function isShare(message: MarkedMessage, number: FoundNumber, field: Field): boolean {
  if (number.value <= 0 || number.value >= 1 || /[.,]/.test(message.said(number))) return false;
  if (GRAMMAR.ofWhole.test(after(message.text, number))) return true;
  const isMoney = isAbout(field, "money") && (!message.isAsked(field) || currenciesOf(field).length > 0);
  return isMoney && !currencyBeside(message.text, number);
}

/** What a count counts is explained by it: the "adults" of "4 adults", but not the "boxes" of "3 boxes of webcams". */
function nounOf(message: MarkedMessage, number: Span, field: Field): Span {
  const next = message.wordAfter(number);
  if (next?.role !== "content" || next.isName) return number;
  if (TOPICS.people.has(next.stem)) return next;
  const isPlural = typesOf(field.schema).includes("integer") && next.word !== next.stem;
  const link = message.wordAfter(next);
  const holdsValue = link?.role === "preposition" && GRAMMAR.withinName.test(` ${link.word} `);
  return isPlural && !holdsValue && !message.open("text").some(({ required }) => required) ? next : number;
}

function fits(value: number, { schema }: Field): boolean {
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const isWhole = Number.isInteger(value) || !typesOf(schema).includes("integer");
  return isWhole && value >= minimum && value <= maximum && (schema.enum?.includes(value) ?? true);
}
