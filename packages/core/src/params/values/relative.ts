import type { ParsedComponents } from "chrono-node";
import { casual } from "chrono-node/en";
import { DateTime } from "luxon";
import { between, type FoundDate } from "./calendar.ts";

// chrono also takes "a second", "sun" and "for 3 days" as dates, so only what holds one of these is kept.
const RELATIVE =
  /\b(?:today|tonight|tomorrow|tmrw?|yesterday|last night|this (?:morning|afternoon|evening)|(?:day|week|fortnight|month|year)s? (?:ago|later|earlier|from now|before|after)|(?:in|after) (?:\d+|an?) (?:day|week|fortnight|month|year)s?)\b/i;

/** Days counted from another day in English: "tomorrow", "3 weeks ago". */
export function findRelativeDays(text: string, from: DateTime): FoundDate[] {
  if (!RELATIVE.test(text)) return [];
  // chrono reckons in the process's zone. Noon there, on the caller's day, gives the same days in every zone.
  const noon = new Date(from.year, from.month - 1, from.day, 12);
  return casual
    .parse(text, noon)
    .filter((result) => RELATIVE.test(result.text))
    .map(({ index, text: said, start, end }) => ({
      start: index,
      end: index + said.length,
      when: () => between(dayOf(start), dayOf(end ?? start)),
    }));
}

function dayOf(parts: ParsedComponents): DateTime {
  return DateTime.utc(parts.get("year") ?? 0, parts.get("month") ?? 0, parts.get("day") ?? 0);
}
