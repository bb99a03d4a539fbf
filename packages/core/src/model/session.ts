import type { JsonObject } from "../base/json.ts";
import { LIFETIMES, LIMITS } from "../base/limits.ts";
import { migrateAgenda } from "./agenda.ts";
import type { Envelope } from "./envelope.ts";
import type { StoredFile } from "./file.ts";
import type { Origin } from "./fragment.ts";
import type { JobId, JobRecord } from "./job.ts";
import { ENDED, type Job } from "./job.ts";
import type { Result } from "./result.ts";
import type { TimetableRecord } from "./schedule.ts";
import type { Prompt, Task } from "./task.ts";
import type { OpenRequest, Trace } from "./trace.ts";
import type { Transcript } from "./transcript.ts";
import { withoutResults } from "./transcript.ts";

export interface Exchange {
  user: string;
  bot: string;
  /** Left out of a handoff. */
  private?: boolean | undefined;
  /** A sensitive value was asked for or offered, and no call took it, so the next message may hold it. */
  sensitive?: boolean | undefined;
  /** The model wrote the reply, or some of it. */
  worded?: boolean | undefined;
  /** The job that the reply was about. */
  job?: JobId | undefined;
  /** The schedule that the reply announced, and its skill. */
  scheduled?: { id: string; skill: string } | undefined;
}

/** A write or a job that was begun. Found with no turn at work on it, a write's outcome is unknown (G3). */
export interface StartedCall {
  requestId: string;
  skill: string;
  version: string;
  title: string;
  params: JsonObject;
  private: boolean;
  /** The message to answer, and the turn's trace up to the call. */
  message: Origin;
  trace: Trace;
  /** The job that was about to be stored, which recovery can safely start. */
  job?: Job | undefined;
  /** What there is to say of the turn's calls that have ended. With `isOver`, this call is among them. */
  told?: Told | undefined;
  isOver?: boolean;
  /** The model was to go on after it. */
  hasMore?: boolean;
}

export interface Told {
  markdown: string;
  envelopes: Envelope[];
  private: boolean;
  sensitive?: boolean | undefined;
}

/** A job of which the person has yet to hear the end. */
export interface OpenJob extends Pick<Job, "id" | "skill" | "title" | "private"> {
  params: JsonObject;
  /** The approvals that they were told it waits for. */
  waitingFor: string | undefined;
  stopping?: boolean;
  /** The model's work that goes on after this job. */
  transcript?: Transcript | undefined;
}

/** The further requests of a message. Each gets a turn of its own, once no question is open. */
export interface QueuedRequests {
  requests: string[];
  /** For the next of those turns. */
  origin: Origin;
  /** The person has cancelled something since, and may have meant these too, so none changes anything unasked. */
  mustConfirm?: boolean | undefined;
}

/** One person in one conversation. */
export interface Session {
  /** The pending call first, then those that it interrupted. */
  tasks: Task[];
  /** A request that could mean several skills, kept until the person says which. */
  choice?: { text: string; skills: string[]; prompt: Prompt; hasForward?: boolean | undefined } | undefined;
  /** The person has been asked whether they meant to stop this job. */
  stopping?: { job: JobId; prompt: Prompt } | undefined;
  queued?: QueuedRequests | undefined;
  /** Files that the person has sent, and that wait for a request to take them. */
  files?: StoredFile[] | undefined;
  /** The request that the open question is about asked for its table as a file. */
  wantsFile?: boolean | undefined;
  /** The last ten, newest first, with sensitive values masked. */
  results: Result[];
  /** The last five, oldest first, with sensitive text masked. */
  recent: Exchange[];
  /** The requests of older turns, cut short. */
  summary: string;
  started?: StartedCall | undefined;
  /** The record that holds the rest of a reply that was cut. It can be asked for until a result newer than `after`. */
  rest?: { key: string; private: boolean; after: string | undefined } | undefined;
  /** Newest first. They outlast the dialogue, and `!reset`. */
  jobs?: OpenJob[] | undefined;
  /** The requests that its questions and jobs belong to, by what each waits in. */
  requests?: Record<string, OpenRequest> | undefined;
  /** How many requests in a row have come to nothing. */
  failures?: number | undefined;
  /** The conversation quotes a skill's `check` or someone else's words, which a model may read as it does a result. */
  hasQuoted?: boolean | undefined;
  /** The person has been told which time zone is assumed for them. */
  toldTimezone?: boolean | undefined;
  /** That of the last reply, which a button or a bare number doesn't change. */
  language?: string | undefined;
  updatedAt: number;
}

