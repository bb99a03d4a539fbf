import type { Json, JsonObject } from "../base/json.ts";
import { isJsonObject, leavesOf } from "../base/json.ts";
import type { Envelope } from "./envelope.ts";
import type { Skill } from "./skill/manifest.ts";
import { parameterNamed } from "./skill/parameters.ts";
import type { Schema } from "./skill/schema.ts";

export const MASK = "••••";

/** A shorter secret is masked only where it stands alone, or it would be cut out of every word and figure. */
const SHORTEST_EMBEDDED = 3;

/** How long a secret must be to be recognised in another spelling. A longer one is prose, which isn't respelt. */
const RESPELT = { shortest: 6, longest: 100 };
const SEPARATORS = /[\s,.-]+/g;

const jsonEscaped = (text: string) => JSON.stringify(text).slice(1, -1);

/** As Python writes bytes, and text in `ascii()`. */
const hexEscaped = (text: string) => text.replace(/[\x80-\xff]/g, (unit) => `\\x${unit.charCodeAt(0).toString(16)}`);

/** How programs write a value into an error, a log line or an address. */
const ENCODINGS: ((text: string) => string)[] = [
  jsonEscaped,
  (text) => jsonEscaped(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  (text) => jsonEscaped(text).replaceAll('\\"', '"'),
  (text) => jsonEscaped(text).replaceAll('\\"', '"').replaceAll("'", "\\'"),
  hexEscaped,
  (text) => hexEscaped(Buffer.from(text).toString("latin1")),
  (text) => encodeURIComponent(Buffer.from(text).toString()),
  (text) => String(new URLSearchParams({ "": text })).slice(1),
];

/** Whether the schema, or any part of it, is `x-sensitive`. */
export function isSensitive(schema: Schema | undefined): boolean {
  if (typeof schema !== "object" || schema === null) return false;
  return schema["x-sensitive"] === true || Object.values(schema).some(isSensitive);
}

/** Whether what a skill is given or gives back must be kept from those who read traces and reports. */
export function isSecret(skill: Skill): boolean {
  return skill.private || isSensitive(skill.input) || isSensitive(skill.output);
}

/** The text of each part of a value that its schema marks. Under a mark that can't be placed, all of it counts. */
export function sensitiveValues(schema: Schema | undefined, value: Json): string[] {
  if (!schema || !isSensitive(schema)) return [];
  const { properties = {}, items, ...rest } = schema;
  if (isSensitive(rest) || typeof value !== "object" || value === null) return leavesOf(value);
  if (Array.isArray(value)) return value.flatMap((item) => sensitiveValues(items, item));
  return Object.entries(value).flatMap(([name, field]) =>
    sensitiveValues(properties[name] ?? parameterNamed(schema, name)?.schema, field),
  );
}

/** Masks the sensitive parameters, and the secrets wherever else they turn up. */
export function maskParams(input: Schema, params: JsonObject, secrets: Iterable<string> = []): JsonObject {
  const masked = maskValue(params, [...secrets, ...sensitiveValues(input, params)]);
  const marked = Object.keys(params).filter((name) =>
    isSensitive(input.properties?.[name] ?? parameterNamed(input, name)?.schema),
  );
  return { ...masked, ...Object.fromEntries(marked.map((name) => [name, MASK])) };
}

/** For a program's own words, such as an error, where "de12 3456" may have become "DE123456" and 50000 "50,000". */
export function maskText(text: string, secrets: Iterable<string>): string {
  const known = [...secrets];
  const fold = (written: string) => written.replace(SEPARATORS, "").toLowerCase();
  const masked = maskValue(text, known);
  const folded = fold(masked);
  const respelt = known
    .map(fold)
    .filter((each) => each.length >= RESPELT.shortest && each.length <= RESPELT.longest && folded.includes(each))
    .sort((a, b) => b.length - a.length)
    .map((each) => [...each].map(literally).join(`(?:${SEPARATORS.source})?`));
  return respelt.length > 0 ? masked.replace(new RegExp(respelt.join("|"), "gi"), MASK) : masked;
}

export function maskValue<T extends Json>(value: T, secrets: Iterable<string>): T {
  return masker(secrets)(value);
}

/** Gives a function that copies a value, in the same shape but for a secret number, which becomes the mask. */
export function masker(secrets: Iterable<string>): <T extends Json>(value: T) => T {
  const known = new Set(secrets);
  known.delete("");
  if (known.size === 0) return (value) => value;
  let hide: ((text: string) => string) | undefined;
  const mask = (node: Json): Json => {
    if (typeof node === "string") {
      hide ??= hiderOf([...known]);
      return hide(node);
    }
    if (typeof node === "number") return known.has(String(node)) ? MASK : node;
    if (Array.isArray(node)) return node.map(mask);
    return isJsonObject(node) ? Object.fromEntries(Object.entries(node).map(([key, each]) => [key, mask(each)])) : node;
  };
  return (value) => mask(value) as typeof value;
}

export function isMasked(value: Json): boolean {
  if (typeof value === "string") return value.includes(MASK);
  return typeof value === "object" && value !== null && Object.values(value).some(isMasked);
}

/** What a store may keep of an envelope once its call has ended. */
export function maskEnvelope<T extends Envelope>(
  envelope: T,
  { input = {}, output: schema }: Partial<Pick<Skill, "input" | "output">>,
  secrets: readonly string[],
): T {
  const output = envelope.status === "ok" && { output: maskValue(maskMarked(schema, envelope.output), secrets) };
  return { ...envelope, params: maskParams(input, envelope.params, secrets), ...output };
}

/** Whether a store would keep less of this output than its caller is shown. */
export function hasSensitiveOutput(envelope: Envelope, skill: Partial<Skill>, secrets: readonly string[]): boolean {
  const kept = maskEnvelope(envelope, skill, secrets);
  if (envelope.status !== "ok" || kept.status !== "ok" || kept.output === envelope.output) return false;
  return JSON.stringify(kept.output) !== JSON.stringify(envelope.output);
}

/** Masks each marked part whole, since a yes or no, or an object's keys, can't be searched for as a text can. */
function maskMarked(schema: Schema | undefined, value: Json): Json {
  if (!schema || !isSensitive(schema) || value === null) return value;
  const { properties = {}, items, ...rest } = schema;
  if (isSensitive(rest) || typeof value !== "object") return MASK;
  if (Array.isArray(value)) return value.map((item) => maskMarked(items, item));
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, maskMarked(properties[name], field)]));
}

