import { DateTime } from "luxon";
import { between, type Groups, type Rule, rule, type Setting, type When, whole } from "./calendar.ts";
import { MONTH, monthOf, SHIFT, SHIFT_ZH, shiftOf, YEAR, YEAR_ZH, yearly } from "./date-words.ts";

const UNITS = {
  day: /day|天|日/i,
  week: /week|周|週|星期|礼拜/i,
  month: /month|月/i,
  quarter: /quarter|季/i,
  year: /year|年/i,
} as const;
const UNIT = "(?<unit>week|month|quarter|year)";
const UNIT_ZH = "[个個]?(?<unit>周|週|星期|礼拜|月|季度?|年)";
const OF_YEAR = `(?:(?:,? (?:of |in )?|[,/-])(?<year>${YEAR}))`;
const NTH = String.raw`(?<nth>\d{1,2})(?:st|nd|rd|th)`;
// A bare year or "may" is a date only where a date is due.
const DUE = String.raw`(?<=^|\b(?:in|for|of|from|since|during|until|to|through|between|and|about|before|after|year) )`;

/** Weeks, months and other stretches of days, of which chrono gives only a single day. */
export const PERIOD_RULES: Rule[] = [
  rule(`(?<shift>${SHIFT}) ${UNIT}(?:'s)?`, shifted),
  rule(`${UNIT} (?<twice>after|before) (?:the )?(?<shift>next|last)`, shifted),
  rule(`(?<shift>${SHIFT_ZH})1?${UNIT_ZH}`, shifted),
  rule(`(?:(?<shift>${SHIFT}) )?weekend`, weekend),
  rule(`(?<shift>${SHIFT_ZH})?[个個]?[周週]末`, weekend),
  rule(`(?<shift>${SHIFT}) (?<count>\\d{1,4}) (?<unit>day|week|month|quarter|year)s?`, rolling),
  rule(`(?:(?<=(?:in|over|within) the )(?<shift>last|next)|(?<back>past)) ${UNIT}`, rolling),
  rule(
    `(?:(?<back>最近|过去|近|前)|未来|接下来|今后)的?(?<count>\\d{1,4})[个個]?(?<unit>天|日|周|星期|月|年)`,
    rolling,
  ),
  rule("(?<count>\\d{1,3})[个個]?(?<unit>天|周|星期|(?<=[个個])月|年)[之以]?(?:(?<back>前)|[后後])", counted),
  rule(`${UNIT}[ -]to[ -]date|(?<short>[ymq])td`, toDate),

  rule(`(?<month>${MONTH})\\.?${OF_YEAR}`, month),
  rule(`(?<year>${YEAR})[ ,/-]{1,2}(?<month>${MONTH})`, month),
  rule(`(?:${DUE}|(?!ma[ry]\\b|jan\\b)|(?=\\w+ (?:to|until|through) ))(?<month>${MONTH})(?! i\\b)`, month),
  rule(`(?:(?<nth>[1-4])(?:st|nd|rd|th)|last|final) week (?:of|in) (?<month>${MONTH})${OF_YEAR}?`, weekOfMonth),
  rule(`(?<shift>this|next|last) (?<month>${MONTH})`, shiftedMonth),
  rule(String.raw`(?<year>[12]\d{3})(?: ?[-/] ?|\.)(?<month>0?[1-9]|1[0-2])(?!-\d)`, month),
  rule(String.raw`(?<month>0?[1-9]|1[0-2]) ?[-/] ?(?<year>[12]\d{3})`, month),
  rule(`(?<year>${YEAR_ZH})?的? ?(?:第(?=\\d+[个個]))?(?<month>\\d{1,2})(?:(?<=第\\d+)[个個])? ?月份?`, month),

  rule(`(?:(?<lead>${YEAR}),? (?:the )?)?${NTH} (?<part>month|quarter|half)${OF_YEAR}?`, partOfYear),
  rule(`(?:(?<lead>${YEAR})[ -]?)?(?<part>[qh])(?<nth>[1-4])${OF_YEAR}?`, partOfYear),
  rule(`(?<year>${YEAR_ZH})?的?(?:第?(?<nth>[1-4])[个個]?(?<part>季)度?|(?<half>[上下前后])半年)`, partOfYear),
  rule(String.raw`(?:(?:calendar )?year |${DUE})(?<year>(?:19|20)\d\d)(?!-\d\d?\b)`, year),
  rule(String.raw`(?<=\d{4} ?- ?)(?<year>(?:19|20)\d\d)`, year),
  rule(`(?<year>${YEAR_ZH})`, year),
];

