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
  /** The days that are being corrected or followed up, and the earliest that may take their place. */
  near?: (Days & { earliest?: DateTime | undefined }) | undefined;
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

export const ISO_DAY = /^\d{4}-\d\d-\d\d$/;

/** The day on which a moment falls in its own zone. */
export function dayOf({ year, month, day }: DateTime): DateTime {
  return DateTime.utc(year, month, day);
}

export function todayOf({ now, timezone }: Situation): DateTime {
  return dayOf(DateTime.fromMillis(now, { zone: timezone }));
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

type Cycle = "week" | "month" | "year";
type Within = (day: DateTime) => Meaning<Days>;

/** Of something that comes round each `unit`, the time that is meant when nobody says which. */
export function nearest(unit: Cycle, within: Within): When {
  return (outlook) => besideKnown(unit, within, outlook) ?? upcoming(unit, within, outlook);
}

/** The time that holds `from`, or else is next on the preferred side. */
function upcoming(unit: Cycle, within: Within, { from, prefer }: Outlook): Meaning<Days> {
  // Leap days are at most eight years apart.
  for (let step = 0; step <= 8; step++) {
    const days = within(from.plus({ [unit]: prefer === "past" ? -step : step }));
    if ("value" in days && (prefer === "past" ? days.value.first <= from : days.value.last >= from)) return days;
  }
  return { kind: "no-such-date" };
}

/** How many times closer a day must be than the one in the known day's own week, month or year, to leave no doubt. */
const MUCH_CLOSER = 6;

/** After "15 March", "the 16th" is in March. After "30 March", "the 1st" is in April. The reverse is in doubt. */
function besideKnown(unit: Cycle, within: Within, { from, prefer, near }: Outlook): Meaning<Days> | undefined {
  if (!near) return undefined;
  const { earliest } = near;
  const day = near.last < from ? near.last : near.first;
  const sides = [prefer, day < from ? "past" : "future"];
  const isPossible = ({ first, last }: Days) =>
    !(earliest && last < earliest) && sides.some((side) => (side === "past" ? first <= from : last >= from));
  const gapTo = ({ first, last }: Days) => Math.max(0, +first - +near.last, +near.first - +last);
  const possible = (step: number) => {
    const days = within(day.plus({ [unit]: step }));
    return "value" in days && isPossible(days.value) ? [days.value] : [];
  };

  const [own] = possible(0);
  // Whoever goes back a year says so.
  const steps = own && unit === "year" ? [0, 1] : [0, 1, -1];
  const [closest] = steps.flatMap(possible).sort((a, b) => gapTo(a) - gapTo(b));
  if (!closest || !own || closest.first.equals(own.first)) return closest && { value: closest };
  const usual = upcoming(unit, within, { from, prefer });
  if ("value" in usual && usual.value.first.equals(closest.first)) return usual;
  const isOnward = closest.first > (earliest ?? near.first);
  if (isOnward && MUCH_CLOSER * gapTo(closest) <= gapTo(own)) return { value: closest };
  return own.first.equals(own.last)
    ? eitherDay([own.first, closest.first].sort((a, b) => +a - +b))
    : { kind: "unclear" };
}

export function eitherDay(days: DateTime[]): Meaning<Days> {
  const choices = days.map((day) => ({ value: isoOf(day), label: day.toFormat("d MMMM yyyy", { locale: "en" }) }));
  return { kind: "ambiguous", choices };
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
