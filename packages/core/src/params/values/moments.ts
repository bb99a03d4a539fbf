import { DateTime } from "luxon";
import { GRAMMAR } from "../../language/grammar.ts";
import { LANGUAGES } from "../../language/languages.ts";
import { after, before, blank, longest, type Span, spanOf } from "../../language/words.ts";
import type { Situation } from "../../model/form.ts";
import { between, dayOf, type FoundDate, todayOf, type When } from "./calendar.ts";
import { type FoundTime, findTimes } from "./clock.ts";
import { findDates } from "./date-forms.ts";
import { counted } from "./periods.ts";
import { respell } from "./respell.ts";

const STAMP = /\b\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?/gi;

/** The dates and the times of day in a text, each in the order that they were said. */
export function findMoments(source: string, situation: Situation): { dates: FoundDate[]; times: FoundTime[] } {
  const today = todayOf(situation);
  const { text, original } = respell(source);
  const stamps = [...text.matchAll(STAMP)].map((match) => stampOf(match, situation));
  const times = longest([...stamps, ...findTimes(text, situation)]);
  const undated = blank(text, times);
  const named = joinNeighbours(longest([...stamps, ...findDates(undated, today, situation.locale)]), text);
  const rest = blank(undated, named);
  const dates = named.map((date) => withOffset(date, rest) ?? wholeOrUnclear(date, rest));

  const restore = <T extends Span>(found: T): T => ({ ...found, ...original(found) });
  return { dates: dates.map(restore), times: times.map(restore) };
}

function stampOf(match: RegExpExecArray, { timezone }: Situation): FoundDate & FoundTime {
  const instant = DateTime.fromISO(match[0], { zone: timezone });
  if (!instant.isValid) return { ...spanOf(match), minutes: [], when: () => ({ kind: "no-such-date" }) };
  const day = dayOf(instant);
  return { ...spanOf(match), instant, minutes: [instant.hour * 60 + instant.minute], when: () => between(day) };
}

/** Makes one date of "Friday, 5 March". Where its parts disagree, or neither settles it, it is unclear. */
function joinNeighbours(dates: FoundDate[], text: string): FoundDate[] {
  const joined: FoundDate[] = [];
  for (const date of dates) {
    const previous = joined.at(-1);
    const [first, gap, second] = [previous, { start: previous?.end ?? 0, end: date.start }, date].map((span) =>
      text.slice(span?.start, span?.end),
    ) as [string, string, string];
    // Two dates in figures with only a space between them are two dates, and so are two names in a list.
    const areAlike = /\d/.test(first) === /\d/.test(second) && (/\d/.test(first) ? /^\W*$/ : /,/).test(gap);
    if (!previous || areAlike || !GRAMMAR.withinDate.test(gap)) joined.push({ ...date });
    else if (/\d/.test(first)) Object.assign(previous, { end: date.end, when: agreed(date.when, previous.when) });
    else Object.assign(previous, { end: date.end, when: agreed(previous.when, date.when) });
  }
  return joined;
}

/** The day that `exact` names, if `vague` fits it: as its weekday, or as a period that holds it. */
function agreed(vague: When, exact: When): When {
  return (outlook) => {
    const [around, days] = [vague(outlook), exact(outlook)];
    if (!("value" in days)) return days;
    if (!("value" in around)) return around;
    const [{ first, last }, day] = [around.value, days.value.first];
    const fits = first.equals(last) ? first.weekday === day.weekday : first <= day && day <= last;
    return fits && day.equals(days.value.last) ? days : { kind: "unclear" };
  };
}

/** "2 weeks from Friday", "the day before 1 May" */
function withOffset(date: FoundDate, rest: string): FoundDate | undefined {
  for (const { calendar: words } of LANGUAGES) {
    const match = words.offset?.exec(before(rest, date));
    if (!match) continue;
    const when: When = (outlook) => {
      const days = date.when(outlook);
      if (!("value" in days)) return days;
      return counted(match.groups ?? {}, { today: days.value.first, locale: undefined, words })(outlook);
    };
    return { start: date.start - match[0].length, end: date.end, when };
  }
  return undefined;
}

/** A word beside a date that would change it, and that no form took: "next next Monday", "mid March". */
function wholeOrUnclear(date: FoundDate, rest: string): FoundDate {
  const [lead = ""] = GRAMMAR.altersNextDate.exec(before(rest, date)) ?? [];
  const [trail = ""] = GRAMMAR.altersLastDate.exec(after(rest, date)) ?? [];
  if (lead + trail === "") return date;
  return { start: date.start - lead.length, end: date.end + trail.length, when: () => ({ kind: "unclear" }) };
}

/** From one date to another. An end without a year or a week follows the other end. */
export function stretch(from: When, to: When): When {
  return (outlook) => {
    const start = from(outlook);
    if (!("value" in start)) return start;
    const end = to({ from: start.value.first, prefer: "future" });
    if (!("value" in end)) return end;
    // In "March to May 2025" it is the end that says which year is meant.
    const latest = from({ from: end.value.last, prefer: "past" });
    return between(("value" in latest ? latest : start).value.first, end.value.last);
  };
}
