import { isInteger, parse, stringify } from "lossless-json";
import type { Json } from "./json.ts";

// A whole number that is too long for a double, such as a 64-bit id, is its digits as text everywhere inside. So the
// stores and templates keep it exact. It is a number again where a schema says so, as it leaves (`withIntegers`).

export function isLongInteger(value: unknown): value is string {
  return typeof value === "string" && /^-?[1-9]\d{15,308}$/.test(value) && !Number.isSafeInteger(Number(value));
}

export function fromBigInt(value: bigint): number | string {
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

/** `JSON.parse` for what comes from outside, which may hold long integers. */
export function parseExactJson(text: string): Json {
  // The platform's own parser is several times faster.
  if (!/(?<![\d".])\d{16}/.test(text)) return JSON.parse(text);
  const parseNumber = (digits: string) =>
    isInteger(digits) && !Number.isSafeInteger(Number(digits)) ? digits : Number(digits);
  return parse(text, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue }) as Json;
}

/** The same, but undefined unless the text is JSON. */
export function parseJson(text: string): Json | undefined {
  try {
    return parseExactJson(text);
  } catch {
    return undefined;
  }
}

/** `JSON.stringify`, which also writes a BigInt. */
export function stringifyExactJson(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return stringify(value) ?? "null";
  }
}
