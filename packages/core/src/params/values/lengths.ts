import { GRAMMAR } from "../../language/grammar.ts";
import { findNumbers } from "../../language/numbers.ts";
import type { TimeUnit } from "../../language/quantity-words.ts";
import { TOPICS } from "../../language/vocabulary.ts";
import { after, before, type Span, spanOf, words } from "../../language/words.ts";
import { spaced } from "../../model/skill/label.ts";
import type { Field } from "../field.ts";
import { TIME_UNIT, timeUnitOf } from "./units.ts";

export const DAY = 86_400;
const SECONDS: Partial<Record<TimeUnit, number>> = {
  millisecond: 0.001,
  second: 1,
  minute: 60,
  hour: 3600,
  day: DAY,
  week: 7 * DAY,
};

interface Duration extends Span {
  seconds: number;
  /** In days or weeks. */
  isLong: boolean;
}

/** A day's work is not 24 hours, so days aren't turned into hours or minutes, nor the reverse. Nobody works by the second. */
export function inUnit({ seconds, isLong }: Duration, unit: number): number | undefined {
  return isLong === unit >= DAY || unit <= 1 ? Number((seconds / unit).toPrecision(12)) : undefined;
}

/** A value that is nothing but a length of time, "2h", in its parameter's unit. */
export function lengthIn(field: Field, text: string, locale: string | undefined): number | undefined {
  const unit = unitOf(field);
  const [found] = unit ? findDurations(text, locale) : [];
  return unit && found && found.start <= 0 && found.end === text.length ? inUnit(found, unit) : undefined;
}

function secondsIn(written: string | undefined): number | undefined {
  const unit = timeUnitOf(written);
  return unit && SECONDS[unit];
}

/** The unit ends a name, or stands in the description with no count. `day` and `price_per_hour` hold no length of time. */
export function unitOf({ key, schema }: Field): number | undefined {
  const described = words(schema.description ?? "").filter((_, index, all) => !/\d/.test(all[index - 1] ?? ""));
  const [last = "", second] = words(spaced(key)).reverse();
  if (second !== undefined && GRAMMAR.rate.test(` ${second} ${last}`)) return undefined;
  const isLength = (word: string) => word.length > 1 && word !== timeUnitOf(word) && secondsIn(word);
  // "min" ends names such as `price_min` too.
  return secondsIn(
    [...(TOPICS.start.has(last) ? [] : [last]), ...described.filter((word) => !TOPICS.start.has(word))].find(isLength),
  );
}

export function findDurations(text: string, locale: string | undefined): Duration[] {
  const found: Duration[] = [];
  for (const match of text.matchAll(TIME_UNIT)) {
    const span = spanOf(match);
    const from = Math.max(0, span.start - 30, found.at(-1)?.end ?? 0);
    const count = countEnding(text.slice(from, span.start), locale);
    const unit = secondsIn(match[0]);
    // A single letter is a unit only right after its figures: "30m".
    if (!count || !unit || (/^[a-z]$/i.test(match[0]) && !/\d ?$/.test(before(text, span)))) continue;
    const [half = ""] = GRAMMAR.halfMore.exec(after(text, span)) ?? [];
    // "1h30"
    const [minutes = ""] = (unit === SECONDS.hour && /^\d\d\b/.exec(after(text, span))) || [];
    const seconds = (count.value + (half ? 0.5 : 0)) * unit + Number(minutes) * 60;
    const next = {
      start: from + count.start,
      end: span.end + half.length + minutes.length,
      seconds,
      isLong: unit >= DAY,
    };
    const last = found.at(-1);
    const link = text.slice(last?.end, next.start);
    // "1 hour and 30 minutes"
    const isJoined = link.trim() === "" || (GRAMMAR.listed.test(link) && !GRAMMAR.alternative.test(link));
    if (last?.isLong === next.isLong && isJoined)
      Object.assign(last, { end: next.end, seconds: last.seconds + seconds });
    else found.push(next);
  }
  return found;
}

/** The count at the end of the words that lead up to a unit. */
function countEnding(lead: string, locale: string | undefined): { start: number; value: number } | undefined {
  const counter = GRAMMAR.counter.exec(lead);
  const said = lead.slice(0, counter?.index);
  const number = findNumbers(said, locale).find(({ end }) => end === said.length);
  const { one, half } = counter?.groups ?? {};
  // Only a fraction goes with an article: "half an hour", but "$40 an hour".
  if (one && !(number && number.value < 1)) return { start: lead.length - one.trim().length - 1, value: 1 };
  return number && { start: number.start, value: number.value + (half ? 0.5 : 0) };
}
