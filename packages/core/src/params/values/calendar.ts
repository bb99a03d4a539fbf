import { DateTime, type DateTimeUnit } from "luxon";
import type { CalendarWords } from "../../language/quantity-words.ts";
import type { Span } from "../../language/words.ts";
import type { Situation } from "../../model/form.ts";
import type { Meaning } from "../meaning.ts";

/** Whole days, both ends included. A day is its midnight in UTC, so no zone or summer time can shift it. */
export interface Days {
  first: DateTime;
  last: DateTime;
}

/** The side of a day on which to look for "Friday" or "5 May". */
export interface Outlook {
  from: DateTime;
  prefer: "past" | "future";
  /** A day that is already being spoken of, whose week, month or year is tried first. */
  near?: DateTime | undefined;
}

/** Dates as they were said, before it is known which parameter they fill and so which way to look. */
export type When = (outlook: Outlook) => Meaning<Days>;

export interface FoundDate extends Span {
  when: When;
}

export interface Setting {
  today: DateTime;
  locale: string | undefined;
  /** Of the language in which the date is written. */
  words: CalendarWords;
}

export type Groups = Partial<Record<string, string>>;

export function todayOf({ now, timezone }: Situation): DateTime {
  const { year, month, day } = DateTime.fromMillis(now, { zone: timezone });
  return DateTime.utc(year, month, day);
}

export function isoOf(day: DateTime): string {
  return day.toISODate() ?? "";
}

export function between(first: DateTime, last: DateTime = first): Meaning<Days> {
  return first.isValid && last.isValid ? { value: { first, last } } : { kind: "no-such-date" };
}

/** The week, month or year that holds a day. */
export function whole(unit: DateTimeUnit, day: DateTime): Meaning<Days> {
  return between(day.startOf(unit), day.endOf(unit).startOf("day"));
}

/** Of something that comes round each `unit`, the time that holds `from`, or else is next on the preferred side. */
export function nearest(unit: "week" | "month" | "year", within: (day: DateTime) => Meaning<Days>): When {
  return ({ from, prefer, near }) => {
    const same = near && within(near);
    if (same && "value" in same && (near < from ? same.value.first <= from : same.value.last >= from)) return same;
    // Leap days are at most eight years apart.
    for (let step = 0; step <= 8; step++) {
      const days = within(from.plus({ [unit]: prefer === "past" ? -step : step }));
      if ("value" in days && (prefer === "past" ? days.value.first <= from : days.value.last >= from)) return days;
    }
    return { kind: "no-such-date" };
  };
}

export function stepsOf(written: string | undefined, { words }: Setting): number {
  return words.stepsOf(written ?? "");
}

export function monthOf(written: string | undefined, { words }: Setting): number {
  return words.months.findIndex((name) => written?.toLowerCase().startsWith(name)) + 1 || Number(written);
}

/** Something that comes round each year: in the year that was named, or else the nearest. */
export function yearly(written: string | undefined, setting: Setting, within: (year: number) => Meaning<Days>): When {
  if (written === undefined) return nearest("year", ({ year }) => within(year));
  const digits = written.replace(/\D/g, "");
  if (digits === "") return () => within(setting.today.year + stepsOf(written, setting));
  if (digits.length > 2) return () => within(Number(digits));
  const soon = 2000 + Number(digits);
  return () => within(soon > setting.today.year + 30 ? soon - 100 : soon);
}

/** The same for a month, which is named by `month` and `year` or by a `shift`. `within` gets its first day. */
export function monthly(
  { month, year, shift }: Groups,
  setting: Setting,
  within: (first: DateTime) => Meaning<Days>,
): When {
  if (month) return yearly(year, setting, (year) => within(DateTime.utc(year, monthOf(month, setting))));
  if (shift) return () => within(setting.today.startOf("month").plus({ months: stepsOf(shift, setting) }));
  return nearest("month", (day) => within(day.startOf("month")));
}
