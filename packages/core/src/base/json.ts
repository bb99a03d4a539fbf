import { hash, randomBytes, randomInt } from "node:crypto";
import stableStringify from "fast-json-stable-stringify";

export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether arrays and objects nest more than `depth` deep. Safe on input of any depth. */
export function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => nestsDeeperThan(child, depth - 1));
}

/** Code that copies such a key changes an object's prototype, and zod drops it unsaid. Check the depth first. */
export function hasProtoKey(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Object.hasOwn(value, "__proto__") || Object.values(value).some(hasProtoKey);
}

/** A URL-safe, 96-bit name for a value, whatever the order of its keys. */
export function digest(value: unknown): string {
  return hash("sha256", stableStringify(value), "base64url").slice(0, 16);
}

/** A URL-safe, 96-bit random id. */
export function randomId(): string {
  return randomBytes(12).toString("base64url");
}

/** Without the letters and digits that are mistaken for each other. */
const CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

/** A random id for a person to type. */
export function randomCode(): string {
  return Array.from({ length: 10 }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
}

/** Each text and number in a value, as text. */
export function leavesOf(value: Json): string[] {
  if (value === null || typeof value === "boolean") return [];
  return typeof value === "object" ? Object.values(value).flatMap(leavesOf) : [String(value)];
}

/** A number is a place in a list. */
export type JsonPath = readonly (string | number)[];

export function valueAt(value: Json | undefined, path: JsonPath): Json | undefined {
  return path.reduce<Json | undefined>(
    (node, step) => (typeof node === "object" && node && Object.hasOwn(node, step) ? Object(node)[step] : undefined),
    value,
  );
}

/** A copy with `value` at `path`. Undefined removes what is there, and each object or list that this leaves empty. */
export function withValueAt(whole: Json | undefined, [step, ...rest]: JsonPath, value: Json | undefined): Json {
  if (step === undefined) return value ?? null;
  const inner = rest.length > 0 ? withValueAt(valueAt(whole, [step]), rest, value) : value;
  const isGone = inner === undefined || (value === undefined && Object.keys(Object(inner)).length === 0);
  if (typeof step === "number")
    return (Array.isArray(whole) ? whole : []).toSpliced(step, 1, ...(isGone ? [] : [inner]));
  const { [step]: _, ...others } = isJsonObject(whole) ? whole : {};
  return isGone ? others : { ...(isJsonObject(whole) && whole), [step]: inner };
}
