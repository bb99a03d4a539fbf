import { Cron } from "croner";

/** A cron pattern of five fields, or six with the seconds first, read on the clocks of an IANA time zone. */
export interface Recurrence {
  cron: string;
  timezone: string;
}

/**
 * The first time after `now` that the pattern names. A time of day that the clocks skip comes as they jump, and one
 * that they repeat comes the first time only. Throws if it is no pattern, or names no further time.
 */
export function nextTime({ cron, timezone }: Recurrence, now: number): number {
  // The library would take a date in ISO 8601 as well.
  if (cron.includes(":")) throw new Error("it has a colon");
  const next = new Cron(cron, { timezone, mode: "5-or-6-parts" }).nextRun(new Date(now));
  if (!next) throw new Error("no such day ever comes");
  return next.getTime();
}
