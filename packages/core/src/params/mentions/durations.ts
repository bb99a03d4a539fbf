import { blank, type Span, words } from "../../language/words.ts";
import { spaced } from "../../model/skill/label.ts";
import type { Field } from "../field.ts";
import type { MarkedMessage } from "../message.ts";
import { DAY, findDurations, inUnit, unitOf } from "../values/lengths.ts";
import { timeUnitOf } from "../values/units.ts";
import { assign } from "./assign.ts";

/** A length of time, in the unit that a parameter is named for: "an hour and a half" is 90 `duration_minutes`. */
export function readDurations(message: MarkedMessage): void {
  const timed = message.open("number").flatMap((field) => {
    const seconds = unitOf(field);
    return seconds ? { field, seconds, isLong: seconds >= DAY } : [];
  });
  // With both `hours` and `minutes`, each takes its own number.
  const isPart = ({ field }: { field: Field }) => timeUnitOf(words(spaced(field.key)).at(-1)) !== undefined;
  const fields = timed.filter((one) =>
    timed.every(
      (other) => other.isLong !== one.isLong || other.seconds === one.seconds || !(isPart(one) && isPart(other)),
    ),
  );
  if (fields.length === 0) return;
  const mentions = findDurations(message.rest(), message.context.locale).map((duration) => ({
    ...duration,
    offers: fields.flatMap(({ field, seconds, isLong }) => {
      const value = inUnit(duration, seconds);
      return value === undefined
        ? []
        : { field, read: () => ({ value }), bonus: isLong === duration.isLong ? 0 : -0.5 };
    }),
  }));
  assign(message, mentions);
}

/** The length of "from 2 to 4pm", where a skill takes a start and a duration. False if it takes no duration. */
export function giveLength(message: MarkedMessage, minutes: number, span: Span): boolean {
  for (const field of message.open("number")) {
    const unit = unitOf(field);
    if (!unit || unit >= DAY) continue;
    message.give(field, { value: (minutes * 60) / unit }, span);
    return true;
  }
  return false;
}

/** The "for two weeks" that a range may be given by. */
export function findDays(message: MarkedMessage, dates: readonly Span[]): (Span & { days: number }) | undefined {
  if (message.fields.some((field) => field.kind === "number" && (unitOf(field) ?? 0) >= DAY)) return undefined;
  const text = blank(message.rest(), dates);
  const found = findDurations(text, message.context.locale).find(
    ({ seconds, isLong }) => isLong && seconds % DAY === 0,
  );
  return found && found.seconds > 0 ? { ...found, days: found.seconds / DAY } : undefined;
}
