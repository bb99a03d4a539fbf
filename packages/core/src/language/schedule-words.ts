/** How people say when something should be done. Patterns meet a text in lower case, with its numbers in digits. */
export interface ScheduleWords {
  /**
   * Recurrences that can be kept. Groups: `count` and `unit`, or `half` of an hour; `days`, a list or range of
   * weekdays; `workdays`; `weekend`; `dayOfMonth` or `lastDay`; `daily`, `weekly`, `monthly` or `hourly`.
   */
  repeats: string[];
  /** All other recurrences, which are asked about: "every other Friday", "twice a day". */
  oddRepeats: string[];
  /** A recurrence that may only describe the noun after it: "the weekly report". */
  adjective?: RegExp;
  /** A recurrence that is also a plain name for some days: "weekends". */
  noun?: RegExp;
  /** One weekday in `days`, and what makes a range of two. */
  weekday: RegExp;
  through: RegExp;
  /** Groups: `hours`, `minutes`, `seconds`, and `half` for another half of an hour. */
  delays: string[];
  /** A time that is one only beside a day or a recurrence, or first in a message. Groups: `hour`, `minute`. */
  bareTime?: string;
  /** Later, but not said when: "after lunch". */
  vague: string[];
  /** Before a time, the words that belong to it, and between two parts of one, those that join them. */
  lead: RegExp;
  joint: RegExp;
  /** The leads that an answer leaves out: "9", "the 5th". */
  unsaidLeads: string[];
  /** Before and after a time that describes what is asked about: "orders since Monday", "tomorrow's meeting". */
  subjectBefore: RegExp;
  subjectAfter: RegExp;
  /** Before a time of day, what makes it only the earliest: "after 11pm". */
  earliest?: RegExp;
  /** The same before a day, where "from" and "between" rather say what is asked about: "after Friday". */
  earliestDay?: RegExp;
  /** Before a time in a clause about something else: "because it crashed at 3". */
  aside: RegExp;
  /** Before and after a time, what changes it in a way that can't be kept: "except Fridays", "until June". */
  altersBefore: RegExp;
  altersAfter: RegExp;
  /** Before or after a day, anywhere in a message with a recurrence: the day limits that. */
  limitsBefore: RegExp;
  limitsAfter?: RegExp;
  /** Asks to be sent something. With `shows`, merely to see it. */
  delivers: RegExp;
  shows: RegExp;
  /** Words that say nothing when a time is all that a message gives: "make it". */
  idle: RegExp;
  /** The whole message takes back the time, or asks for one's schedules. */
  now: RegExp;
  lists: RegExp;
  /** Within a message: this part is for now. */
  saysNow: RegExp;
  /** Beside a recurrence: asks to be sent it no more. */
  stops: RegExp;
}
