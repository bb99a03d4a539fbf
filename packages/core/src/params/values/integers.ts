import { isLongInteger } from "../../base/parse-json.ts";
import type { FoundNumber } from "../../language/quantity-words.ts";
import { spanOf } from "../../language/words.ts";
import { typesOf } from "../../model/skill/plain-schema.ts";
import type { Field } from "../field.ts";
import type { Meaning } from "../meaning.ts";

const LONG = /(?<![\w.,:/-])-?\d{16,20}(?!\w|[.,:/-]\d)/g;
const BOUNDS = { least: -(2n ** 63n), int64: 2n ** 63n - 1n, any: 2n ** 64n - 1n };

/** Their `value` is rounded, and serves only to weigh them. */
export function findLongIntegers(text: string): FoundNumber[] {
  return [...text.matchAll(LONG)].flatMap((match) =>
    isLongInteger(match[0]) ? { ...spanOf(match), value: Number(match[0]) } : [],
  );
}

/** An `integer` takes up to 64 bits. A `number` is a double, and takes no digit that it would lose. */
export function longIntegerValue({ schema }: Field, digits: string): Meaning {
  if (!typesOf(schema).includes("integer")) {
    const isKept = String(Number(digits)) === digits || BigInt(Number(digits)) === BigInt(digits);
    return isKept ? { value: Number(digits) } : { kind: "invalid", rule: "has too many digits" };
  }
  const [value, most] = [BigInt(digits), schema.format === "int64" ? BOUNDS.int64 : BOUNDS.any];
  if (value > most)
    return { kind: "invalid", rule: `must be at most ${most}`, keyword: "maximum", limit: String(most) };
  const least = String(BOUNDS.least);
  return value < BOUNDS.least
    ? { kind: "invalid", rule: `must be at least ${least}`, keyword: "minimum", limit: least }
    : { value: digits };
}
