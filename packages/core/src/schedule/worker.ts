import { nextTime } from "../base/cron.ts";
import { digest } from "../base/json.ts";
import { HOUR, LIFETIMES, SECOND } from "../base/limits.ts";
import { workOn } from "../mailbox/queue.ts";
import type { Job } from "../model/job.ts";
import type { Schedule, Timetable } from "../model/schedule.ts";
import type { SessionId } from "../model/session-id.ts";
import type { Logger } from "../ports/logger.ts";
import type { Store } from "../ports/store.ts";
import type { FiringParts } from "./firing.ts";
import { personalJob } from "./personal-job.ts";
import { commitTimetable, timetableIn } from "./timetables.ts";
import type { Triggers } from "./triggers.ts";

/** Timers do the work. The sweep only takes over those of a process that has died, and it wakes every timetable. */
const SWEEP_EVERY = 30 * SECOND;

interface ScheduleWorkerParts extends FiringParts {
  store: Store;
  triggers: Triggers;
  logger: Logger;
}

/**
 * Turns the schedules that fall due into jobs, until the returned function is called. One commit moves a schedule on
 * and notes its job, so each firing happens once, whichever processes are at it and whenever one of them dies.
 */
export function workOnSchedules(parts: ScheduleWorkerParts, queue: string): Promise<() => Promise<void>> {
  const { store, jobs, triggers, adapters, clock } = parts;

  /** Another process may be the one that has its platform, or newer settings. */
  const isServedHere = ({ id, due, call }: Schedule) =>
    call ? adapters.has(call.origin.address.platform) : triggers.isScheduled(id, due);

  async function attend(id: SessionId): Promise<number> {
    for (;;) {
      const state = await store.sessions.load(id);
      const { schedules, starting } = timetableIn(state);
      const now = clock.now();
      const served = schedules.filter(isServedHere);
      const due = served.filter(({ nextAt }) => nextAt <= now).sort((a, b) => a.nextAt - b.nextAt);
      const isOrphan = (each: Schedule) => !each.call && served.length === 0 && now - each.nextAt > LIFETIMES.session;
      if (starting.length + due.length === 0 && !schedules.some(isOrphan))
        // A timer can't wait for weeks.
        return served.length > 0 ? Math.min(now + HOUR, ...served.map(({ nextAt }) => nextAt)) : Infinity;

      for (const job of starting) await (job.trigger ? triggers.start(job) : jobs.start(job));
      const next: Timetable = {
        schedules: schedules.filter((each) => !due.includes(each) && !isOrphan(each)),
        starting: [],
      };
      for (const schedule of due) {
        const job = await jobOf(parts, id, schedule);
        if (job) next.starting.push(job);
        // Counting on from now leaves out all else that was missed while no server ran.
        if ("cron" in schedule.due)
          next.schedules.push({
            ...schedule,
            nextAt: nextTime(schedule.due, now),
            lastJob: job?.id ?? schedule.lastJob,
          });
      }
      await commitTimetable(store, id, state, next);
    }
  }

  return workOn(parts, queue, SWEEP_EVERY, attend);
}

/** None while the last one is still at work or waits for approval, so that runs never pile up. */
async function jobOf(parts: ScheduleWorkerParts, timetable: SessionId, schedule: Schedule): Promise<Job | undefined> {
  const { id, call, nextAt, lastJob } = schedule;
  const last = lastJob && (await parts.jobs.load(lastJob));
  if (last && !last.end) {
    parts.logger.warn({ schedule: id, job: lastJob }, "A scheduled run was left out, as the one before hasn't ended");
    return undefined;
  }
  const requestId = digest([timetable, id, nextAt]);
  return call ? personalJob(parts, schedule, call, requestId) : parts.triggers.jobOf(id, requestId);
}
