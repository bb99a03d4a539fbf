import type { Recurrence } from "../base/cron.ts";
import { nextTime } from "../base/cron.ts";
import { messageOf, SkillwayError } from "../base/errors.ts";
import { fill } from "../base/expression.ts";
import type { Json, JsonObject } from "../base/json.ts";
import { digest, randomId } from "../base/json.ts";
import { DAY } from "../base/limits.ts";
import type { Scope } from "../call/scope.ts";
import type { CallError } from "../model/envelope.ts";
import type { Job } from "../model/job.ts";
import type { Platform } from "../model/platform.ts";
import { TRIGGER_REALM } from "../model/platform.ts";
import type { Due } from "../model/schedule.ts";
import { scheduleQueueOf, timetableId } from "../model/schedule.ts";
import type { Trigger, TriggerRun } from "../model/trigger.ts";
import { accountOfTrigger, platformOfTrigger } from "../model/trigger.ts";
import type { Alarm } from "../ports/store.ts";
import { privacyProblem, problemsOfTrigger } from "./check-trigger.ts";
import type { FiredCall, FiringParts } from "./firing.ts";
import { firedJob, scopeOfFiring } from "./firing.ts";
import type { PostingParts } from "./post-result.ts";
import { postResult } from "./post-result.ts";
import { changeSchedules, schedulesIn } from "./timetables.ts";

/** A trigger as the console shows it. */
export interface TriggerView extends Pick<Trigger, "skill" | "roles" | "to" | "schedule"> {
  name: string;
  kind: "schedule" | "webhook";
  timezone: string;
  nextAt: number | undefined;
  last: TriggerRun | undefined;
  /** Why it can't work as things stand. */
  problems: string[];
}

interface TriggerParts extends FiringParts, PostingParts {
  env: Readonly<Record<string, string | undefined>>;
  /** Has this process work on the platform's jobs, if it doesn't yet. */
  serveJobs(platform: Platform): Promise<void>;
}

/** Longer than a job is kept, so that a yearly trigger has a last run to show. */
const LAST_RUN = { key: (name: string) => `trigger-run:${name}`, kept: 400 * DAY };

/** The `triggers` of skillway.yaml. Each firing is a job, whose caller is the member `trigger:NAME`. */
export class Triggers {
  readonly #all: ReadonlyMap<string, Trigger>;

  constructor(private readonly parts: TriggerParts) {
    this.#all = new Map(Object.entries(parts.settings.triggers));
  }

  /** Gives each schedule its timetable. One that is new or has changed counts from now, and misses nothing. */
  async register(): Promise<void> {
    const { store, clock } = this.parts;
    const alarms: Alarm[] = [];
    for (const [name, trigger] of this.#all) {
      if (platformOfTrigger(trigger) === "api") await this.parts.serveJobs("api");
      const due = this.#recurrenceOf(name);
      if (!due) continue;
      const id = this.#timetableOf(name);
      const fresh = { id: name, due, nextAt: nextTime(due, clock.now()) };
      await changeSchedules(store, id, ([known]) => [known && this.isScheduled(name, known.due) ? known : fresh]);
      alarms.push({ id, ...due });
    }
    await store.wakeups.setAlarms?.(scheduleQueueOf("api"), alarms);
  }

