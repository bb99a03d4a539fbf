// To add a release's fixtures: WRITE_STORES=1.2.0 npx vitest run test/compatibility -t writes
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { silentLogger as logger } from "@skillway/core";
import { openPostgresStore, openRedisStore, openSqliteStore } from "@skillway/stores";
import { findProgram, startRedis } from "@skillway/testkit";
import Database from "libsql";
import { onTestFinished } from "vitest";
import { newDatabase, query } from "../../packages/stores/test/postgres.ts";
import { useProject } from "../cli/support.ts";

const FIXTURES = join(import.meta.dirname, "stores");
const PROGRAMS = { redis: "redis-server", postgres: "postgres" };

/** Each opens a store, empty or from a fixture's bytes, and can give its bytes back. */
export const KINDS = {
  async sqlite(clock, bytes) {
    const path = join((await useProject({ files: bytes && { "store.db": bytes } })).dir, "store.db");
    const store = await openSqliteStore({ path, clock, logger });
    function copy() {
      new Database(path).exec(`VACUUM INTO '${path}.copy'`);
      return readFileSync(`${path}.copy`);
    }
    return { store, copy };
  },
  async redis(clock, bytes) {
    const redis = await startRedis({ appendonly: "no" });
    onTestFinished(redis.close);
    const dump = join(redis.folder, "dump.rdb");
    if (bytes) {
      writeFileSync(dump, bytes);
      await redis.restart();
    }
    const cli = (...args) => execFileSync("redis-cli", ["-u", redis.url, ...args]);
    function copy() {
      // Redis expires keys by the real time, and a fixture has to last.
      cli("EVAL", "for _, key in ipairs(redis.call('KEYS', '*')) do redis.call('PERSIST', key) end", "0");
      cli("SAVE");
      return readFileSync(dump);
    }
    return { store: await openRedisStore({ url: redis.url, clock, logger }), copy };
  },
  async postgres(clock, bytes) {
    const url = await newDatabase();
    if (bytes) await query(url, String(bytes));
    function copy() {
      const program = join(dirname(realpathSync(findProgram("postgres"))), "pg_dump");
      // The lines that begin with a backslash are for psql.
      return String(execFileSync(program, ["--inserts", "--no-owner", url])).replace(/^\\(?:un)?restrict .*$/gm, "");
    }
    return { store: await openPostgresStore({ url, clock, logger }), copy };
  },
};

export const read = (file) => gunzipSync(readFileSync(join(FIXTURES, file)));
export const named = (pattern) => readdirSync(FIXTURES).filter((file) => pattern.test(file));
export const kindOf = (file) => file.split(".").at(-2);
export const lacksServer = (kind) => kind in PROGRAMS && !findProgram(PROGRAMS[kind]);

/** It never overwrites one. */
export function writeFixture(name, bytes) {
  writeFileSync(join(FIXTURES, `${process.env.WRITE_STORES}${name}.gz`), gzipSync(bytes), { flag: "wx" });
}
