import { DateTime } from "luxon";
import { type Field, rangesOf } from "../field.ts";
import type { Message } from "../message.ts";
import type { Reading } from "../reading.ts";
import { type Days, type FoundDate, type Outlook, todayOf } from "../values/calendar.ts";
import type { FoundTime } from "../values/clock.ts";
import { dateValue } from "../values/temporal.ts";

/** A date, with the time of day that was said beside it. */
export interface Moment extends FoundDate {
  time?: FoundTime | undefined;
}

export function outlookOf(message: Message, field: Field): Outlook {
  return { from: todayOf(message.context), prefer: field.prefer ?? "future" };
}

export function knownMoment(message: Message, field: Field): DateTime | undefined {
  const moment = DateTime.fromISO(String(message.current(field)), { zone: message.context.timezone });
  return moment.isValid ? moment : undefined;
}

/** A moment as one parameter's value. A new day keeps the time that was known: "no, Tuesday". */
export function readMoment(message: Message, field: Field, moment: Moment): Reading {
  const known = knownMoment(message, field);
  const kept = known && { start: 0, end: 0, minutes: [known.hour * 60 + known.minute] };
  return dateValue(field, daysOf(message, field, moment), moment.time ?? kept, message.context);
}

/** "Until Friday" is never the Friday before the range starts. */
function daysOf(message: Message, field: Field, { when }: Moment): Reading<Days> {
  const days = when(outlookOf(message, field));
  const range = rangesOf(message.fields).find(({ end }) => end === field);
  const start = range && knownMoment(message, range.start);
  if (!start || !("value" in days)) return days;
  const from = DateTime.utc(start.year, start.month, start.day);
  const later = days.value.last < from ? when({ from, prefer: "future" }) : days;
  // A day that is said to lie most of a year after the start was more likely a slip, which the review will point out.
  return "value" in later && later.value.first.diff(from).as("days") < 300 ? later : days;
}