/** Jobs and timetables are stored, leased and woken as conversations are. */
export type StoredSession = Session | JobRecord | TimetableRecord;

const RESULTS = 10;
/** Each turn reads and writes its whole session, so older results make way once the large ones come to this. */
const LARGE_RESULTS = LIMITS.outputBytes;
const SMALL_RESULT = 10_000;
const EXCHANGES = 5;
/** A result is kept apart from its reply. A model's words, and the text that they were about, are kept nowhere else. */
const EXCHANGE_CHARACTERS = { plain: 500, worded: 2000 };
const SUMMARY_CHARACTERS = 600;

export function emptySession(now: number): Session {
  return { tasks: [], results: [], recent: [], summary: "", updatedAt: now };
}

/** The session to go on from: a new one, if the stored one has been left alone too long. */
export function resume(stored: Session | undefined, now: number): Session {
  if (stored && now - stored.updatedAt <= LIFETIMES.dialogue)
    return { ...stored, tasks: stored.tasks.map(migrateAgenda) };
  // The answer to a question for a sensitive value may come late. That exchange is all masks.
  return { ...afresh(stored, now), recent: stored?.recent.slice(-1).filter(({ sensitive }) => sensitive) ?? [] };
}

export function afresh(session: Session | undefined, now: number): Session {
  const jobs = session?.jobs?.map((job) =>
    job.transcript ? { ...job, transcript: withoutResults(job.transcript) } : job,
  );
  return jobs?.length ? { ...emptySession(now), jobs, requests: session?.requests } : emptySession(now);
}

/** Whether there is work in it, even with an empty inbox and outbox. A store keeps such a session, and lists it. */
export function isUnfinished(stored: StoredSession): boolean {
  if ("timetable" in stored) return stored.timetable.schedules.length + stored.timetable.starting.length > 0;
  return "job" in stored
    ? stored.job.told !== ENDED
    : stored.started !== undefined || dueRequests(stored) !== undefined;
}

export function dueRequests(session: Session): QueuedRequests | undefined {
  return session.queued?.requests.length && !openPrompt(session) ? session.queued : undefined;
}

/** The job that "cancel" would stop. */
export function latestJob({ jobs }: Session): OpenJob | undefined {
  return jobs?.find(({ stopping }) => !stopping);
}

/** The question that is waiting for an answer. */
export function openPrompt({ stopping, choice, tasks }: Session): Prompt | undefined {
  return stopping?.prompt ?? choice?.prompt ?? tasks[0]?.prompt;
}

/** Whether the model has asked something in its own words, so that only it can tell what an answer means. */
export function hasModelAsked(session: Session): boolean {
  const { worded = false, bot = "" } = session.recent.at(-1) ?? {};
  return worded && /[?？؟]/.test(bot) && !openPrompt(session);
}

export function withResult(session: Session, result: Omit<Result, "ref">): Session {
  const ref = `r${Number(session.results[0]?.ref.slice(1) ?? 0) + 1}`;
  const { length } = JSON.stringify(result.output);
  const size = length > SMALL_RESULT ? length : undefined;
  let room = LARGE_RESULTS - (size ?? 0);
  const older = session.results.filter((each, index) => {
    room -= each.size ?? 0;
    // However many questions are put to a result, it stays.
    return (index < RESULTS - 1 && room >= 0) || each.ref === result.derived?.from;
  });
  return { ...session, results: [{ ref, ...result, size }, ...older] };
}

export function withExchange(session: Session, { user, bot, ...rest }: Exchange, now: number): Session {
  const kept = EXCHANGE_CHARACTERS[rest.worded ? "worded" : "plain"];
  const latest = { ...rest, user: user.slice(0, kept), bot: bot.slice(0, kept) };
  const all = [...session.recent, latest];
  const older = all.slice(0, -EXCHANGES).map((exchange) => exchange.user.slice(0, 80));
  const summary = [session.summary, ...older].filter(Boolean).join("; ").slice(-SUMMARY_CHARACTERS);
  return { ...session, recent: all.slice(-EXCHANGES), summary, updatedAt: now };
}
