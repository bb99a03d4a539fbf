import { every, HOUR, type Platform, platformOf, SECOND, type SessionId, type Wakeups } from "@skillway/core";
import type { Handler } from "../pacer.ts";
import { attempt, type Context } from "./context.ts";
import { Worker } from "./worker.ts";

const POLL = SECOND;
/** A wake-up that nobody takes may be dropped: the sweep of whoever next serves the platform finds its work. */
const UNCLAIMED_LIFETIME = HOUR;

/** A wake-up stays in memory when this process serves its platform. Otherwise it is left in the file for one that does. */
export class SqliteWakeups implements Wakeups {
  /** Those that take work, newest first. */
  #serving: { platform: Platform; worker: Worker }[] = [];
  /** How to cut short each worker that hasn't finished draining. */
  readonly #aborts = new Set<() => void>();

  constructor(private readonly context: Context) {}

  async wake(id: SessionId): Promise<void> {
    const local = this.#serving.find(({ platform }) => platform === platformOf(id));
    if (local) local.worker.wake(id);
    else this.#leave([id]);
  }

  async work(platform: Platform, handle: Handler): Promise<() => Promise<void>> {
    const { clock, logger } = this.context;
    const worker = new Worker(this.context, handle);
    const collect = () => {
      for (const id of attempt(logger, "collect wake-ups", () => this.#claim(platform)) ?? []) worker.wake(id);
    };
    const stopPolling = every(clock, POLL, collect);
    const abort = () => {
      stopPolling();
      worker.abandon();
    };
    this.#aborts.add(abort);
    this.#serving.unshift({ platform, worker });
    collect();

    return async () => {
      stopPolling();
      this.#serving = this.#serving.filter((each) => each.worker !== worker);
      const owed = await worker.drain();
      if (this.#aborts.delete(abort) && owed.length > 0) attempt(logger, "hand over wake-ups", () => this.#leave(owed));
    };
  }

  close(): void {
    for (const abort of this.#aborts) abort();
    this.#aborts.clear();
    this.#serving = [];
  }

  #leave(ids: SessionId[]): void {
    const { db, clock } = this.context;
    const expiresAt = clock.now() + UNCLAIMED_LIFETIME;
    db.write(() => {
      for (const id of ids) db.run("REPLACE INTO wakeups VALUES (?, ?, ?)", id, platformOf(id), expiresAt);
    });
  }

  #claim(platform: Platform): SessionId[] {
    const { db } = this.context;
    // Looking first keeps an idle process off the write lock.
    if (!db.row("SELECT 1 FROM wakeups WHERE platform = ? LIMIT 1", platform)) return [];
    const sql = "DELETE FROM wakeups WHERE platform = ? RETURNING session";
    return db.write(() => db.rows<{ session: SessionId }>(sql, platform)).map((row) => row.session);
  }
}
