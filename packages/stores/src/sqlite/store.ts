import { type Clock, LIMITS, type Logger, type Store } from "@skillway/core";
import { Connection } from "./connection.ts";
import { SqliteFeeds } from "./feeds.ts";
import { startPurging } from "./purge.ts";
import { sqliteRecords } from "./records.ts";
import { sqliteRegistry } from "./registry.ts";
import { restore } from "./restore.ts";
import { migrate } from "./schema.ts";
import { sqliteSessions } from "./sessions.ts";
import { sqliteTallies } from "./tallies.ts";
import { sqliteTraces } from "./traces.ts";
import { sqliteVectors } from "./vectors.ts";
import { SqliteWakeups } from "./wakeups.ts";

export interface SqliteStoreOptions {
  /** A file, which is created with its folder if need be, or `:memory:`. */
  path: string;
  clock: Clock;
  logger: Logger;
  /** How many sessions of one platform this process works on at once. */
  concurrency?: number | undefined;
}

/** Opens the embedded store. Any number of processes on one machine may share its file. */
export async function openSqliteStore({
  path,
  clock,
  logger,
  concurrency = LIMITS.concurrentTurns,
}: SqliteStoreOptions): Promise<Store> {
  const db = new Connection(path);
  try {
    migrate(db);
  } catch (error) {
    db.close();
    throw error;
  }

  const context = { db, clock, logger, concurrency };
  const wakeups = new SqliteWakeups(context);
  const feeds = new SqliteFeeds(context);
  const records = sqliteRecords(db, clock);
  const stopPurging = startPurging(context);

  return {
    sessions: sqliteSessions(db, clock),
    wakeups,
    registry: sqliteRegistry(db),
    traces: sqliteTraces(db, clock),
    records,
    tallies: sqliteTallies(db, clock),
    feeds,
    vectors: sqliteVectors(db),
    restore: (items) => restore(db, clock, items),
    // A write, since a store on a full disk can still be read.
    ping: () => records.set("store:ping", clock.now(), 0),
    async close() {
      stopPurging();
      wakeups.close();
      feeds.close();
      db.close();
    },
  };
}
