import { HOUR, MINUTE, SECOND } from "../../base/limits.ts";
import type { Language } from "../../language/language.ts";
import { LANGUAGES } from "../../language/languages.ts";
import { blank, longest, overlaps, type Span, spanOf } from "../../language/words.ts";
import type { Situation } from "../../model/form.ts";
import type { Repeat, Timing } from "../../model/timing.ts";
import { type FoundDate, type Groups, isoOf, todayOf } from "../values/calendar.ts";
import { type FoundTime, partMentionedIn, timeOf } from "../values/clock.ts";
import { findMoments } from "../values/moments.ts";
import { respell } from "../values/respell.ts";

/** A few words that say one thing about when. A `bare` time, as in "at 9 send it", may be any other number. */
export interface TimePiece extends Span {
  kind: "repeat" | "delay" | "time" | "bare" | "day" | "past" | "vague";
  timing: Timing;
}

const WORKDAYS = [1, 2, 3, 4, 5];
const EVERY_DAY = [...WORKDAYS, 6, 7];
const UNCLEAR: Timing = { unclear: "" };

const whole = (form: string) => new RegExp(String.raw`(?<![a-z\d-](?=[a-z\d]))(?:${form})(?!(?<=[a-z\d])[a-z\d])`, "g");
const FORMS = LANGUAGES.map((language) => {
  const { repeats, oddRepeats, delays, vague, bareTime = [] } = language.schedules;
  const [repeat, odd, delay, later, bare] = [repeats, oddRepeats, delays, vague, [bareTime].flat()].map((forms) =>
    forms.map(whole),
  );
  return { language, forms: { repeat, odd, delay, later, bare } };
});

/** In the order of the text. */
export function piecesIn(source: string, situation: Situation): TimePiece[] {
  const { text, original } = respell(source);
  const lower = text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const find = (
    name: keyof (typeof FORMS)[number]["forms"],
    kind: TimePiece["kind"],
    read: (groups: Groups, language: Language) => Timing,
  ) =>
    FORMS.flatMap(({ language, forms }) =>
      (forms[name] ?? [])
        .flatMap((form) => [...lower.matchAll(form)])
        .map((match): TimePiece => ({ ...original(spanOf(match)), kind, timing: read(match.groups ?? {}, language) })),
    );

  const repeats = longest([
    ...find("repeat", "repeat", (groups, language) => ({ repeat: repeatOf(groups, language) })),
    ...find("odd", "repeat", () => ({ repeat: { kind: "unclear" } })),
  ]);
  const delays = longest(find("delay", "delay", (groups) => ({ at: situation.now + delayOf(groups) })));
  // A recurrence may hold the part of the day that its time needs: "every evening at 9".
  const moments = findMoments(blank(source, delays), situation);
  // "Now" is a time too, but none to wait for.
  const found = moments.times.filter(({ instant, start, end }) => !instant || /\d/.test(source.slice(start, end)));
  const mentioned = partMentionedIn(source);
  const bare = find("bare", "bare", (groups) => timeOf(groups, mentioned));
  const times = [
    ...found.map((time) => timePiece(source, time)),
    ...bare.filter((each) => !found.some((time) => overlaps(time, each))),
  ];
  const { dates } = repeats.length > 0 ? findMoments(blank(source, [...repeats, ...delays]), situation) : moments;
  const days = dates.map((date) => dayPiece(date, situation));
  const exact = [...repeats, ...delays, ...times];
  const vague = longest(find("later", "vague", () => ({}))).filter(
    (each) => !exact.some((other) => overlaps(other, each)),
  );
  return [...exact, ...days, ...vague].sort((a, b) => a.start - b.start);
}

function timePiece(source: string, { start, end, minutes, isPastMidnight, instant, zone }: FoundTime): TimePiece {
  const span = { start, end: Math.min(source.length, end + (zone ? zone.length + 1 : 0)) };
  // An abbreviation such as CST names several zones.
  const isUtc = zone === "utc" || zone === "gmt";
  const timing = { minutes, isPastMidnight, at: instant?.toMillis(), isUtc };
  return { ...span, kind: "time", timing: zone && !isUtc ? UNCLEAR : timing };
}

function dayPiece({ start, end, when }: FoundDate, situation: Situation): TimePiece {
  const today = todayOf(situation);
  const days = when({ from: today, prefer: "future" });
  if (!("value" in days)) return { start, end, kind: "day", timing: UNCLEAR };
  const { first, last } = days.value;
  const isDay = first.equals(last);
  const isPast = isDay ? first < today : first <= today;
  return { start, end, kind: isPast ? "past" : "day", timing: isDay ? { day: isoOf(first) } : UNCLEAR };
}

function repeatOf(groups: Groups, language: Language): Repeat {
  const { unit, count = "1", half, hourly, days, workdays, weekend, daily, monthly, dayOfMonth, lastDay } = groups;
  if (hourly) return { kind: "interval", minutes: 60 };
  if (unit) {
    const is = (name: "hour" | "second") => new RegExp(`^(?:${language.calendar.units[name]})$`).test(unit);
    return { kind: "interval", minutes: (half ? 0.5 : Number(count)) * (is("hour") ? 60 : is("second") ? 1 / 60 : 1) };
  }
  if (monthly)
    return { kind: "monthly", day: lastDay ? "last" : dayOfMonth ? Number.parseInt(dayOfMonth, 10) : undefined };
  return {
    kind: "weekly",
    weekdays: days ? weekdaysIn(days, language) : workdays ? WORKDAYS : weekend ? [6, 7] : daily ? EVERY_DAY : [],
  };
}

/** "Mon, Wed and Fri", "Sunday to Thursday" */
function weekdaysIn(list: string, { schedules, calendar }: Language): number[] {
  const days = new Set<number>();
  let previous: { day: number; end: number } | undefined;
  for (const match of list.matchAll(schedules.weekday)) {
    const day = calendar.weekdays.findIndex((name) => name.test(match[0])) + 1;
    if (previous && schedules.through.test(list.slice(previous.end, match.index))) {
      for (let between = previous.day; between !== day; between = (between % 7) + 1) days.add(between);
    }
    days.add(day);
    previous = { day, end: spanOf(match).end };
  }
  return [...days].sort();
}

/** "A" and "an" count as one. */
function delayOf({ hours, half, minutes, andMinutes, seconds }: Groups): number {
  const count = (written: string | undefined) => (written === undefined ? 0 : /\d/.test(written) ? Number(written) : 1);
  return (count(hours) + (half ? 0.5 : 0)) * HOUR + count(minutes ?? andMinutes) * MINUTE + count(seconds) * SECOND;
}
