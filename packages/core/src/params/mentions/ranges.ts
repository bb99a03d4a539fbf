import { DateTime } from "luxon";
import { GRAMMAR } from "../../language/grammar.ts";
import { after, before, overlaps, type Span } from "../../language/words.ts";
import type { Field, Range } from "../field.ts";
import type { Meaning } from "../meaning.ts";
import { oneOf } from "../meaning.ts";
import type { MarkedMessage } from "../message.ts";
import { between, type Days, isoOf, type Outlook, todayOf } from "../values/calendar.ts";
import { stretch } from "../values/moments.ts";
import { dateValue } from "../values/temporal.ts";
import { pull, surroundings } from "./cues.ts";
import { denialOf } from "./denials.ts";
import { findDays } from "./durations.ts";
import { knownDay, type Moment, outlookOf, readMoment } from "./moment.ts";

const BOUNDS = ["since", "after", "before", "until", "from"] as const;

/** Fills a range's ends from what speaks of the range as a whole. Other dates are left to be assigned one by one. */
export function fillRange(message: MarkedMessage, range: Range, moments: readonly Moment[]): void {
  const wanted = moments.filter((moment) => !denialOf(message, moment, range.start));
  const [first, last] = [wanted.at(-2), wanted.at(-1)];
  // In "from Monday for the next 6 days", the second date is a length.
  const isLength = first && last && overlaps(findDays(message, [first]) ?? first, last);
  if ((!first || isLength) && fillByLength(message, range, first ?? last)) {
    if (last) message.take(last);
    return;
  }
  if (!last) return;

  if (
    first &&
    (isStretch(message, first, last) || (wanted.length === 2 && areConsecutive(message, range, first, last)))
  ) {
    const days = stretch(first.when, last.when)(outlookOf(message, range.start));
    // If one end is in doubt, each is read by itself.
    for (const [field, moment] of [
      [range.start, first],
      [range.end, last],
    ] as const) {
      const reading =
        "value" in days ? dateValue(field, days, moment.time, message.context) : readMoment(message, field, moment);
      message.give(field, reading, moment);
    }
    message.take({ start: first.start, end: last.end });
  } else if (first && range.isPeriod && (isList(message, first, last) || isAside(message, range, first, last))) {
    // "Monday and Thursday" are two days, and a range would add those between them.
    const span = { start: wanted[0]?.start ?? 0, end: last.end };
    message.give(range.start, { kind: "unclear" }, span);
    message.take(span);
  } else if (range.isPeriod && isReturn(message, last)) {
    askLastDay(message, range, first, last);
  } else if (!first || GRAMMAR.retraction.test(message.text.slice(first.end, last.start))) {
    if (!fillFromOne(message, range, last)) return;
    // A day that is denied after the range is an exception to it, which stays to be named as left out.
    for (const moment of moments) if (moment.start <= last.start) message.take(moment);
  }
}

/** "Two weeks from 4 January" is a date, but "for two weeks from 4 January" is a period. Its days are the calendar's. */
function fillByLength(message: MarkedMessage, { start, end, isPeriod }: Range, moment: Moment | undefined): boolean {
  const length = isPeriod && start.kind === "date" && findDays(message, moment ? [moment] : []);
  if (!length) return false;
  const isFor =
    GRAMMAR.lasting.test(before(message.text, length)) || GRAMMAR.lastingAfter.test(after(message.text, length));
  const bound = moment && boundOf(message, moment);
  const isStart = moment && (bound === "from" || (!bound && isFor));
  const said = isStart ? moment.when(outlookOf(message, start)) : undefined;
  const day = said && "value" in said && said.value.first.equals(said.value.last) ? said.value.first : undefined;
  const known = !moment && (isFor || message.isAsked(end)) ? knownDay(message, start) : undefined;
  const first = day ?? known;
  if (!first) return false;

  const days = between(first, first.plus({ days: length.days - 1 }));
  for (const field of [start, end]) message.give(field, dateValue(field, days, undefined, message.context), length);
  for (const span of [length, moment ?? length]) message.take(span);
  return true;
}

function isStretch(message: MarkedMessage, first: Span, last: Span): boolean {
  const isBetween = GRAMMAR.between.test(before(message.text, first)) && isList(message, first, last);
  return isBetween || GRAMMAR.through.test(message.text.slice(first.end, last.start));
}

function isList(message: MarkedMessage, first: Span, last: Span): boolean {
  const link = message.text.slice(first.end, last.start);
  return GRAMMAR.listed.test(link) || /^\s*[,，+]\s*$/.test(link);
}

/** A whole range and then a day, as in "11 to 15 May, working the 13th" or "in May from the 3rd", aren't two ends. */
function isAside(message: MarkedMessage, range: Range, first: Moment, last: Moment): boolean {
  const spansDays = ({ when }: Moment) => {
    const days = when(outlookOf(message, range.start));
    return "value" in days && !days.value.first.equals(days.value.last);
  };
  if (!spansDays(first) || spansDays(last)) return false;
  if (GRAMMAR.retraction.test(message.text.slice(first.end, last.start))) return false;
  const isPlain = (moment: Moment) => !boundOf(message, moment) && isWholeRange(message, range, moment);
  return isPlain(first) && (isPlain(last) || boundOf(message, last) === "from");
}

