import { DateTime } from "luxon";
import { GRAMMAR } from "../../language/grammar.ts";
import { LANGUAGES } from "../../language/languages.ts";
import { before, overlaps, type Span, spanOf, stem, words } from "../../language/words.ts";
import { type Field, isAbout, rangesOf } from "../field.ts";
import type { Meaning } from "../meaning.ts";
import type { MarkedMessage } from "../message.ts";
import { between, type FoundDate, todayOf, whole } from "../values/calendar.ts";
import type { FoundTime } from "../values/clock.ts";
import { partOfDay, timeOf } from "../values/clock.ts";
import { findDurations } from "../values/lengths.ts";
import { timeValue } from "../values/temporal.ts";
import { timeUnitOf } from "../values/units.ts";
import { assign } from "./assign.ts";
import { boundBefore, opensTitle } from "./cues.ts";
import { giveLength } from "./durations.ts";
import type { Mention, Offer } from "./mention.ts";
import { knownDay, type Moment, momentsIn, readMoment } from "./moment.ts";
import { fillRange } from "./ranges.ts";

/** Dates, ranges of dates, and times of day. */
export function readMoments(message: MarkedMessage): void {
  const dated = message.open("date", "date-time");
  const timed = message.open("time");
  if (dated.length + timed.length === 0) return;
  const found = momentsIn(message);
  const dates =
    adjacent(message, dated) ??
    sameDay(message, dated, found.dates) ??
    found.dates.filter((date) => !isCount(message, date) && !opensTitle(message, date));
  const said = found.times.length + dates.length > 0 ? found.times : bareHour(message, timed);
  const times = withoutEnd(message, said);

  const stamped = dated.find(({ kind }) => kind === "date-time");
  const moments = stamped ? withTimes(message, stamped, dates, times) : dates;
  for (const range of rangesOf(dated).slice(0, 1)) fillRange(message, range, moments);

  const open = message.open("date", "date-time");
  const dateMentions = moments
    .filter((moment) => message.isFree(moment))
    .map((moment) => mentionOf(message, moment, open, (field) => readMoment(message, field, moment)));
  assign(message, dateMentions);

  const timeOfDay = (time: FoundTime) => (field: Field) =>
    timeValue(field, nearKnown(message, field, time), message.context);
  assign(
    message,
    times.map((time) => mentionOf(message, time, timed, timeOfDay(time))),
  );

  // A date holds no "afternoon".
  const halves = times.length > 0 || stamped ? [] : dates.flatMap((date) => message.wordsIn(date));
  for (const word of halves) if (["morning", "afternoon"].includes(partOfDay(word.word) ?? "")) message.leaveOut(word);
}

/** "Before Friday" is not Friday. It is asked about where a value is needed, and else left out. */
function mentionOf(
  message: MarkedMessage,
  span: Span,
  fields: readonly Field[],
  read: (field: Field) => Meaning,
): Mention {
  const bound = boundBefore(message.text, span);
  const offers = fields.flatMap((field): Offer | [] => {
    if (!bound || isAbout(field, bound.side)) return { field, read: () => read(field) };
    return message.needs(field) ? { field, read: () => ({ kind: "unclear" }) } : [];
  });
  const isExact = !bound || fields.some((field) => isAbout(field, bound.side));
  return { start: isExact ? span.start : bound.start, end: span.end, offers };
}

/** "And the week before?" counts from the dates that are known. */
function adjacent(message: MarkedMessage, fields: readonly Field[]): FoundDate[] | undefined {
  const match = GRAMMAR.adjacentPeriod.exec(message.text.length > 100 ? "" : message.rest());
  if (!match) return undefined;
  const unit = timeUnitOf(match.groups?.unit) ?? "day";
  const step = match.groups?.back ? -1 : 1;
  const known = fields.flatMap((field) => knownDay(message, field) ?? []).at(step < 0 ? 0 : -1);
  if (!known) return undefined;
  const day = known.plus({ [unit]: step });
  // A single date keeps its place in the week or month.
  return [{ ...spanOf(match), when: () => (rangesOf(fields).length > 0 ? whole(unit, day) : between(day)) }];
}

/** "The same day", as the answer to a question for a range's end. */
function sameDay(message: MarkedMessage, fields: readonly Field[], others: FoundDate[]): FoundDate[] | undefined {
  const range = rangesOf(fields).find(({ end }) => message.isAsked(end));
  const start = range && others.length === 0 && knownDay(message, range.start);
  const match = start && GRAMMAR.sameDay.exec(message.rest());
  return match ? [{ ...spanOf(match), when: () => between(start) }] : undefined;
}

