import { LRUCache } from "lru-cache";
import { DateTime } from "luxon";
import { LANGUAGES } from "../../language/languages.ts";
import type { ScheduleWords } from "../../language/schedule-words.ts";
import { isFiller } from "../../language/vocabulary.ts";
import { after, before, blank, longest, type Span, spanOf, words } from "../../language/words.ts";
import type { Situation } from "../../model/form.ts";
import type { Repeat, Timing } from "../../model/timing.ts";
import { QUOTED } from "../mentions/stated.ts";
import { isoOf } from "../values/calendar.ts";
import { partMentionedIn, partOfDay } from "../values/clock.ts";
import { piecesIn, type TimePiece } from "./pieces.ts";

/** Neighbouring pieces, with the words that lead up to them: "on Friday at 9". */
export interface TimePhrase extends Span {
  pieces: TimePiece[];
  /** A word beside it changes it in a way that can't be kept. */
  isAltered: boolean;
  /** It may only describe the noun after it: "the weekly report". */
  isAdjective: boolean;
  /** It names only the earliest time, which for a read more likely bounds what is asked about: "after 11pm". */
  isEarliest?: boolean;
  /** Nothing marks it as a time, so it may be what a read is about: "count working days". */
  mayBeNoun?: boolean;
}

type Pattern = {
  [Name in keyof ScheduleWords]-?: NonNullable<ScheduleWords[Name]> extends RegExp ? Name : never;
}[keyof ScheduleWords];

/** Of a longer message, which is something pasted, only this much of each end says when. */
const ENDS = 300;
const NEAR = 80;

/** The first match of one of the languages' patterns. */
export function scheduleWord(name: Pattern, text: string): string | undefined {
  const lower = text.toLowerCase();
  return LANGUAGES.map(({ schedules }) => schedules[name]?.exec(lower)?.[0]).find((match) => match !== undefined);
}

/** One message is looked at for each skill that it might mean. */
const RECENT = new LRUCache<string, readonly TimePhrase[]>({ max: 16 });

/** The phrases that may say when a request is to be served, as opposed to what it is about. */
export function timePhrasesIn(message: string, situation: Situation): readonly TimePhrase[] {
  const key = JSON.stringify([situation, message]);
  const phrases = RECENT.get(key) ?? findPhrases(message, situation);
  RECENT.set(key, phrases);
  return phrases;
}

function findPhrases(message: string, situation: Situation): TimePhrase[] {
  const middle = message.length > 2 * ENDS ? [{ start: ENDS, end: message.length - ENDS }] : [];
  const unquoted = blank(message, middle);
  const text = blank(unquoted, [...unquoted.matchAll(QUOTED)].map(spanOf));
  const found = piecesIn(text, situation);
  const repeats = found.some(({ kind }) => kind === "repeat");
  const pieces = repeats ? found.map((piece) => asLimit(text, piece) ?? piece) : found;
  // Beside a recurrence, a day is what each run is about: "yesterday's orders every morning".
  const isDay = ({ kind }: TimePiece) => repeats && (kind === "day" || kind === "past");
  const runs = [pieces.filter((piece) => !isDay(piece)), pieces.filter(isDay)].flatMap((some) => runsOf(text, some));
  return longest(runs.flatMap((run) => phraseOf(text, run) ?? []));
}

/** "Except on weekends" and "until June" make a recurrence one that can't be kept. */
function asLimit(text: string, piece: TimePiece): TimePiece | undefined {
  const lead = scheduleWord("limitsBefore", before(text, piece)) ?? "";
  const trail = scheduleWord("limitsAfter", after(text, piece)) ?? "";
  if (lead + trail === "") return undefined;
  const span = { start: piece.start - lead.length, end: piece.end + trail.length };
  return { ...span, kind: "repeat", timing: { repeat: { kind: "unclear" } } };
}

function runsOf(text: string, pieces: readonly TimePiece[]): TimePiece[][] {
  const runs: TimePiece[][] = [];
  for (const piece of pieces) {
    const last = runs.at(-1);
    const gap = last && text.slice(endOf(last), piece.start);
    if (gap !== undefined && scheduleWord("joint", gap) !== undefined) last?.push(piece);
    else runs.push([piece]);
  }
  return runs;
}

