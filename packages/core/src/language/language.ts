import type { Phrase } from "./en/phrases.ts";
import type { FigureWords } from "./figure-words.ts";
import type { PointerRules } from "./pointer-rules.ts";
import type { CalendarWords, ClockWords, NumberWords } from "./quantity-words.ts";
import type { Grammar, Vocabulary } from "./reading-rules.ts";
import type { RequestRules } from "./request-rules.ts";
import type { ScheduleWords } from "./schedule-words.ts";
import type { ShortAnswers } from "./short-answers.ts";
import type { TableWords } from "./table-words.ts";

/** All that Skillway knows of one human language. No other folder holds a word of one. */
export interface Language {
  /** Its tag, without a region. */
  tag: string;
  /** What the bot says in its own voice, as Liquid templates. */
  phrases: Record<Phrase, string>;
  vocabulary: Vocabulary;
  shortAnswers: ShortAnswers;
  grammar: Partial<Grammar>;
  numbers: NumberWords;
  calendar: CalendarWords;
  clock: ClockWords;
  schedules: ScheduleWords;
  requests: RequestRules;
  pointers: PointerRules;
  table: TableWords;
  figures: FigureWords;
}
