import sql from "sql-template-tag";
import { newerSchema } from "../refusals.ts";
import type { Connection } from "./connection.ts";
import { hasCode } from "./failures.ts";

/** A store's schema version is the number of these that it has had. Append to the list; never edit a released one. */
const MIGRATIONS = [
  `
  CREATE TABLE sessions (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, started INTEGER NOT NULL,
    expires_at INTEGER NOT NULL, json TEXT);
  CREATE INDEX sessions_started ON sessions (id) WHERE started;
  CREATE INDEX sessions_expiry ON sessions (expires_at);
  CREATE TABLE first_revision (revision INTEGER NOT NULL);
  INSERT INTO first_revision VALUES (0);

  CREATE TABLE inbox (seq INTEGER PRIMARY KEY, session TEXT NOT NULL, json TEXT NOT NULL);
  CREATE INDEX inbox_session ON inbox (session);
  CREATE TABLE outbox (seq INTEGER PRIMARY KEY, session TEXT NOT NULL, id TEXT NOT NULL, json TEXT NOT NULL,
    UNIQUE (session, id));
  CREATE TABLE seen (key TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) WITHOUT ROWID;
  CREATE INDEX seen_expiry ON seen (expires_at);

  CREATE TABLE leases (session TEXT PRIMARY KEY, owner TEXT NOT NULL, expires_at INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE wakeups (session TEXT PRIMARY KEY, platform TEXT NOT NULL, expires_at INTEGER NOT NULL) WITHOUT ROWID;

  CREATE TABLE releases (skill TEXT PRIMARY KEY, revision INTEGER NOT NULL, json TEXT NOT NULL);
  CREATE TABLE versions (skill TEXT NOT NULL, version TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (skill, version));
  CREATE TABLE bundles (hash TEXT PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE audit (seq INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL, skill TEXT NOT NULL, json TEXT NOT NULL);
  CREATE INDEX audit_id ON audit (id);
  CREATE INDEX audit_skill ON audit (skill);

  CREATE TABLE traces (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, at INTEGER NOT NULL, platform TEXT NOT NULL,
    skill TEXT, caller TEXT NOT NULL, outcome TEXT NOT NULL, folded_text TEXT, json TEXT NOT NULL);
  CREATE INDEX traces_search ON traces (at, seq, platform, skill, caller, outcome, folded_text);

  CREATE TABLE records (key TEXT PRIMARY KEY, expires_at INTEGER, json TEXT NOT NULL);
  CREATE INDEX records_expiry ON records (expires_at) WHERE expires_at IS NOT NULL;

  CREATE TABLE tallies (sheet TEXT PRIMARY KEY, expires_at INTEGER NOT NULL, json TEXT NOT NULL);
  CREATE INDEX tallies_expiry ON tallies (expires_at);

  CREATE TABLE feed_entries (position INTEGER PRIMARY KEY AUTOINCREMENT, feed TEXT NOT NULL, id TEXT NOT NULL,
    expires_at INTEGER NOT NULL, json TEXT NOT NULL, UNIQUE (feed, id));
  CREATE INDEX feed_entries_feed ON feed_entries (feed);
  CREATE INDEX feed_entries_expiry ON feed_entries (expires_at);

  CREATE TABLE vectors (key TEXT PRIMARY KEY, vector BLOB NOT NULL);
  `,
  `
  ALTER TABLE traces ADD COLUMN session TEXT;
  ALTER TABLE traces ADD COLUMN has_hint INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE traces ADD COLUMN folded_person TEXT;
  UPDATE traces SET session = json_extract(json, '$.session');
  DROP INDEX traces_search;
  CREATE INDEX traces_search ON traces (at, seq, platform, skill, caller, session, outcome, has_hint, folded_person,
    folded_text);
  `,
];

const WAL_ATTEMPTS = 20;

/** Brings a new or older store up to date. Any number of processes may do so at once. */
export function migrate(db: Connection, migrations: readonly string[] = MIGRATIONS): void {
  const upToDate = missingMigrations(db, migrations).length === 0;
  useWriteAheadLog(db);
  if (upToDate) return;
  db.transaction("synced", () => {
    for (const migration of missingMigrations(db, migrations)) db.exec(migration);
    db.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}

function missingMigrations(db: Connection, migrations: readonly string[]): readonly string[] {
  const version = db.row<{ user_version: number }>(sql`PRAGMA user_version`)?.user_version ?? 0;
  if (version <= migrations.length) return migrations.slice(version);
  throw newerSchema(db.path, version, migrations.length);
}

function useWriteAheadLog(db: Connection, attempts = WAL_ATTEMPTS): void {
  try {
    // On macOS only fullfsync reaches the disk itself.
    db.exec("PRAGMA journal_mode = WAL; PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 16000000");
  } catch (error) {
    if (attempts === 1 || !(error instanceof Error && hasCode(error.cause, "SQLITE_BUSY"))) throw error;
    // This switch doesn't wait for another process's lock. An empty transaction does.
    db.transaction("synced", () => {});
    useWriteAheadLog(db, attempts - 1);
  }
}