  isScheduled(name: string, due: Due): boolean {
    return digest(this.#recurrenceOf(name) ?? null) === digest(due);
  }

  /** The variable that holds a webhook's secret, and its value. Undefined unless there is such a webhook. */
  secretOf(name: string): { name: string; secret: string | undefined } | undefined {
    const variable = this.#all.get(name)?.webhook?.secret;
    return variable === undefined
      ? undefined
      : { name: variable, secret: this.parts.env[variable]?.trim() || undefined };
  }

  /** Resolves once a webhook's event is stored. Events with one `key` are handled once, and have one request id. */
  async receive(name: string, event: Json, key: string = randomId()): Promise<string> {
    const job = await this.jobOf(name, digest([name, key]), event);
    await this.start(job);
    return job.requestId;
  }

  async jobOf(name: string, requestId: string, event: Json = null): Promise<Job> {
    const trigger = this.#all.get(name);
    if (!trigger) throw new SkillwayError("NOT_FOUND", `There is no trigger "${name}".`);
    const firing = { account: accountOfTrigger(name, trigger), platform: platformOfTrigger(trigger), requestId };
    const scope = await scopeOfFiring(this.parts, firing);
    return { ...firedJob(this.parts, firing, scope, callOf(trigger, scope, event)), trigger: { name, to: trigger.to } };
  }

  /** Does nothing to a job that exists. */
  async start(job: Job): Promise<void> {
    const { jobs } = this.parts;
    if (!(await jobs.load(job.id))) await this.#note(job, { status: "running" });
    await jobs.start(job);
  }

  /** Posts the reply of a trigger's job that has ended, or alerts to its failure. Safe to repeat. */
  async report(job: Job): Promise<void> {
    const error = await postResult(this.parts, job);
    await this.#note(job, { status: error ? "error" : "ok", code: error?.code });
  }

  async list(): Promise<TriggerView[]> {
    const { store, settings, env, adapters, clock } = this.parts;
    const views = [...this.#all].map(async ([name, trigger]): Promise<TriggerView> => {
      const { skill, roles, to, schedule, timezone = settings.defaults.timezone } = trigger;
      const firing = { account: accountOfTrigger(name, trigger), platform: platformOfTrigger(trigger), requestId: "" };
      const scope = await scopeOfFiring(this.parts, firing);
      const [stored] = schedule === undefined ? [] : await schedulesIn(store, this.#timetableOf(name));
      return {
        ...{ name, kind: schedule === undefined ? "webhook" : "schedule", skill, roles, to, schedule, timezone },
        nextAt: stored?.nextAt,
        last: await store.records.get<TriggerRun>(LAST_RUN.key(name)),
        problems: problemsOfTrigger(trigger, {
          ...{ caller: scope.caller, skill: scope.catalogue.resolve(skill, scope), settings, env },
          now: clock.now(),
          platforms: [...adapters.keys()],
        }),
      };
    });
    return Promise.all(views);
  }

  async #note({ id, trigger, startedAt: at }: Job, state: Pick<TriggerRun, "status" | "code">): Promise<void> {
    const { records } = this.parts.store;
    const key = LAST_RUN.key(trigger?.name ?? "");
    const last = await records.get<TriggerRun>(key);
    if (!last || last.at <= at) await records.set<TriggerRun>(key, { id, at, ...state }, LAST_RUN.kept);
  }

  #recurrenceOf(name: string): Recurrence | undefined {
    const { schedule: cron, timezone = this.parts.settings.defaults.timezone } = this.#all.get(name) ?? {};
    return cron === undefined ? undefined : { cron, timezone };
  }

  #timetableOf(name: string) {
    return timetableId("api", `${TRIGGER_REALM}:${name}`);
  }
}

function callOf(trigger: Trigger, scope: Scope, event: Json): FiredCall {
  const skill = scope.catalogue.resolve(trigger.skill, scope);
  const refuse = (error: CallError) => ({
    skill: skill ?? { name: trigger.skill, version: "", title: trigger.skill },
    error,
  });
  if (!skill)
    return refuse({ code: "NOT_FOUND", message: `No skill "${trigger.skill}" is served on ${scope.platform}.` });
  const exposure = privacyProblem(trigger, skill);
  if (exposure) return refuse({ code: "FORBIDDEN", message: exposure });
  try {
    return { skill, call: { params: fill(trigger.params, { event }) as JsonObject, unreviewed: true } };
  } catch (error) {
    return refuse({ code: "INVALID_EXPRESSION", message: `The event doesn't fit params: ${messageOf(error)}` });
  }
}
