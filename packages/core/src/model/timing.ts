import type { Due, MovingDates } from "./schedule.ts";

/** Weekdays run from 1, Monday, to 7. */
export type Repeat =
  | { kind: "interval"; minutes: number; weekdays?: number[] | undefined }
  /** With no weekdays, or no day, it has yet to be said on which. */
  | { kind: "weekly"; weekdays: number[] }
  | { kind: "monthly"; day: number | "last" | undefined }
  | { kind: "unclear" };

/** When a person wants a call made, as far as they have said. */
export interface Timing {
  repeat?: Repeat | undefined;
  /** `YYYY-MM-DD` */
  day?: string | undefined;
  /** Minutes after midnight: two where morning and afternoon both fit, none where there is no such time. */
  minutes?: number[] | undefined;
  /** A part of the day that was named, which settles a time that comes later: "every evening", and then "7". */
  part?: "morning" | "noon" | "afternoon" | "night" | undefined;
  /** The time lies past the midnight that ends its day: "Friday night at 1". */
  isPastMidnight?: boolean | undefined;
  /** The moment itself, where it was counted from now. */
  at?: number | undefined;
  /** The time was given in UTC. */
  isUtc?: boolean | undefined;
  /** The words, as typed, if a part of them couldn't be read. */
  unclear?: string | undefined;
}

/** A message that says when. With no `timing` it says "now", and takes back what was said before. */
export interface Timed {
  timing: Timing | undefined;
  /** The words that say when, as typed, and the message without them. */
  said: string;
  rest: string;
}

/** What a call that is being put together for later keeps through its questions. */
export interface Later {
  timing: Timing;
  /** Once the timing is whole. It is what a yes is bound to, so "at 11pm" can't slip to the next day. */
  due?: Due | undefined;
  moving: MovingDates[];
}
