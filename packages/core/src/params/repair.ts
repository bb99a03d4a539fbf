import { DateTime } from "luxon";
import { isJsonObject, type Json, nestsDeeperThan } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { isLongInteger, parseJson } from "../base/parse-json.ts";
import { GRAMMAR } from "../language/grammar.ts";
import { findNumbers } from "../language/numbers.ts";
import { BOOLEANS } from "../language/vocabulary.ts";
import { blank, type Span, words } from "../language/words.ts";
import type { Situation } from "../model/form.ts";
import { typesOf } from "../model/skill/plain-schema.ts";
import { type Field, fieldOf, isAbout } from "./field.ts";
import type { Meaning } from "./meaning.ts";
import { between, ISO_DAY, todayOf } from "./values/calendar.ts";
import { choiceValue } from "./values/choices.ts";
import { longIntegerValue } from "./values/integers.ts";
import { languageCode } from "./values/languages.ts";
import { lengthIn } from "./values/lengths.ts";
import { findMoments } from "./values/moments.ts";
import { dateValue, timeValue } from "./values/temporal.ts";

/** No date, time or number is written at greater length. */
const LONGEST_VALUE = 200;

/** A value as its parameter wants it, where the meaning is certain. Anything else is left for validation to refuse. */
export function repair(field: Field, given: Json, situation: Situation): Meaning {
  if (!field.list) return repairOne(field, given, situation);
  const items: Json[] = [];
  for (const item of itemsOf(field, given)) {
    const reading = repairOne(field, item, situation);
    if (!("value" in reading)) return reading;
    items.push(reading.value);
  }
  return { value: items };
}

function itemsOf(field: Field, given: Json): Json[] {
  if (typeof given !== "string") return [given].flat();
  const parsed = fromJson(given);
  if (typeof parsed === "object") return [parsed].flat();
  // The commas of a sentence part no items.
  if (field.choices.some(({ label }) => label === given) || (field.kind === "text" && isAbout(field, "prose")))
    return [given];
  return given
    .split(/[,，、]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

function repairOne(field: Field, given: Json, situation: Situation): Meaning {
  const types = typesOf(field.schema);
  if (field.kind === "choice") return given === null ? { value: given } : choiceValue(field, given);
  if (field.kind === "object") return repairObject(field, fromJson(given), situation);
  if (typeof given === "object") return { value: given };

  const mayBeAnything = types.length === 0 && field.kind === "text";
  if (mayBeAnything || (types.length > 1 && types.includes(typeof given) && !types.includes("null")))
    return { value: given };
  if (field.kind === "text") return { value: languageCode(field, String(given)) ?? asText(given) };
  const text = String(given).trim();
  if (text.length > LONGEST_VALUE) return { value: given };
  if (field.kind === "boolean") return { value: truthOf(text.toLowerCase()) ?? given };
  if (field.kind === "number") {
    if (typeof given !== "string") return { value: given };
    if (isLongInteger(text)) return longIntegerValue(field, text);
    return { value: numberIn(text, situation) ?? lengthIn(field, text, situation.locale) ?? given };
  }
  if (field.kind === "shaped") return { value: typeof given === "string" ? shaped(field, given) : asText(given) };
  return isWellFormed(field, text) ? { value: text } : (momentIn(field, text, situation) ?? { value: given });
}

function repairObject({ schema }: Field, given: Json, situation: Situation): Meaning {
  if (!isJsonObject(given)) return { value: given };
  const declared = new Map(Object.entries(schema.properties ?? {}));
  const entries: [string, Json][] = [];
  for (const [name, value] of Object.entries(given)) {
    const inner = declared.get(name);
    const reading = inner && value !== null ? repair(fieldOf(name, inner), value, situation) : { value };
    if (!("value" in reading)) return reading;
    entries.push([name, reading.value]);
  }
  return { value: Object.fromEntries(entries) };
}

/** The object or list that a text spells. Anything else stays as it is. */
export function fromJson(given: Json): Json {
  const parsed = typeof given === "string" && /^\s*[[{]/.test(given) ? parseJson(given) : undefined;
  return parsed === undefined || nestsDeeperThan(parsed, LIMITS.jsonDepth) ? given : parsed;
}

/** A number too long to be exact has lost digits already, and is not passed on as an id. */
function asText(given: string | number | boolean): Json {
  return typeof given === "number" && Math.abs(given) > Number.MAX_SAFE_INTEGER ? given : String(given);
}

function shaped({ pattern }: Field, given: string): string {
  const text = given.trim();
  if (!pattern) return text;
  return [given, text, text.toUpperCase(), text.toLowerCase()].find((variant) => pattern.test(variant)) ?? given;
}

function truthOf(word: string): boolean | undefined {
  return BOOLEANS.yes.has(word) || (BOOLEANS.no.has(word) ? false : undefined);
}

function numberIn(text: string, { locale }: Situation): number | undefined {
  const [found] = findNumbers(text, locale);
  const isAlone = found && /^[\s\p{Sc}+]*$/u.test(text.slice(0, found.start) + text.slice(found.end));
  return isAlone ? found.value : undefined;
}

function isWellFormed({ kind, pattern }: Field, text: string): boolean {
  if (kind === "time") return pattern?.test(text) ?? /^\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/.test(text);
  const shape = kind === "date" ? ISO_DAY : /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/;
  return shape.test(text) && DateTime.fromISO(text, { zone: "utc" }).isValid;
}

function momentIn(field: Field, text: string, situation: Situation): Meaning | undefined {
  const { dates, times } = findMoments(text, situation);
  const [date] = dates;
  const [time] = times;
  const covers = (...spans: (Span | undefined)[]) =>
    words(
      blank(
        text,
        spans.flatMap((span) => span ?? []),
      ),
    ).every((word) => GRAMMAR.withinMoment.test(`${word} `));

  if (field.kind === "time") return time && covers(time) ? timeValue(field, time, situation) : undefined;
  if (!(date ?? time?.instant) || !covers(date, time)) return undefined;
  const from = todayOf(situation);
  // The day of a timestamp is the one written in it, whatever day it then is for the caller.
  const written =
    field.kind === "date" && /^\d{4}-\d\d-\d\dT/.test(text) && DateTime.fromISO(text.slice(0, 10), { zone: "utc" });
  const days = written ? between(written) : (date?.when({ from, prefer: field.prefer ?? "future" }) ?? between(from));
  return dateValue(field, days, time, situation);
}
