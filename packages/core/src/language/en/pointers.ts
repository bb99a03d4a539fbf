import type { PointerRules } from "../pointer-rules.ts";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

const ORDINAL = `${ORDINALS.join("|")}|last|\\d{1,3}(?:st|nd|rd|th)`;
// "The first of May" and "the last week" are dates.
const NOT_A_DATE =
  "(?! (?:\\d+ |\\w+ )?(?:days?|weeks?|months?|quarters?|years?|hours?|minutes?|half|\\w+day|jan\\w*|feb\\w*|march|april|may|june|july|aug\\w*|sep\\w*|oct\\w*|nov\\w*|dec\\w*)\\b)";

export const POINTERS: PointerRules = {
  numerals: [ORDINALS, COUNTS],
  // "The top 3 by amount" are found by sorting, and not by their places.
  run: new RegExp(
    `\\b(?:first|top|(?<trailing>last|bottom)) (?<count>${COUNTS.slice(1).join("|")}|\\d{1,3})\\b${NOT_A_DATE}(?!(?: \\w+)? by )`,
  ),
  places: [
    new RegExp(`(?:\\bthe |^)(?:${ORDINAL})(?:(?:,| and|, and) (?:the )?(?:${ORDINAL}))*\\b${NOT_A_DATE}`),
    /(?:\b(?:numbers?|rows?) |#)\d{1,3}(?:(?:,| and|, and) (?:number |row |#)?\d{1,3})*\b/,
  ],
  place: new RegExp(`${ORDINALS.join("|")}|(?<last>last)|[1-9]\\d*`, "g"),
  except:
    /\b(?:except(?: for)?|excluding|unless(?: they(?:'re| are))?|(?<=(?:all|them|those|these|everything) )but(?: not)?|but not|apart from|other than) /,
  turnedDown:
    /\b(?:not|instead of) (?:the \S+(?: one)?|th(?:at|is) one)(?=,| but )|\binstead of (?:the \S+(?: one)?|th(?:at|is) one)|(?<=, )not (?:the \S+(?: one)?|th(?:at|is) one)|^no(?=,? the )/,
  reason: /\b(?:because|so that|(?:as|since) (?:they|it))\b/,
  described: /\b(?:the|those|all) (?!those|these|the)(?:\S+ ){1,4}ones?\b|\bthe ones? \w/,
  all: /\b(?:those|these|them|both)\b|\b(?:all|everything)\W*$/,
  it: /\b(?:it|th(?:at|is) one)\b|\bth(?:at|is)(?: \w+)?\W*$/,
  showing: /\b(?:and|now|show|open|me|tell|more|about|what's|what|how|is|details?|of|for|on|please|just|the|one)\b/,
};