function unitOf(written = "") {
  return (Object.keys(UNITS) as (keyof typeof UNITS)[]).find((unit) => UNITS[unit].test(written)) ?? "day";
}

function shifted({ shift, unit, twice }: Groups, { today }: Setting): When {
  return () => whole(unitOf(unit), today.plus({ [unitOf(unit)]: shiftOf(shift) * (twice ? 2 : 1) }));
}

function weekend({ shift }: Groups, { today }: Setting): When {
  return ({ prefer }) => {
    const unsaid = prefer === "past" && today.weekday < 6 ? -1 : 0;
    const monday = today.startOf("week").plus({ weeks: shift ? shiftOf(shift.replace(/coming/i, "")) : unsaid });
    return between(monday.plus({ days: 5 }), monday.plus({ days: 6 }));
  };
}

/** "The last 7 days" and "the next 7 days" are seven days, of which today is one. */
function rolling({ shift, back, count = "1", unit }: Groups, { today }: Setting): When {
  const length = { [unitOf(unit)]: Number(count) };
  return () =>
    back || shiftOf(shift) < 0
      ? between(today.minus(length).plus({ days: 1 }), today)
      : between(today, today.plus(length).minus({ days: 1 }));
}

function counted({ count, unit, back }: Groups, { today }: Setting): When {
  return () => between(today.plus({ [unitOf(unit)]: Number(count) * (back ? -1 : 1) }));
}

function toDate({ unit, short = "" }: Groups, { today }: Setting): When {
  const name = unit ?? { y: "year", m: "month", q: "quarter" }[short.toLowerCase()];
  return () => between(today.startOf(unitOf(name)), today);
}

function month(groups: Groups, { today }: Setting): When {
  return yearly(groups.year, today, (year) => whole("month", DateTime.utc(year, monthOf(groups.month))));
}

/** Seven days, counted from the month's first day, or back from its last. */
function weekOfMonth({ nth, month, year }: Groups, { today }: Setting): When {
  return yearly(year, today, (year) => {
    const start = DateTime.utc(year, monthOf(month));
    const first = start.plus(nth ? { weeks: Number(nth) - 1 } : { months: 1, weeks: -1 });
    return between(first, first.plus({ days: 6 }));
  });
}

function shiftedMonth(groups: Groups, setting: Setting): When {
  const step = shiftOf(groups.shift);
  if (step === 0) return month({ ...groups, year: "this year" }, setting);
  const from = setting.today.plus({ months: step });
  return () => month(groups, setting)({ from, prefer: step < 0 ? "past" : "future" });
}

function partOfYear(
  { year, lead, part = "half", half, nth = half === "上" || half === "前" ? "1" : "2" }: Groups,
  { today }: Setting,
): When {
  const months = /^m/i.test(part) ? 1 : /^h/i.test(part) ? 6 : 3;
  return yearly(year ?? lead, today, (year) => {
    const first = DateTime.utc(year, (Number(nth) - 1) * months + 1);
    return between(first, first.plus({ months }).minus({ days: 1 }));
  });
}

function year(groups: Groups, { today }: Setting): When {
  return yearly(groups.year, today, (year) => whole("year", DateTime.utc(year)));
}
