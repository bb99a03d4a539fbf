import { HOUR, type Lease, SECOND, type SessionId, type Store } from "@skillway/core";
import { expect, it } from "vitest";
import { idsOf, type OpenSubject } from "./subject.ts";

const ID = "web:ann:here";

interface Run {
  id: SessionId;
  lease: Lease;
  end(delay?: number): void;
}

/** Gives the number of sessions that have had a run. */
function endAll(runs: Run[]): number {
  for (const run of runs) run.end();
  return new Set(idsOf(runs)).size;
}

/** Works the `web` platform with handlers that run until the test ends them. */
async function heldWorker(store: Store) {
  const runs: Run[] = [];
  const stop = await store.wakeups.work("web", (id, lease) => new Promise((end) => runs.push({ id, lease, end })));
  const started = (count: number) => expect.poll(() => runs.length).toBe(count);
  return { runs, stop, started };
}

export function wakeupsContract(open: OpenSubject): void {
  it("wakes a session at each time of its alarm, until that is replaced", async ({ skip }) => {
    const { store } = await open();
    if (!store.wakeups.setAlarms) return skip("Its processes keep their own timers.");
    const woken: SessionId[] = [];
    await store.wakeups.work("web", async (id) => void woken.push(id));
    const ringsTwice = async (id: SessionId) => {
      await store.wakeups.setAlarms?.("web", [{ id, cron: "* * * * * *", timezone: "Europe/Berlin" }]);
      await expect.poll(() => woken.filter((each) => each === id).length, { timeout: 20_000 }).toBeGreaterThan(1);
    };
    await ringsTwice(ID);
    await ringsTwice("web:bob:here");
    await ringsTwice("web:cy:here");
    expect(woken.slice(woken.indexOf("web:cy:here"))).not.toContain(ID);
  });

  it("handles its own platform's sessions side by side, with no time passing", async () => {
    const { store } = await open();
    const { runs, started } = await heldWorker(store);
    for (const id of ["slack:ann:here", ID, "web:bob:here"]) await store.wakeups.wake(id);
    await started(2);
    expect(runs.map((run) => run.id)).toEqual([ID, "web:bob:here"]);
  });

  it("handles a session once more, afterwards, however often it is woken during a run", async () => {
    const { store, pass } = await open();
    const { runs, started } = await heldWorker(store);
    await store.wakeups.wake(ID);
    await started(1);
    for (let times = 0; times < 3; times++) await store.wakeups.wake(ID);
    await pass(SECOND);
    expect(runs).toHaveLength(1);
    runs[0]?.end();
    await started(2);
    runs[1]?.end();
    await pass(2 * SECOND);
    expect(runs).toHaveLength(2);
  });

  it("wakes a session again after the delay that its handler asked for", async () => {
    const { store, pass } = await open();
    const { runs, started } = await heldWorker(store);
    await store.wakeups.wake(ID);
    await started(1);
    runs[0]?.end(0);
    await started(2);
    runs[1]?.end(2 * SECOND);
    await pass(SECOND);
    expect(runs).toHaveLength(2);
    await pass(SECOND);
    await started(3);
  });

  it("doesn't make a new wake-up wait for a delayed one", async () => {
    const { store, pass } = await open();
    const { runs, started } = await heldWorker(store);
    await store.wakeups.wake(ID);
    await started(1);
    runs[0]?.end(3600 * SECOND);
    await pass(SECOND);
    await store.wakeups.wake(ID);
    await started(2);
  });

  it("delivers wake-ups from before it began, and from a process that doesn't serve the platform", async () => {
    const { store, other, pass } = await open();
    await other.wakeups.wake(ID);
    const { started } = await heldWorker(store);
    await started(1);
    await other.wakeups.wake("web:bob:here");
    await pass(SECOND);
    await started(2);
  });

  it("keeps a session from other processes for as long as its handler runs, and loses no wake-up", async () => {
    const { store, other, pass, outlastLease } = await open();
    const first = await heldWorker(store);
    await store.wakeups.wake(ID);
    await first.started(1);
    const second = await heldWorker(other);
    await other.wakeups.wake(ID);
    await outlastLease();
    expect(first.runs.length + second.runs.length).toBe(1);
    expect(await first.runs[0]?.lease.holds()).toBe(true);
    first.runs[0]?.end();
    await pass(SECOND);
    await expect.poll(() => first.runs.length + second.runs.length).toBe(2);
  });

  it("gives a session to another process once a dead one's lease has run out", async () => {
    const { store, other, pass } = await open();
    const dead = await heldWorker(store);
    await store.wakeups.wake(ID);
    await dead.started(1);
    await store.close();
    const { started } = await heldWorker(other);
    await other.wakeups.wake(ID);
    await pass(6 * SECOND);
    await started(1);
  });

  it("stops only when its handlers have ended, and leaves the rest to the next worker", async () => {
    const { store, other, pass } = await open();
    const leaving = await heldWorker(store);
    await store.wakeups.wake(ID);
    await leaving.started(1);
    await store.wakeups.wake(ID);
    const stopped = leaving.stop().then(() => "stopped");
    expect(await Promise.race([stopped, pass(SECOND).then(() => "waiting")])).toBe("waiting");
    leaving.runs[0]?.end();
    await stopped;
    await (await heldWorker(other)).started(1);
    expect(leaving.runs).toHaveLength(1);
  });

  it("caps its handlers under a flood, and still gets to every session", async () => {
    const { store, pass } = await open();
    const { runs } = await heldWorker(store);
    for (let person = 0; person < 300; person++) await store.wakeups.wake(`web:${person}:here`);
    await pass(SECOND);
    expect(runs.length).toBeLessThan(300);
    await expect.poll(() => endAll(runs)).toBe(300);
  });

  it("serves others while one person's flood is under way, and then all of the flood", async () => {
    const { store } = await open();
    const { runs } = await heldWorker(store);
    for (let place = 0; place < 500; place++) await store.wakeups.wake(`web:flood:${place}`);
    await store.wakeups.wake(ID);
    await expect.poll(() => idsOf(runs)).toContain(ID);
    await expect.poll(() => endAll(runs)).toBe(501);
  });

  it("leaves what it held back, of a flood or for later, to the next worker", async () => {
    const { store, other } = await open();
    const leaving = await heldWorker(store);
    for (let place = 0; place < 100; place++) await store.wakeups.wake(`web:flood:${place}`);
    await store.wakeups.wake(ID);
    await expect.poll(() => idsOf(leaving.runs)).toContain(ID);
    const stopped = leaving.stop();
    for (const run of leaving.runs) run.end(run.id === ID ? HOUR : undefined);
    await stopped;
    const { runs } = await heldWorker(other);
    await expect.poll(() => endAll([...leaving.runs, ...runs])).toBe(101);
    await expect.poll(() => idsOf(runs)).toContain(ID);
  });
}
