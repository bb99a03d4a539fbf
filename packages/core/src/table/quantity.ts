import { Decimal } from "decimal.js";
import type { Json } from "../base/json.ts";

/** An exact number, and its currency or unit, which is empty if it has none. */
export interface Quantity {
  amount: Decimal;
  unit: string;
}

/** The default of 20 digits would round a sum of 64-bit integers. */
const Exact = Decimal.clone({ precision: 40 });

const CURRENCIES: ReadonlySet<string> = new Set(Intl.supportedValuesOf("currency"));

const WRITTEN =
  /^(?<minus>[-−(]?)(?<lead>[A-Z]{0,2}\p{Sc}|[A-Z]{3}(?!-))?\s?(?<sign>[-−]?)(?<digits>\d(?:[\d.,]|['’\s](?=\d{3}))*)\s?(?<tail>[\p{Sc}\p{L}%]{1,10})?\)?$/u;
const POINT = { shape: /^(?:\d+|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d+)?$/, group: ",", mark: "." };
const COMMA = { shape: /^(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?$/, group: ".", mark: "," };

/** A double holds 15 digits exactly. What lies beyond is the noise of the skill's own arithmetic. */
export function exact(value: number): Decimal {
  return Number.isInteger(value) ? new Exact(value) : new Exact(value).toSignificantDigits(15);
}

/**
 * A column's cells as numbers, be they written `1234.5`, "$1,234.50" or "1.234,50 €". A cell without digits, such as
 * "n/a", has none. Undefined unless every other cell is a number, and they agree on the decimal mark.
 */
export function quantitiesOf(cells: readonly Json[]): (Quantity | undefined)[] | undefined {
  const written = cells.map((cell) => (typeof cell === "string" && /\d/.test(cell) ? partsOf(cell) : undefined));
  if (written.includes(null) || cells.some((cell) => typeof cell === "boolean" || Array.isArray(cell)))
    return undefined;
  const texts = written.filter((parts) => !!parts);
  const [style, other] = [POINT, COMMA].filter(({ shape }) => texts.every(({ digits }) => shape.test(digits)));
  // "1.250 €" is a thousand times more in Berlin than in Dublin.
  if (!style || (other && texts.some(({ digits, unit }) => digits.includes(".") && isCurrency(unit)))) return undefined;

  const quantities = cells.map((cell, row) => {
    if (typeof cell === "number") return { amount: exact(cell), unit: "" };
    const parts = written[row];
    if (!parts) return undefined;
    const digits = parts.digits.replaceAll(style.group, "").replace(style.mark, ".");
    return { amount: new Exact(parts.isNegative ? `-${digits}` : digits), unit: parts.unit };
  });
  return quantities.some(Boolean) ? quantities : undefined;
}

function partsOf(cell: string): { digits: string; unit: string; isNegative: boolean } | null {
  const { minus, lead, sign, digits, tail } = WRITTEN.exec(cell.trim().slice(0, 60))?.groups ?? {};
  // A leading zero marks a code, such as a postcode.
  if (!digits || /^0\d/.test(digits) || (lead && !isCurrency(lead))) return null;
  // In "$5 CAD" the code says which dollar. In "$5k" the letter changes the amount.
  if (lead && tail && !isCurrency(tail)) return null;
  return { digits: digits.replace(/['’\s]/g, ""), unit: tail ?? lead ?? "", isNegative: Boolean(minus || sign) };
}

export function isCurrencyCode(text: string): boolean {
  return CURRENCIES.has(text);
}

export function isCurrency(unit: string): boolean {
  return isCurrencyCode(unit) || /\p{Sc}/u.test(unit);
}

/** Whether amounts in these can be compared: "$" may be USD, and a bare number may be anything. */
export function unitsAgree(a: string, b: string): boolean {
  return !a || !b || a.toLowerCase() === b.toLowerCase() || signOf(a) === b || signOf(b) === a;
}

function signOf(currency: string): string | undefined {
  if (!isCurrencyCode(currency)) return undefined;
  const format = new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" });
  return format.formatToParts(1).find(({ type }) => type === "currency")?.value;
}
