import { LIFETIMES, MINUTE } from "@skillway/core";
import type { Connection } from "./connection.ts";
import { attempt, type Context } from "./context.ts";
import { forgetSessions } from "./sessions.ts";

const INTERVAL = 10 * MINUTE;
/** Rows of one table at a time, so that a backlog never holds the write lock or the event loop for long. */
const BATCH = 500;
const BETWEEN_BATCHES = 20;

/** Each table whose rows have an `expires_at`, with its key. */
const EXPIRING = {
  records: "key",
  tallies: "sheet",
  seen: "key",
  feed_entries: "position",
  leases: "session",
  wakeups: "session",
};

/** Deletes what has expired, every few minutes, until the returned function is called. */
export function startPurging({ db, clock, logger }: Context): () => void {
  const purge = () => {
    const more = attempt(logger, "purge expired data", () => db.write(() => purgeBatch(db, clock.now())));
    cancel = clock.after(more ? BETWEEN_BATCHES : INTERVAL, purge);
  };
  let cancel = clock.after(INTERVAL, purge);
  return () => cancel();
}

/** Says whether more may be left. */
function purgeBatch(db: Connection, now: number): boolean {
  const remove = (table: string, key: string, time: string, upTo: number) =>
    db.run(
      `DELETE FROM ${table} WHERE ${key} IN (SELECT ${key} FROM ${table} WHERE ${time} <= ? LIMIT ?)`,
      upTo,
      BATCH,
    );
  return [
    ...Object.entries(EXPIRING).map(([table, key]) => remove(table, key, "expires_at", now)),
    remove("traces", "seq", "at", now - LIFETIMES.trace),
    purgeSessions(db, now),
  ].includes(BATCH);
}

/** Spares a session that still has work, however old it is. */
function purgeSessions(db: Connection, now: number): number {
  const idle = `id IN (SELECT id FROM sessions WHERE expires_at <= ? AND NOT started
    AND id NOT IN (SELECT session FROM inbox) AND id NOT IN (SELECT session FROM outbox) LIMIT ?)`;
  return forgetSessions(db, idle, now, BATCH);
}
