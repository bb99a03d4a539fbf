import { DateTime } from "luxon";
import { LANGUAGES } from "../../language/languages.ts";
import type { DayPart } from "../../language/quantity-words.ts";
import { after, longest, type Span, spanOf } from "../../language/words.ts";
import type { Situation } from "../../model/form.ts";
import type { Groups } from "./calendar.ts";
import { timeUnitOf } from "./units.ts";

export interface FoundTime extends Span {
  /** Minutes after midnight: two where morning and afternoon both fit, none where there is no such time. */
  minutes: number[];
  /** The moment itself, where it was counted from now. */
  instant?: DateTime;
  /** The zone that was named after it, such as "UTC". */
  zone?: string | undefined;
  /** It lies past the midnight that ends the day named with it: "tonight at 1". */
  isPastMidnight?: boolean;
}

const HALF_DAY = 12 * 60;
const CLOCKS = LANGUAGES.map(({ clock }) => clock);
const FORMS = CLOCKS.flatMap(({ forms }) => forms).map(
  (form) => new RegExp(String.raw`(?<![a-z\d](?=[a-z\d])|\d[:./])(?:${form})(?!(?<=[a-z\d])[a-z\d])`, "gi"),
);
const FROM_NOW = CLOCKS.flatMap(({ fromNow }) => fromNow).map((form) => new RegExp(form, "gi"));
const PARTS = CLOCKS.flatMap(({ parts }) => Object.entries(parts) as [DayPart, RegExp][]);
const ZONE = /^ ((?:utc|gmt)(?:[+-][\d:]+)?|[ecmp][sd]?t|ces?t|[bij]st)\b/;

/** The times of day in a text whose numbers are in digits. */
export function findTimes(text: string, { now, timezone }: Situation): FoundTime[] {
  const mentioned = partMentionedIn(text);
  const matchesOf = (forms: RegExp[]) => forms.flatMap((form) => [...text.matchAll(form)]);
  const said = matchesOf(FORMS).map((match) => ({
    ...spanOf(match),
    ...timeOf(match.groups ?? {}, mentioned),
    zone: ZONE.exec(after(text, spanOf(match)))?.[1],
  }));
  const counted = matchesOf(FROM_NOW).map((match) => {
    const { half, count = half ? "0.5" : "1", unit }: Groups = match.groups ?? {};
    const delay = unit ? { [timeUnitOf(unit) ?? "minute"]: Number(count) } : {};
    const instant = DateTime.fromMillis(now, { zone: timezone }).plus(delay);
    return { ...spanOf(match), minutes: [instant.hour * 60 + instant.minute], instant };
  });
  return longest([...said, ...counted]);
}

export function partMentionedIn(text: string): string | undefined {
  return CLOCKS.map(({ mentions }) => mentions.exec(text)?.[0]).find(Boolean);
}

/** `mentioned` is a part of the day that the message names elsewhere. */
export function timeOf(groups: Groups, mentioned: string | undefined): Pick<FoundTime, "minutes" | "isPastMidnight"> {
  const { hour = "12", minute, half, quarters, back, lead, trail = lead } = groups;
  const hours = Number(hour);
  if (hours > 23 || Number(minute) > 59) return { minutes: [] };
  const extra = half ? 30 : quarters ? 15 * (Number.parseInt(quarters, 10) || 1) : Number(minute ?? 0);
  const at = (hours: number) => (hours * 60 + (back ? -extra : extra) + 2 * HALF_DAY) % (2 * HALF_DAY);

  const part = partOfDay(trail ?? mentioned ?? "");
  const isPastMidnight = part === "night" && hours % 12 < 5 && hours <= 12 && at(hours % 12) < HALF_DAY;
  if (hours > 12 || hours === 0 || (!trail && hour.startsWith("0"))) return { minutes: [at(hours)], isPastMidnight };
  if (hours % 12 > Number(groups.endHour) % 12 && part)
    return { minutes: [at((hours % 12) + (isAfterNoon(part, hours) ? 0 : 12))] };
  if (part) return { minutes: [at((hours % 12) + (isAfterNoon(part, hours) ? 12 : 0))], isPastMidnight };
  // "9:30" is read as written, but few who write "3:30" mean the night.
  const isPlain = minute && groups.back === undefined && hours >= 7;
  return { minutes: isPlain ? [at(hours)] : [at(hours % 12), at((hours % 12) + 12)] };
}

export function partOfDay(written: string): DayPart | undefined {
  return PARTS.find(([, name]) => name.test(written))?.[0];
}

export function isAfterNoon(part: DayPart, hours: number): boolean {
  if (part === "night") return hours >= 5 && hours < 12;
  return part === "noon" ? hours !== 11 && hours !== 10 : part === "afternoon";
}