/**
 * Masks each secret as it is, and as it is once or twice encoded. The longest goes first, so that none is half masked.
 * Secrets are looked up by how they begin: one pattern of thousands of them would try each at every character.
 */
function hiderOf(secrets: string[]): (text: string) => string {
  const spellings = new Set(secrets);
  for (let round = 0, latest = secrets; round < 2; round++) {
    const encoded = latest
      .filter((text) => !/^[\w.-]*$/.test(text))
      .flatMap((text) => ENCODINGS.map((each) => each(text)));
    latest = encoded.filter((text) => !spellings.has(text) && spellings.add(text));
  }
  const lengths = new Map<number, number[]>();
  for (const spelling of spellings) {
    const { length } = spelling;
    const opening = openingAt(spelling, 0);
    const known = lengths.get(opening) ?? [];
    if (length >= SHORTEST_EMBEDDED && !known.includes(length))
      lengths.set(
        opening,
        [...known, length].sort((a, b) => b - a),
      );
  }
  const short = [...new Set([...spellings].map(({ length }) => length))]
    .filter((length) => length < SHORTEST_EMBEDDED)
    .sort()
    .reverse();
  const isSecretAt = (text: string, at: number, length: number) =>
    at + length <= text.length &&
    spellings.has(text.slice(at, at + length)) &&
    (length >= SHORTEST_EMBEDDED || !/\w/.test(text.charAt(at - 1) + text.charAt(at + length)));

  return (text) => {
    let [hidden, from] = ["", 0];
    for (let at = 0; at < text.length; at++) {
      const fits = (length: number) => isSecretAt(text, at, length);
      const length = lengths.get(openingAt(text, at))?.find(fits) ?? short.find(fits);
      if (!length) continue;
      hidden += text.slice(from, at) + MASK;
      from = at + length;
      at = from - 1;
    }
    return hidden + text.slice(from);
  };
}

/** A small number for the `SHORTEST_EMBEDDED` characters that begin here. */
function openingAt(text: string, at: number): number {
  return (text.charCodeAt(at) << 14) ^ (text.charCodeAt(at + 1) << 7) ^ text.charCodeAt(at + 2);
}

function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
