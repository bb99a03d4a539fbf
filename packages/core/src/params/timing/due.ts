import { DateTime } from "luxon";
import { LIMITS, MINUTE } from "../../base/limits.ts";
import type { Situation } from "../../model/form.ts";
import type { Due } from "../../model/schedule.ts";
import type { Repeat, Timing } from "../../model/timing.ts";
import { isAfterNoon } from "../values/clock.ts";

/** What has to be asked before a timing is whole. Each is also a phrase. */
export type TimeQuestion =
  "unclearTime" | "askTime" | "askHalfOfDay" | "askWeekday" | "askDayOfMonth" | "timePassed" | "noSuchTime";

const NOON = 12 * 60;
/** "Every day at 9" is the morning. "Every day at 5" may well be either. */
const PLAIN_HOURS = { from: 7 * 60, until: 13 * 60 };
/** Every month has these days. */
const SHORTEST_MONTH = 28;

/** An answer fills in or corrects what was said, and leaves the rest standing. */
export function withAnswer(earlier: Timing | undefined, answer: Timing): Timing {
  if (!earlier || answer.at !== undefined || answer.unclear) return answer;
  const date = answer.day === undefined ? undefined : DateTime.fromISO(answer.day);
  const repeat = answer.repeat ?? (date ? repeatOn(earlier.repeat, date) : earlier.repeat);
  const wasRead = !earlier.unclear && earlier.at === undefined && repeat?.kind !== "interval";
  const { minutes, isPastMidnight, isUtc } = answer.minutes || !wasRead ? answer : earlier;
  const part = answer.part ?? earlier.part;
  const day = repeat ? undefined : (answer.day ?? earlier.day);
  return {
    repeat,
    day,
    minutes,
    part,
    isPastMidnight,
    isUtc,
    unclear: repeat?.kind === "unclear" ? earlier.unclear : undefined,
  };
}

/** A day answers the question of which. Said to any other recurrence, it means once, on that day. */
function repeatOn(repeat: Repeat | undefined, { weekday, day }: DateTime): Repeat | undefined {
  if (repeat?.kind === "weekly" && repeat.weekdays.length < 2) return { kind: "weekly", weekdays: [weekday] };
  return repeat?.kind === "monthly" ? { kind: "monthly", day } : undefined;
}

export function isTooOften({ repeat }: Timing): boolean {
  return repeat?.kind === "interval" && repeat.minutes < LIMITS.scheduleMinutes;
}

/** Of two times that both fit, the one in the part of the day that was named. */
function settled(timing: Timing): Timing {
  const { minutes: [early, late] = [], part } = timing;
  if (!part || early === undefined || late === undefined) return timing;
  const isLate = isAfterNoon(part, Math.floor(early / 60) || 12);
  return { ...timing, minutes: [isLate ? late : early], isPastMidnight: part === "night" && !isLate };
}

export function dueOf(said: Timing, situation: Situation): Due | TimeQuestion {
  const timing = settled(said);
  const { repeat, at, unclear, isUtc } = timing;
  const timezone = isUtc ? "UTC" : situation.timezone;
  if (unclear !== undefined || repeat?.kind === "unclear") return "unclearTime";
  if (at !== undefined) return at < situation.now - MINUTE ? "timePassed" : { at, timezone };
  if (timing.minutes?.length === 0) return "noSuchTime";
  if (!repeat) return once(timing, { ...situation, timezone });
  const cron = cronOf(repeat, timing);
  return "ask" in cron ? cron.ask : { cron: cron.pattern, timezone };
}

/** The time of day of a recurrence, unless it has to be asked for. */
export function timeOfRepeat(timing: Timing): number | undefined {
  const { minutes = [] } = settled(timing);
  return minutes.length === 1
    ? minutes[0]
    : minutes.find((each) => each >= PLAIN_HOURS.from && each < PLAIN_HOURS.until);
}

function once({ day, minutes = [], isPastMidnight }: Timing, { now, timezone }: Situation): Due | TimeQuestion {
  const [time] = minutes;
  if (time === undefined) return "askTime";
  if (minutes.length > 1) return "askHalfOfDay";
  const named =
    day === undefined ? DateTime.fromMillis(now, { zone: timezone }) : DateTime.fromISO(day, { zone: timezone });
  const after = (days: number) =>
    named.plus({ days }).set({ hour: Math.floor(time / 60), minute: time % 60, second: 0, millisecond: 0 });
  const moment = after(Number(day === undefined ? after(0).toMillis() <= now : isPastMidnight === true));
  // They differ in the hour that the clocks skip in spring.
  if (moment.hour * 60 + moment.minute !== time) return "noSuchTime";
  return moment.toMillis() > now ? { at: moment.toMillis(), timezone } : "timePassed";
}

function cronOf(
  repeat: Exclude<Repeat, { kind: "unclear" }>,
  timing: Timing,
): { pattern: string } | { ask: TimeQuestion } {
  if (repeat.kind === "interval") {
    const { minutes, weekdays = [] } = repeat;
    // Cron starts afresh each hour and each day, so it can keep no other interval.
    const clock =
      minutes < 60
        ? 60 % minutes === 0 && `*/${minutes} *`
        : minutes % 60 === 0 && (2 * NOON) % minutes === 0 && `0 */${minutes / 60}`;
    const isKept = clock && Number.isInteger(minutes) && !timing.minutes;
    return isKept ? { pattern: `${clock} * * ${weekdays.join() || "*"}` } : { ask: "unclearTime" };
  }
  if (repeat.kind === "weekly" && repeat.weekdays.length === 0) return { ask: "askWeekday" };
  if (repeat.kind === "monthly" && repeat.day !== "last" && !(repeat.day && repeat.day <= SHORTEST_MONTH))
    return { ask: "askDayOfMonth" };
  const time = timeOfRepeat(timing);
  if (time === undefined) return { ask: timing.minutes ? "askHalfOfDay" : "askTime" };
  // "Every Friday night at 1" may mean either day.
  if (timing.isPastMidnight && !(repeat.kind === "weekly" && repeat.weekdays.length === 7))
    return { ask: "unclearTime" };
  const days =
    repeat.kind === "weekly" ? `* * ${repeat.weekdays.join()}` : `${repeat.day === "last" ? "L" : repeat.day} * *`;
  return { pattern: `${time % 60} ${Math.floor(time / 60)} ${days}` };
}
