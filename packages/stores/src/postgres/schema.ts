import { SkillwayError } from "@skillway/core";
import sql from "sql-template-tag";
import { newerSchema } from "../refusals.ts";
import { type Connection, type Line, SCHEMA } from "./connection.ts";

const OLDEST_VERSION = 13;

/**
 * A store's schema version is the number of these that it has had. Append to the list; never edit a released one.
 * JSON is kept as text, since jsonb refuses an escaped NUL and reorders keys. Times are in ms.
 */
const MIGRATIONS = [
  `
  -- Compared and sorted by its bytes, whatever the database's locale.
  CREATE DOMAIN label AS text COLLATE "C";
  -- An index takes about 2,700 bytes for an entry, so a long text is indexed by its start and its hash.
  CREATE FUNCTION hash_of(text) RETURNS text IMMUTABLE LANGUAGE plpgsql
    AS $$ BEGIN RETURN encode(sha256(convert_to($1, 'UTF8')), 'hex'); END $$;
  CREATE FUNCTION indexed(text) RETURNS label IMMUTABLE LANGUAGE sql
    AS $$ SELECT (CASE WHEN length($1) <= 256 THEN $1 ELSE left($1, 256) || ${SCHEMA}.hash_of($1) END)::${SCHEMA}.label $$;
  CREATE FUNCTION instr(text, text) RETURNS integer IMMUTABLE LANGUAGE sql AS 'SELECT strpos($1, $2)';

  CREATE TABLE sessions (id label PRIMARY KEY, revision bigint NOT NULL, started boolean NOT NULL,
    expires_at float8 NOT NULL, json text);
  CREATE INDEX sessions_started ON sessions (id) WHERE started;
  CREATE INDEX sessions_expiry ON sessions (expires_at);
  CREATE TABLE first_revision (revision bigint NOT NULL);
  INSERT INTO first_revision VALUES (0);

  CREATE TABLE inbox (seq bigserial, session label REFERENCES sessions ON DELETE CASCADE, json text NOT NULL,
    PRIMARY KEY (session, seq));
  CREATE TABLE outbox (seq bigserial, session label REFERENCES sessions ON DELETE CASCADE, id label,
    json text NOT NULL, PRIMARY KEY (session, id));
  CREATE TABLE seen (key label PRIMARY KEY, expires_at float8 NOT NULL);
  CREATE INDEX seen_expiry ON seen (expires_at);

  CREATE TABLE releases (skill label PRIMARY KEY, revision bigint NOT NULL, json text NOT NULL);
  CREATE TABLE versions (rowid bigserial, skill label, version label, json text NOT NULL, PRIMARY KEY (skill, version));
  CREATE TABLE bundles (hash label PRIMARY KEY, json text NOT NULL);
  CREATE TABLE audit (seq bigint PRIMARY KEY, id label NOT NULL, skill label NOT NULL, json text NOT NULL);
  CREATE INDEX audit_id ON audit (id);
  CREATE INDEX audit_skill ON audit (skill, seq);

  CREATE TABLE traces (seq bigserial, id label PRIMARY KEY, at float8 NOT NULL, platform label NOT NULL,
    skill label, caller label NOT NULL, session label, outcome label NOT NULL, has_hint boolean NOT NULL,
    folded_person text, folded_text text, json text NOT NULL);
  CREATE INDEX traces_time ON traces (at, seq);
  CREATE INDEX traces_caller ON traces (indexed(caller), at, seq);
  CREATE INDEX traces_session ON traces (session, at, seq);
  CREATE INDEX traces_skill ON traces (skill, at, seq);

  CREATE TABLE records (key label NOT NULL, expires_at float8, json text NOT NULL);
  CREATE UNIQUE INDEX records_key ON records (indexed(key));
  CREATE INDEX records_expiry ON records (expires_at) WHERE expires_at IS NOT NULL;

  CREATE TABLE tallies (sheet label PRIMARY KEY, expires_at float8 NOT NULL, json text NOT NULL);
  CREATE INDEX tallies_expiry ON tallies (expires_at);

  CREATE TABLE feed_entries (position bigserial PRIMARY KEY, feed label NOT NULL, id label NOT NULL,
    expires_at float8 NOT NULL, json text NOT NULL);
  CREATE UNIQUE INDEX feed_entries_id ON feed_entries (indexed(feed), indexed(id));
  CREATE INDEX feed_entries_feed ON feed_entries (indexed(feed), position);
  CREATE INDEX feed_entries_expiry ON feed_entries (expires_at);

  CREATE TABLE vectors (key label PRIMARY KEY, vector bytea NOT NULL);

  -- Logical replication needs to tell apart the rows of a table with no primary key.
  ALTER TABLE records REPLICA IDENTITY FULL;
  ALTER TABLE first_revision REPLICA IDENTITY FULL;
  `,
];

/** Brings a new or older store up to date. Any number of processes may do so at once: they take turns. */
export function migrate(db: Connection, migrations: readonly string[] = MIGRATIONS): Promise<void> {
  const { name } = db.location;
  return db.alone(async (line) => {
    await checkServer(line, name);
    await line.transaction(async () => {
      const version = await schemaVersion(line);
      if (version > migrations.length) throw newerSchema(name, version, migrations.length);
      if (version === migrations.length) return;
      for (const migration of migrations.slice(version)) await line.exec(migration);
      await line.rows(sql`UPDATE schema_version SET version = ${migrations.length}`);
    });
  });
}

/** Creates only what is missing, so a user with no right to create can open a store that exists. */
async function schemaVersion(line: Line): Promise<number> {
  const [found] = await line.rows<{ schemas: number; tables: number }>(sql`
    SELECT (SELECT count(*) FROM pg_namespace WHERE nspname = ${SCHEMA}) AS schemas,
      (SELECT count(*) FROM pg_tables WHERE schemaname = ${SCHEMA} AND tablename = 'schema_version') AS tables`);
  if (!found?.schemas) await line.exec(`CREATE SCHEMA ${SCHEMA}`);
  if (!found?.tables) {
    await line.exec("CREATE TABLE schema_version (version integer PRIMARY KEY); INSERT INTO schema_version VALUES (0)");
  }
  const [row] = await line.rows<{ version: number }>(sql`SELECT version FROM schema_version`);
  return row?.version ?? 0;
}

async function checkServer(line: Line, name: string): Promise<void> {
  const [{ version = 0, encoding = "" } = {}] = await line.rows<{ version: number; encoding: string }>(sql`
    SELECT current_setting('server_version_num')::integer / 10000 AS version,
      current_setting('server_encoding') AS encoding`);
  const refusal = (cause: string) => new SkillwayError("INVALID_SETTINGS", `PostgreSQL at ${name} ${cause}`);
  if (version < OLDEST_VERSION) throw refusal(`is version ${version}. Skillway needs ${OLDEST_VERSION} or later.`);
  if (encoding !== "UTF8") throw refusal(`has the encoding ${encoding}. Create a database with ENCODING 'UTF8'.`);
}