function phraseOf(text: string, pieces: TimePiece[]): TimePhrase | undefined {
  const [start, end] = [pieces[0]?.start ?? 0, endOf(pieces)];
  const leading = (at: number) => text.slice(Math.max(0, at - NEAR), at);
  const following = text.slice(end, end + NEAR);
  // "Send me the orders from Monday at 5pm": the day is what is asked about, and the time is when.
  const [first, ...others] = pieces;
  const isDayFirst = (first?.kind === "past" || first?.kind === "day") && others.length > 0;
  const withoutDay = () => (isDayFirst && scheduleWord("delivers", text) ? phraseOf(text, others) : undefined);
  if (pieces.some(({ kind }) => kind === "past")) return withoutDay();
  const standsOut = isIdle(text.slice(0, start)) || (end - start > "at 000".length && isIdle(following));
  if (pieces.every(({ kind }) => kind === "bare") && !standsOut) return undefined;

  const describes = following.startsWith(" ") && !isFiller(words(following)[0] ?? "it");
  if (describes && scheduleWord("adjective", text.slice(start, end)))
    return { start, end, pieces, isAltered: false, isAdjective: true };

  const altering = scheduleWord("altersBefore", leading(start)) ?? "";
  const lead = altering || (scheduleWord("lead", leading(start)) ?? "");
  const trail = scheduleWord("altersAfter", following) ?? "";
  const bound = first?.kind === "time" ? "earliest" : first?.kind === "day" && !withoutDay() && "earliestDay";
  const earliest = !altering && bound && scheduleWord(bound, leading(start));
  if (earliest) {
    const span = { start: start - earliest.length, end: end + trail.length };
    return {
      ...span,
      pieces: others.length > 0 ? pieces : pieces.map(dayAfter),
      isAltered: true,
      isAdjective: false,
      isEarliest: true,
    };
  }
  if (scheduleWord("subjectAfter", following)) return undefined;
  if (!lead && scheduleWord("subjectBefore", leading(start))) return withoutDay();
  return {
    start: start - lead.length,
    end: end + trail.length,
    pieces,
    isAltered: altering + trail !== "",
    isAdjective: false,
    mayBeNoun: !lead && scheduleWord("noun", text.slice(start, end)) !== undefined,
  };
}

/** "After Friday", and then "9am" when asked, is not on Friday. */
function dayAfter(piece: TimePiece): TimePiece {
  const { day } = piece.timing;
  return day ? { ...piece, timing: { day: isoOf(DateTime.fromISO(day).plus({ days: 1 })) } } : piece;
}

const endOf = (pieces: readonly TimePiece[]) => Math.max(...pieces.map(({ end }) => end));

/** Whether the words ask for nothing of their own: "make it", "no, send that". */
export function isIdle(text: string): boolean {
  if (text.length > NEAR) return false;
  const bare = LANGUAGES.reduce((left, { schedules }) => left.replace(schedules.idle, " "), text.toLowerCase());
  return words(bare).every(isFiller);
}

export function has(phrases: readonly TimePhrase[], ...kinds: TimePiece["kind"][]): boolean {
  return phrases.some(({ pieces }) => pieces.some(({ kind }) => kinds.includes(kind)));
}

export function withoutPhrases(text: string, phrases: readonly Span[]): string {
  const kept = [0, ...phrases.map(({ end }) => end)].map((from, index) => text.slice(from, phrases[index]?.start));
  return kept
    .join("")
    .replace(/(?<=\S) +(?=[ ,.?!])/g, "")
    .replace(/^[\s,，:：]+/, "")
    .replace(/(?<![\s,，])[\s,，]+$/, "");
}

/** All that the phrases say together. Two that say different things of one kind are unclear. */
export function timingOf(phrases: readonly TimePhrase[], said: string): Timing {
  const all = phrases.flatMap(({ pieces }) => pieces.map(({ timing }) => timing));
  const timing: Timing = Object.assign({}, ...all);
  const count = (name: keyof Timing) => all.filter((each) => each[name] !== undefined).length;
  const isMixed = timing.at === undefined ? count("repeat") > 0 && count("day") > 0 : count("repeat") > 0;
  const isUnclear =
    phrases.some(({ isAltered }) => isAltered) ||
    isMixed ||
    count("unclear") > 0 ||
    count("minutes") > 1 ||
    count("day") > 1 ||
    count("at") > 1;
  const repeat =
    isUnclear && timing.repeat ? { kind: "unclear" as const } : joined(all.flatMap(({ repeat }) => repeat ?? []));
  return {
    ...timing,
    repeat,
    part: partOfDay(partMentionedIn(said) ?? ""),
    unclear: isUnclear || repeat?.kind === "unclear" ? said : undefined,
  };
}

/** "Every hour on weekdays", "the daily digest every Monday" */
function joined([first, second, ...more]: Repeat[]): Repeat | undefined {
  if (!first || !second) return first;
  const [days, other] = first.kind === "weekly" ? [first, second] : [second, first];
  if (more.length > 0 || days.kind !== "weekly") return { kind: "unclear" };
  if (other.kind === "interval") return { ...other, weekdays: days.weekdays };
  const named = [days, other].filter((each) => each.kind !== "weekly" || each.weekdays.length % 7 > 0);
  return other.kind === "weekly" && named.length < 2 ? (named[0] ?? days) : { kind: "unclear" };
}
