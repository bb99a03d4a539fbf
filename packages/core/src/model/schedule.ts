import type { Recurrence } from "../base/cron.ts";
import type { JsonObject } from "../base/json.ts";
import { digest } from "../base/json.ts";
import type { Origin } from "./fragment.ts";
import type { Job, JobId } from "./job.ts";
import type { Platform } from "./platform.ts";
import type { RowsWanted } from "./query.ts";
import type { SessionId } from "./session-id.ts";

/** Once, or again and again. */
export type Due = { at: number; timezone: string } | Recurrence;

/** Words that give other dates on another day, such as "yesterday", with the parameters that they fill. */
export interface MovingDates {
  text: string;
  params: string[];
  /** The parameters that had been asked for, if the words were an answer. */
  asked: string[];
}

/** A call that a person has confirmed for later. */
export interface ScheduledCall {
  skill: string;
  /** A call that is made once is bound to this version (G6). One that repeats follows the pins. */
  version: string;
  title: string;
  params: JsonObject;
  moving: MovingDates[];
  rows?: RowsWanted | undefined;
  /** Its table is to come as a file. */
  wantsFile?: boolean | undefined;
  /** What `check` said in the confirmation of a change. */
  summary?: string | undefined;
  private: boolean;
  /** The sensitive values among its parameters, which only a call that is made once may have. */
  secrets: string[];
  /** Who asked, and where the result goes. */
  origin: Origin;
  language: string;
  /** When it is due, in the words that the person confirmed. */
  wording: string;
}

export interface Schedule {
  /** For a person to type. A trigger's is its name. */
  id: string;
  due: Due;
  nextAt: number;
  lastJob?: JobId | undefined;
  /** A trigger has none: its call is in the settings. */
  call?: ScheduledCall | undefined;
}

/** All the schedules of one person, or the one of a trigger. It is stored, leased and woken as a session is. */
export interface Timetable {
  schedules: Schedule[];
  /** The jobs of schedules that have fired, until they are stored as jobs. */
  starting: Job[];
}

export interface TimetableRecord {
  timetable: Timetable;
}

/** The terminal keeps its own, as it runs working copies. */
export function scheduleQueueOf(platform: Platform): string {
  return platform === "cli" ? "cli_schedules" : "all_schedules";
}

export function timetableId(platform: Platform, owner: string): SessionId {
  return `${scheduleQueueOf(platform)}:${digest(owner)}:timetable`;
}