/** With no parameter for the end of "from 2 to 4pm", it gives the duration. */
function withoutEnd(message: MarkedMessage, times: FoundTime[]): FoundTime[] {
  const [first, last] = times;
  if (!first || !last || times.length > 2 || message.open("time", "date-time").length > 1) return times;
  const isRange =
    GRAMMAR.through.test(message.text.slice(first.end, last.start)) &&
    !GRAMMAR.amendment.test(before(message.text, first));
  const [end, ...others] = last.minutes;
  if (!isRange || end === undefined || others.length > 0) return times;
  const start = first.minutes.findLast((minutes) => minutes < end);
  if (start === undefined || !giveLength(message, end - start, last)) return times;
  return [{ ...first, end: last.end, minutes: [start] }];
}

/** "The next 3 days" is a number where there is a parameter such as `days`, and the "1/2" of "1/2 an hour" is no date. */
function isCount(message: MarkedMessage, date: Span): boolean {
  const said = message.said(date);
  if (/^\d\/\d$/.test(said))
    return findDurations(message.rest(), message.context.locale).some((each) => overlaps(each, date));
  const [shift = "", , unit = ""] = words(said);
  const isShifted = LANGUAGES.some(({ calendar }) => calendar.stepsOf(shift) !== 0);
  return isShifted && message.open("number").some(({ names }) => names.includes(stem(unit)));
}

/** A lone number is an hour, as the answer to a question about a time or as a correction of one. */
function bareHour(message: MarkedMessage, fields: readonly Field[]): FoundTime[] {
  const isDue = (field: Field) =>
    message.isAsked(field) || (message.isCorrection && message.known(field) !== undefined);
  const match = /(?<=^|[ ,])\d{1,2}(?=[.!?]?\s*$)/.exec(message.rest());
  if (
    !match ||
    message.wordsBefore(spanOf(match))[0]?.isName ||
    !fields.some(isDue) ||
    message.open("number").some(isDue)
  )
    return [];
  return [{ ...spanOf(match), ...timeOf({ hour: match[0] }, undefined) }];
}

/** "Make it 8" keeps to the half of the day that was already chosen. */
function nearKnown(message: MarkedMessage, field: Field, time: FoundTime): FoundTime {
  const known = message.known(field);
  if (typeof known !== "string" || time.minutes.length < 2) return time;
  const distance = (minutes: number) => Math.abs(minutes - Number.parseInt(known, 10) * 60);
  return { ...time, minutes: time.minutes.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1) };
}

/** Puts each time with its date. One that has none falls on the day said before it, the known day, or the next to come. */
function withTimes(message: MarkedMessage, field: Field, dates: FoundDate[], times: FoundTime[]): Moment[] {
  const isPair = dates.length === 1 && times.length === 1;
  const parts = [
    ...dates.map((date) => ({ span: date, date, time: undefined })),
    ...times.map((time) => ({ span: time, date: undefined, time })),
  ];
  const joined: { start: number; end: number; date: FoundDate | undefined; time: FoundTime | undefined }[] = [];
  for (const { span, date, time } of parts.sort((a, b) => a.span.start - b.span.start)) {
    const last = joined.at(-1);
    const isBeside = last && (isPair || GRAMMAR.withinMoment.test(message.text.slice(last.end, span.start)));
    if (isBeside && !(date ? last.date : last.time)) Object.assign(last, date ? { date } : { time }, { end: span.end });
    else joined.push({ start: span.start, end: span.end, date, time });
  }
  return joined.map(({ start, end, date, time }, index) => {
    const beside = date ?? joined[index - 1]?.date ?? joined[index + 1]?.date;
    if (beside) return { start, end, time, when: beside.when };
    return {
      start,
      end,
      time: time && { ...time, isPastMidnight: false },
      when: impliedDay(message, field, time?.minutes ?? []),
    };
  });
}

function impliedDay(message: MarkedMessage, field: Field, minutes: number[]): Moment["when"] {
  return ({ prefer }) => {
    const { now, timezone } = message.context;
    const known = knownDay(message, field);
    if (known) return between(known);
    const clock = DateTime.fromMillis(now, { zone: timezone });
    const hasPassed = minutes.every((minute) => minute < clock.hour * 60 + clock.minute);
    const days = prefer === "past" ? Number(hasPassed) - 1 : Number(hasPassed);
    return between(todayOf(message.context).plus({ days }));
  };
}
