import { GRAMMAR } from "../../language/grammar.ts";
import { findNumbers } from "../../language/numbers.ts";
import type { TimeUnit } from "../../language/quantity-words.ts";
import { TOPICS } from "../../language/vocabulary.ts";
import { after, before, blank, type Span, spanOf, words } from "../../language/words.ts";
import { spaced } from "../../model/skill/label.ts";
import type { Field } from "../field.ts";
import type { MarkedMessage } from "../message.ts";
import { TIME_UNIT, timeUnitOf } from "../values/units.ts";
import { assign } from "./assign.ts";

const DAY = 86_400;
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
  /** In days or weeks. A day's work is not 24 hours, so the two kinds are never converted into each other. */
  isLong: boolean;
}

/** A length of time, in the unit that a parameter is named for: "an hour and a half" is 90 `duration_minutes`. */
export function readDurations(message: MarkedMessage): void {
  const timed = message.open("number").flatMap((field) => {
    const seconds = unitOf(field);
    return seconds ? { field, seconds, isLong: seconds >= DAY } : [];
  });
  // With both `hours` and `minutes`, each takes its own number.
  const fields = timed.filter((one) =>
    timed.every((other) => other.isLong !== one.isLong || other.seconds === one.seconds),
  );
  if (fields.length === 0) return;
  const mentions = findDurations(message.rest(), message.context.locale).map((duration) => ({
    ...duration,
    offers: fields
      .filter(({ isLong }) => isLong === duration.isLong)
      .map(({ field, seconds }) => ({
        field,
        read: () => ({ value: Number((duration.seconds / seconds).toPrecision(12)) }),
      })),
  }));
  assign(message, mentions);
}

/** The length of "from 2 to 4pm", where a skill takes a start and a duration. False if it takes no duration. */
export function giveLength(message: MarkedMessage, minutes: number, span: Span): boolean {
  for (const field of message.open("number")) {
    const unit = unitOf(field);
    if (!unit || unit >= DAY) continue;
    message.give(field, { value: (minutes * 60) / unit }, span);
    return true;
  }
  return false;
}

/** The "for two weeks" that a range may be given by. */
export function findDays(message: MarkedMessage, dates: readonly Span[]): (Span & { days: number }) | undefined {
  if (message.fields.some((field) => field.kind === "number" && (unitOf(field) ?? 0) >= DAY)) return undefined;
  const text = blank(message.rest(), dates);
  const found = findDurations(text, message.context.locale).find(
    ({ seconds, isLong }) => isLong && seconds % DAY === 0,
  );
  return found && found.seconds > 0 ? { ...found, days: found.seconds / DAY } : undefined;
}

function secondsIn(written: string | undefined): number | undefined {
  const unit = timeUnitOf(written);
  return unit && SECONDS[unit];
}

/** The unit ends a name, or stands in the description with no count. `day` and `price_per_hour` hold no length of time. */
function unitOf({ key, schema }: Field): number | undefined {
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
