import { LIMITS } from "../base/limits.ts";
import type { Schedule, Timetable } from "../model/schedule.ts";
import type { SessionId } from "../model/session-id.ts";
import type { SessionState, Store } from "../ports/store.ts";

export function timetableIn({ session }: SessionState): Timetable {
  return session && "timetable" in session ? session.timetable : { schedules: [], starting: [] };
}

/** False if someone else has changed it since `state` was loaded. */
export function commitTimetable(store: Store, id: SessionId, { revision }: SessionState, timetable: Timetable) {
  return store.sessions.commit(id, { revision, session: { timetable }, consumed: 0, outgoing: [] });
}

/** The soonest first. */
export async function schedulesIn(store: Store, id: SessionId): Promise<Schedule[]> {
  return timetableIn(await store.sessions.load(id)).schedules.toSorted((a, b) => a.nextAt - b.nextAt);
}

/** Safe to repeat. False if the timetable is full. */
export async function addSchedule(store: Store, id: SessionId, schedule: Schedule): Promise<boolean> {
  const othersIn = (schedules: Schedule[]) => schedules.filter((each) => each.id !== schedule.id);
  const hasRoom = (schedules: Schedule[]) => othersIn(schedules).length < LIMITS.schedules;
  return hasRoom(await changeSchedules(store, id, (all) => (hasRoom(all) ? [...othersIn(all), schedule] : all)));
}

/** Once this has given the schedule, it fires no more. */
export async function removeSchedule(store: Store, id: SessionId, name: string): Promise<Schedule | undefined> {
  const before = await changeSchedules(store, id, (all) => all.filter((each) => each.id !== name));
  return before.find((each) => each.id === name);
}

/** Gives the schedules as they were just before the change. */
export async function changeSchedules(store: Store, id: SessionId, change: (all: Schedule[]) => Schedule[]) {
  for (;;) {
    const state = await store.sessions.load(id);
    const timetable = timetableIn(state);
    if (!(await commitTimetable(store, id, state, { ...timetable, schedules: change(timetable.schedules) }))) continue;
    await store.wakeups.wake(id);
    return timetable.schedules;
  }
}