/** "Thursday and Friday" leave no day out. */
function areConsecutive(message: MarkedMessage, { start }: Range, first: Moment, last: Moment): boolean {
  const earlier = first.when(outlookOf(message, start));
  if (
    !("value" in earlier) ||
    !isList(message, first, last) ||
    GRAMMAR.alternative.test(message.text.slice(first.end, last.start))
  )
    return false;
  const later = last.when({ from: earlier.value.first, prefer: "future" });
  return "value" in later && later.value.first.equals(earlier.value.last.plus({ days: 1 }));
}

function isReturn({ text }: MarkedMessage, moment: Span): boolean {
  return GRAMMAR.backOn.test(before(text, moment)) || GRAMMAR.backOnAfter.test(after(text, moment));
}

/** Who is "back on Monday" may be away on that day, or not. */
function askLastDay(message: MarkedMessage, { start, end }: Range, first: Moment | undefined, back: Moment): void {
  if (first) message.give(start, readMoment(message, start, first), first);
  const meaning = readMoment(message, end, back);
  const meant = "value" in meaning ? [meaning] : meaning.kind === "ambiguous" ? meaning.choices : [];
  const choices = meant
    .map(({ value }) => DateTime.fromISO(String(value), { zone: "utc" }))
    .flatMap((day) => [day.minus({ days: 1 }), day])
    .map((day) => ({ value: isoOf(day), label: isoOf(day) }));
  message.give(end, end.kind === "date" && choices.length > 0 ? oneOf(choices) : meaning, back);
  if (first) message.take(first);
  message.take(back);
}

function fillFromOne(message: MarkedMessage, range: Range, moment: Moment): boolean {
  const { start, end } = range;
  const bound = boundOf(message, moment);
  const outlook = outlookOf(message, start);
  const days = moment.when(bound === "since" ? { ...outlook, prefer: "past" } : outlook);
  const give = (field: Field, value: Meaning<Days>) =>
    message.give(field, dateValue(field, value, moment.time, message.context), moment);
  const mayBeFrom = GRAMMAR.mayBeFrom.test(before(message.text, moment));
  if (!("value" in days)) {
    // If only the start were asked about, the answer would join the end that it was meant to replace.
    const isForBoth = outlook.near !== undefined && !bound && !mayBeFrom && isWholeRange(message, range, moment);
    for (const field of isForBoth ? [start, end] : []) give(field, days);
    return isForBoth;
  }
  const { first, last } = days.value;
  const step = { days: moment.time ? 0 : 1 };
  const isFirstDay = bound === "from" || (mayBeFrom && opensPeriod(message, end, first, outlook));

  if (bound === "since") {
    give(start, days);
    message.give(end, dateValue(end, between(todayOf(message.context)), undefined, message.context), moment);
  } else if (bound === "after") {
    give(start, between(last.plus(step)));
  } else if (bound === "before") {
    give(end, between(first.minus(step)));
  } else if (bound === "until" && !GRAMMAR.amendment.test(before(message.text, moment))) {
    message.give(end, readMoment(message, end, moment), moment);
  } else if (
    first.equals(last) ? !isFirstDay && isWholeRange(message, range, moment) : !isAnswerForEnd(message, range)
  ) {
    give(start, days);
    give(end, days);
  } else {
    return false;
  }
  return true;
}

/** "Orders from Monday" are Monday's. "Off from Monday" goes on, and so does a period whose start is corrected. */
function opensPeriod(message: MarkedMessage, end: Field, day: DateTime, { from, prefer, near }: Outlook): boolean {
  if (prefer === "future" && day >= from && message.needs(end)) return true;
  return message.isCorrection && near !== undefined && near.first < day && day <= near.last;
}

function boundOf(message: MarkedMessage, moment: Span): string | undefined {
  const [lead, trail] = [before(message.text, moment), after(message.text, moment)];
  return BOUNDS.find((bound) => GRAMMAR[bound].test(lead) || GRAMMAR[`${bound}After`].test(trail));
}

function isAnswerForEnd(message: MarkedMessage, { start, end }: Range): boolean {
  return message.isAsked(end) && !message.isAsked(start) && message.known(start) !== undefined && !message.isCorrection;
}

/** A single day is both ends of a period, unless the question or the words before it pick one. */
function isWholeRange(message: MarkedMessage, { start, end, isPeriod }: Range, moment: Moment): boolean {
  const { leading } = surroundings(message.text, moment);
  const namesAnEnd =
    leading.some((word) => pull(word, start) >= 3 !== pull(word, end) >= 3 && !message.phrasing.asking.has(word)) ||
    isReturn(message, moment);
  const hasOtherDates = message.fields.some(
    (field) =>
      field.kind === start.kind &&
      field !== start &&
      field !== end &&
      leading.some((word) => pull(word, field) > pull(word, start)),
  );
  return isPeriod && !moment.time && !namesAnEnd && !hasOtherDates && message.isAsked(start) === message.isAsked(end);
}
