import { DateTime } from "luxon";
import type { Json } from "../../base/json.ts";
import type { Span } from "../../language/words.ts";
import { type Field, rangesOf } from "../field.ts";
import type { Meaning } from "../meaning.ts";
import type { MarkedMessage } from "../message.ts";
import { type Days, dayOf, type FoundDate, type Outlook, todayOf } from "../values/calendar.ts";
import type { FoundTime } from "../values/clock.ts";
import { findMoments } from "../values/moments.ts";
import { dateValue } from "../values/temporal.ts";

/** A date, with the time of day that was said beside it. */
export interface Moment extends FoundDate {
  time?: FoundTime | undefined;
}

/** For a date that may fill a whole range. Known days that hold today say no more than today does. */
export function outlookOf(message: MarkedMessage, field: Field): Outlook {
  const outlook = outlookFromToday(message, field);
  const range = rangesOf(message.fields).find(({ start, end }) => field === start || field === end);
  const known = (range ? [range.start, range.end] : [field]).flatMap((each) => dayInMind(message, each) ?? []);
  const [first, last = first] = known;
  const near = first && last && (first > outlook.from || last < outlook.from) ? { first, last } : undefined;
  return { ...outlook, near };
}

function outlookFromToday(message: MarkedMessage, field: Field): Outlook {
  return { from: todayOf(message.context), prefer: field.prefer ?? "future" };
}

/** The day that an earlier message gave, unless this one makes its request anew. */
function dayInMind(message: MarkedMessage, field: Field): DateTime | undefined {
  const known = message.restates ? undefined : momentOf(message, message.known(field));
  return known && dayOf(known);
}

/** The day that this message has given so far, or else an earlier one. */
export function knownDay(message: MarkedMessage, field: Field): DateTime | undefined {
  const known = momentOf(message, message.current(field));
  return known && dayOf(known);
}

function momentOf({ context }: MarkedMessage, value: Json | undefined): DateTime | undefined {
  const moment = DateTime.fromISO(String(value), { zone: context.timezone });
  return moment.isValid ? moment : undefined;
}

/** A moment as one parameter's value. A new day keeps the time that was known: "no, Tuesday". */
export function readMoment(message: MarkedMessage, field: Field, moment: Moment): Meaning {
  const known = momentOf(message, message.current(field));
  const kept = known && { start: 0, end: 0, minutes: [known.hour * 60 + known.minute] };
  return dateValue(field, daysOf(message, field, moment), moment.time ?? kept, message.context);
}

/** "Until Friday" is never the Friday before the range starts. */
function daysOf(message: MarkedMessage, field: Field, { when }: Moment): Meaning<Days> {
  const range = rangesOf(message.fields).find(({ end }) => end === field);
  const from = range && knownDay(message, range.start);
  const day = dayInMind(message, field);
  const days = when({ ...outlookFromToday(message, field), near: day && { first: day, last: day, earliest: from } });
  if (!from || !("value" in days)) return days;
  const later = days.value.last < from ? when({ from, prefer: "future" }) : days;
  // A day that is said to lie most of a year after the start was more likely a slip, which the review will point out.
  return "value" in later && later.value.first.diff(from).as("days") < 300 ? later : days;
}

/** The dates and times that are still unread, less the "June" of "June Carter" and the 2042 of "2042 High Street". */
export function momentsIn(message: MarkedMessage, text = message.rest()): ReturnType<typeof findMoments> {
  const { dates, times } = findMoments(text, message.context);
  const isInName = (date: Span) => {
    const next = message.wordAfter(date);
    const leadsName =
      next?.isName && next.role === "content" && message.isFree(next) && message.open("text").length > 0;
    return leadsName && /^(?:\p{Lu}\p{Ll}+|\d+)$/u.test(message.said(date));
  };
  return { dates: dates.filter((date) => !isInName(date)), times };
}
