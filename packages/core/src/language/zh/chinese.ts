import type { Language } from "../language.ts";
import { CALENDAR_WORDS } from "./calendar.ts";
import { CLOCK_WORDS } from "./clock.ts";
import { FIGURE_WORDS } from "./figure-words.ts";
import { CHINESE_GRAMMAR } from "./grammar.ts";
import { NUMBER_WORDS } from "./numbers.ts";
import { CHINESE } from "./phrases.ts";
import { POINTERS } from "./pointers.ts";
import { REQUESTS } from "./requests.ts";
import { SCHEDULE_WORDS } from "./schedule-words.ts";
import { CHINESE_SHORT_ANSWERS } from "./short-answers.ts";
import { TABLE_WORDS } from "./table-words.ts";
import { VOCABULARY } from "./vocabulary.ts";

export const chinese: Language = {
  tag: "zh",
  phrases: CHINESE,
  shortAnswers: CHINESE_SHORT_ANSWERS,
  vocabulary: VOCABULARY,
  grammar: CHINESE_GRAMMAR,
  numbers: NUMBER_WORDS,
  calendar: CALENDAR_WORDS,
  clock: CLOCK_WORDS,
  schedules: SCHEDULE_WORDS,
  requests: REQUESTS,
  pointers: POINTERS,
  table: TABLE_WORDS,
  figures: FIGURE_WORDS,
};
