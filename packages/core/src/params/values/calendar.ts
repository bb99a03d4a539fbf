import { DateTime, type DateTimeUnit } from "luxon";
import type { Situation } from "../form.ts";
import type { Reading } from "../reading.ts";
import { type Span, spanOf } from "../words.ts";

/** Whole days, both ends included. A day is its midnight in UTC, so no zone or summer time can shift it. */
export interface Days {
  first: DateTime;
  last: DateTime;
}

/** The side of a day on which to look for "Friday" or "5 May". */
export interface Outlook {
  from: DateTime;
  prefer: "past" | "future";
}

/** Dates as they were said, before it is known which parameter they fill and so which way to look. */
export type When = (outlook: Outlook) => Reading<Days>;

export interface FoundDate extends Span {
  when: When;
}

export interface Setting {
  today: DateTime;
  locale: string | undefined;
}

export type Groups = Partial<Record<string, string>>;

/** A way to write a date, and what its named groups mean. */
export type Rule = [pattern: RegExp, read: (groups: Groups, setting: Setting) => When];

export function rule(source: string, read: Rule[1]): Rule {
  return [
    new RegExp(
      String.raw`(?<![a-z\d](?=[a-z\d])|\d[./](?=\d))(?:${source})(?!(?<=[a-z\d])[a-z\d]|(?<=\d)[./:]\d)`,
      "gi",
    ),
    read,
  ];
}

export function applyRules(rules: readonly Rule[], text: string, setting: Setting): FoundDate[] {
  return rules.flatMap(([pattern, read]) =>
    [...text.matchAll(pattern)].map((match) => ({ ...spanOf(match), when: read(match.groups ?? {}, setting) })),
  );
}

export function todayOf({ now, timezone }: Situation): DateTime {
  const { year, month, day } = DateTime.fromMillis(now, { zone: timezone });
  return DateTime.utc(year, month, day);
}

export function isoOf(day: DateTime): string {
  return day.toISODate() ?? "";
}

export function between(first: DateTime, last: DateTime = first): Reading<Days> {
  return first.isValid && last.isValid ? { value: { first, last } } : { kind: "no-such-date" };
}

/** The week, month or year that holds a day. */
export function whole(unit: DateTimeUnit, day: DateTime): Reading<Days> {
  return between(day.startOf(unit), day.endOf(unit).startOf("day"));
}

/** Of something that comes round each `unit`, the time that holds `from`, or else is next on the preferred side. */
export function nearest(unit: "week" | "month" | "year", within: (day: DateTime) => Reading<Days>): When {
  return ({ from, prefer }) => {
    // Leap days are at most eight years apart.
    for (let step = 0; step <= 8; step++) {
      const days = within(from.plus({ [unit]: prefer === "past" ? -step : step }));
      if ("value" in days && (prefer === "past" ? days.value.first <= from : days.value.last >= from)) return days;
    }
    return { kind: "no-such-date" };
  };
}

export const MONTH = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)`;
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

export function monthOf(written = ""): number {
  return MONTHS.indexOf(written.slice(0, 3).toLowerCase()) + 1 || Number.parseInt(written, 10);
}

export const SHIFT = "(?:this coming|this|current|next|coming|following|last|previous|past)";
export const SHIFT_ZH = "(?:上{1,3}|下{1,3}|本|这|這)";

/** How many weeks, months or years away "next" or 上上 is. */
export function shiftOf(written = ""): number {
  if (/^[上下]/.test(written)) return written.length * (written.startsWith("上") ? -1 : 1);
  if (/next|coming|following|明/i.test(written)) return 1;
  if (/last|previous|past|去/i.test(written)) return -1;
  return { 后年: 2, 前年: -2 }[written] ?? 0;
}

// "19 84" is what is left of "nineteen eighty-four".
export const YEAR = String.raw`(?:[12]\d{3}|(?:19|20) \d\d|${SHIFT} year)`;
export const YEAR_ZH = String.raw`(?:\d{4} ?年|[今本明去前后]年)`;

/** Something that comes round each year: in the year that was named, or else the nearest. */
export function yearly(written: string | undefined, today: DateTime, within: (year: number) => Reading<Days>): When {
  if (written === undefined) return nearest("year", ({ year }) => within(year));
  const digits = written.replace(/\D/g, "");
  if (digits === "") return () => within(today.year + shiftOf(written));
  if (digits.length > 2) return () => within(Number(digits));
  const soon = 2000 + Number(digits);
  return () => within(soon > today.year + 30 ? soon - 100 : soon);
}
