import { DateTime } from "luxon";
import { leadingPart } from "../../language/locale.ts";
import {
  between,
  eitherDay,
  type Groups,
  monthly,
  monthOf,
  nearest,
  type Setting,
  stepsOf,
  type When,
  yearly,
} from "./calendar.ts";

function daysIn(year: number, month: number, { day, lastDay = day }: Groups) {
  return between(DateTime.utc(year, month, Number(day)), DateTime.utc(year, month, Number(lastDay)));
}

/** "5 May 2027", or with `lastDay` "1 to 5 May". */
export function calendarDay(groups: Groups, setting: Setting): When {
  return yearly(groups.year, setting, (year) => daysIn(year, monthOf(groups.month, setting), groups));
}

/** "03/04", whose parts `a` and `b` come in either order. */
export function numericDay({ a, b, year }: Groups, setting: Setting): When {
  const dayFirst = calendarDay({ day: a, month: b, year }, setting);
  const monthFirst = calendarDay({ month: a, day: b, year }, setting);
  if (Number(a) > 12 || Number(a) === Number(b)) return dayFirst;
  if (Number(b) > 12) return monthFirst;

  return (outlook) => {
    const leading = leadingPart(setting.locale);
    if (leading === "day") return dayFirst(outlook);
    if (leading === "month" || (leading === "year" && !year)) return monthFirst(outlook);
    const days = [monthFirst(outlook), dayFirst(outlook)].flatMap((days) => ("value" in days ? days.value.first : []));
    return days.length > 0 ? eitherDay(days) : { kind: "no-such-date" };
  };
}

/** "The 5th", "the 5th of next month". */
export function dayOfMonth(groups: Groups, setting: Setting): When {
  return monthly(groups, setting, ({ year, month }) => daysIn(year, month, groups));
}

/** "The first Monday of June". With no `nth` it is the last, and with no `weekday` the month's last day. */
export function dayInMonth(groups: Groups, setting: Setting): When {
  return monthly(groups, setting, (first) => {
    const days = Array.from({ length: first.daysInMonth ?? 0 }, (_, index) => first.plus({ days: index }));
    const named = days.filter(({ weekday }) => !groups.weekday || weekday === weekdayOf(groups, setting));
    const day = named.at(Number(groups.nth ?? 0) - 1);
    return day ? between(day) : { kind: "no-such-date" };
  });
}

/** 明天, 大前天 */
export function nearDay({ shift }: Groups, setting: Setting): When {
  return () => between(setting.today.plus({ days: stepsOf(shift, setting) }));
}

/** "Friday", "last Friday" (with `shift`), "Friday next week" (with `week`). */
export function weekday(groups: Groups, setting: Setting): When {
  const { shift, week } = groups;
  const { today } = setting;
  const within = (day: DateTime) => between(day.startOf("week").plus({ days: weekdayOf(groups, setting) - 1 }));
  const closest = nearest("week", within);

  if (week) return () => within(today.plus({ weeks: stepsOf(week, setting) }));
  // Plans are moved by weekday however far off they are, but people look back by weekday from today.
  if (!shift) return ({ near, ...outlook }) => closest(near && near.first > today ? { ...outlook, near } : outlook);
  const step = stepsOf(shift, setting);
  if (step !== 0) return () => closest({ from: today.plus({ days: step }), prefer: step < 0 ? "past" : "future" });
  return ({ prefer }) => (prefer === "past" ? within(today) : closest({ from: today, prefer }));
}

function weekdayOf({ weekday = "" }: Groups, { words }: Setting): number {
  return words.weekdays.findIndex((name) => name.test(weekday)) + 1;
}
