import { LANGUAGES } from "../../language/languages.ts";
import { CURRENCY_NAMES } from "../../language/vocabulary.ts";
import { stem } from "../../language/words.ts";
import type { Choice } from "../../model/form.ts";

const CODES: ReadonlySet<string> = new Set(Intl.supportedValuesOf("currency"));
const NAMES = LANGUAGES.map(({ tag }) => new Intl.DisplayNames(tag, { type: "currency" }));

export function areCurrencies(choices: readonly Choice[]): boolean {
  return choices.length > 0 && choices.every(({ value }) => CODES.has(String(value).toUpperCase()));
}

/** "British Pound", "Pound" and 英镑 for GBP. */
export function currencyNames(code: string): string[] {
  const names = NAMES.flatMap((each) => each.of(code) ?? []);
  return [...names, ...names.map((name) => name.replace(/.* /, "")), ...(CURRENCY_NAMES[code.toUpperCase()] ?? [])];
}

export function currencySign(currency: string): string | undefined {
  const format = new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" });
  return format.formatToParts(1).find(({ type }) => type === "currency")?.value;
}

/** What a sign stands for where nothing else is said. Some small dollars and pounds have no cents, and ¥ is two currencies. */
export function currenciesSigned(sign: string): string[] {
  return ["USD", "EUR", "GBP", "INR", "JPY", "CNY", "KRW"].filter(
    (code) => currencySign(code) === sign.normalize("NFKC"),
  );
}

/** How many places its smallest unit lies behind the point. */
export function decimalsOf(currency: string): number | undefined {
  return new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions().maximumFractionDigits;
}

let byName: Map<string, string[]> | undefined;

/** The currencies that a word may stand for. */
export function currenciesNamed(written: string): string[] {
  if (!byName) {
    byName = new Map();
    // Codes that start with an X are metals and units of account, and a name with brackets is one of the past.
    for (const code of [...CODES].filter((code) => !code.startsWith("X") && !NAMES[0]?.of(code)?.includes("("))) {
      for (const name of new Set([code, ...currencyNames(code)].map((each) => stem(each.toLowerCase())))) {
        byName.set(name, [...(byName.get(name) ?? []), code]);
      }
    }
  }
  return byName.get(stem(written.toLowerCase())) ?? [];
}
