import type { ParsedComponents } from "chrono-node";
import * as english from "chrono-node/en";
import * as chinese from "chrono-node/zh";
import { DateTime } from "luxon";
import { between, type FoundDate } from "./calendar.ts";

// chrono also takes "a second", "sun" and "for 3 days" as dates, so only what holds one of these words is kept.
const LANGUAGES = [
  {
    parser: english.casual,
    cue: /\b(?:today|tonight|tomorrow|tmrw?|yesterday|last night|this (?:morning|afternoon|evening)|(?:day|week|fortnight|month|year)s? (?:ago|later|earlier|from|before|after)|(?:in|after) (?:\d+|an?) (?:day|week|fortnight|month|year)s?)\b/i,
  },
  { parser: chinese.casual, cue: /[今明昨前后後][天日晚早]|[天周月年期][之以]?[前后後]/ },
];

/** Days counted from another day: "tomorrow", "3 weeks ago", 后天. */
export function findRelativeDays(text: string, from: DateTime): FoundDate[] {
  // chrono reckons in the process's zone. Noon there, on the caller's day, gives the same days in every zone.
  const noon = new Date(from.year, from.month - 1, from.day, 12);
  return LANGUAGES.filter(({ cue }) => cue.test(text)).flatMap(({ parser, cue }) =>
    parser
      .parse(text, noon)
      .filter((result) => cue.test(result.text))
      .map(({ index, text: said, start, end }) => ({
        start: index,
        end: index + said.length,
        when: () => between(dayOf(start), dayOf(end ?? start)),
      })),
  );
}

function dayOf(parts: ParsedComponents): DateTime {
  return DateTime.utc(parts.get("year") ?? 0, parts.get("month") ?? 0, parts.get("day") ?? 0);
}
