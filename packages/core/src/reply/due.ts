import { DateTime, Info } from "luxon";
import type { Due } from "../model/schedule.ts";
import type { Repeat } from "../model/timing.ts";
import type { Voice } from "./voice.ts";

/** With its weekday, and on a 24-hour clock, which leaves no doubt about the half of the day. */
export function sayMoment({ language }: Voice, at: number, { timezone }: Pick<Due, "timezone">): string {
  const moment = DateTime.fromMillis(at, { zone: timezone, locale: language });
  return `${moment.toLocaleString(DateTime.DATE_MED_WITH_WEEKDAY)} ${moment.toFormat(moment.second ? "HH:mm:ss" : "HH:mm")}`;
}

/** As plain text: "every weekday at 09:00 (Europe/Berlin)". `time` is in minutes after midnight. */
export function sayDue(voice: Voice, due: Due, repeat: Repeat | undefined, time = 0): string {
  const { timezone } = due;
  if ("at" in due) return voice.label("dueOnce", { moment: sayMoment(voice, due.at, due), timezone });
  const weekdays = (repeat && "weekdays" in repeat && repeat.weekdays) || [];
  const names = Info.weekdays("long", { locale: voice.language });
  return voice.label("dueRepeating", {
    ...repeat,
    timezone,
    time: DateTime.utc().startOf("day").plus({ minutes: time }).toFormat("HH:mm"),
    days: weekdays.length % 7 === 0 ? [] : weekdays.map((day) => names[day - 1]),
    isWorkdays: weekdays.join("") === "12345",
  });
}
