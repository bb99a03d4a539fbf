import { GRAMMAR } from "../../language/grammar.ts";
import { findNumbers } from "../../language/numbers.ts";
import type { FoundNumber } from "../../language/quantity-words.ts";
import { isFiller } from "../../language/vocabulary.ts";
import { after, before, type Span, spanOf, tokens, words } from "../../language/words.ts";
import type { Violation } from "../../model/form.ts";
import { spaced } from "../../model/skill/label.ts";
import type { Field } from "../field.ts";
import { type Meaning, oneOf } from "../meaning.ts";
import type { MarkedMessage } from "../message.ts";
import { areCurrencies, currenciesNamed, currenciesSigned, currencySign, decimalsOf } from "../values/currencies.ts";
import { assign } from "./assign.ts";

/** The € of "€12". A currency that the skill doesn't take is asked about, or the amount would pass for another's. */
export function readCurrencies(message: MarkedMessage): void {
  const field = message.open("choice").find(({ choices }) => areCurrencies(choices));
  if (!field) return;
  const text = message.rest();
  const named = findNumbers(text, message.context.locale).flatMap((number) => currencyBeside(text, number) ?? []);
  const signs = [...text.matchAll(/\p{Sc}/gu)].map(spanOf);
  const mentions = (named.length > 0 ? named : signs).map((span) => {
    const read = (): Meaning => {
      const signed = field.choices.filter(({ value }) => hasSign(String(value), message.said(span)));
      return signed.length > 0 ? oneOf(signed) : { kind: "not-a-choice", choices: field.choices };
    };
    return { ...span, offers: [{ field, read }] };
  });
  assign(message, mentions);
  for (const mention of mentions) if (message.spanOf(field)) message.take(mention);
}

/** The name after an amount, or the code before it: "5000 yen", "CHF 40". */
export function currencyBeside(text: string, number: Span): Span | undefined {
  const [next] = tokens(after(text, number));
  if (next && next.start <= 1 && !isFiller(next.word) && currenciesNamed(next.word).length > 0) {
    return { start: number.end + next.start, end: number.end + next.end };
  }
  const code = /\b[A-Z]{3} ?$/.exec(text.slice(Math.max(0, number.start - 5), number.start))?.[0];
  if (!code || currenciesNamed(code.trim()).length === 0) return undefined;
  return { start: number.start - code.length, end: number.start - code.length + 3 };
}

/** Whether an amount is in another currency than the one that its parameter's description names. */
export function isInOtherCurrency(message: MarkedMessage, number: FoundNumber, field: Field): boolean {
  const [sign] =
    /\p{Sc}(?= ?$)/u.exec(before(message.text, number)) ?? /(?<=^ ?)\p{Sc}/u.exec(after(message.text, number)) ?? [];
  const named = currencyBeside(message.rest(), number);
  if ((!sign && !named) || message.fields.some(({ choices }) => areCurrencies(choices))) return false;
  const own = currenciesOf(field);
  const isSaid = (code: string) =>
    named ? currenciesNamed(message.said(named)).includes(code) : hasSign(code, sign ?? "");
  return own.length > 0 && !own.some(isSaid);
}

/** "$12.50" is 1250 where a parameter counts cents. A bare "12" may be either, so it is asked about, unless it is an answer. */
export function inCents(message: MarkedMessage, number: FoundNumber, field: Field): Meaning | undefined {
  if (!GRAMMAR.inCents.test(`${spaced(field.key)}. ${field.schema.description ?? ""}`)) return undefined;
  const { text } = message;
  const [sign] = /\p{Sc}(?= ?$)/u.exec(before(text, number)) ?? /(?<=^ ?)\p{Sc}/u.exec(after(text, number)) ?? [];
  const named = currencyBeside(text, number);
  const isCents = sign === "¢" || GRAMMAR.inCents.test(message.wordAfter(number)?.word ?? "");
  if (isCents) return undefined;
  const codes = named ? currenciesNamed(message.said(named)) : sign ? currenciesSigned(sign) : [];
  const [digits, ...others] = new Set(codes.map(decimalsOf));
  if (digits === undefined)
    return message.isAsked(field) && Number.isInteger(number.value) ? undefined : { kind: "unclear" };
  return others.length > 0 ? { kind: "unclear" } : { value: Number((number.value * 10 ** digits).toPrecision(15)) };
}

/** Names the currency that a parameter takes, or the person would only repeat the number. */
export function wrongCurrency(field: Field): Violation {
  const [word = ""] = currencyWordsOf(field);
  const limit = currenciesNamed(word).find((code) => code === word.toUpperCase()) ?? word;
  return { kind: "invalid", rule: `must be given in ${limit}`, keyword: "currency", limit };
}

export function currenciesOf(field: Field): string[] {
  return currencyWordsOf(field).flatMap((word) => currenciesNamed(word));
}

function currencyWordsOf({ key, schema }: Field): string[] {
  const all = words(`${spaced(key)} ${schema.description ?? ""}`);
  return all.filter((word) => !isFiller(word) && currenciesNamed(word).length > 0);
}

function hasSign(currency: string, sign: string): boolean {
  return currencySign(currency) === sign.normalize("NFKC");
}
