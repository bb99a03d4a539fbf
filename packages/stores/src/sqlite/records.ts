import type { Clock, Records } from "@skillway/core";
import type { Connection } from "./connection.ts";

const LIVE = "(expires_at IS NULL OR expires_at > ?)";
const PAGE = 100;

export function sqliteRecords(db: Connection, clock: Clock): Records {
  const get = <T>(key: string) => readRecord<T>(db, clock, key);
  const put = (key: string, value: unknown, ttl: number | undefined) =>
    writeRecord(db, key, value, ttl === undefined ? null : clock.now() + ttl);

  return {
    get: async (key) => get(key),

    set: async (key, value, ttl) => db.write(() => put(key, value, ttl)),

    add: async (key, value, ttl) =>
      db.write(() => {
        if (get(key) !== undefined) return false;
        put(key, value, ttl);
        return true;
      }),

    take: async <T>(key: string) =>
      db.write(() => {
        const value = get<T>(key);
        db.run("DELETE FROM records WHERE key = ?", key);
        return value;
      }),

    count: async (key, ttl) =>
      db.write(() => {
        const count = (get<number>(key) ?? 0) + 1;
        if (count === 1) put(key, count, ttl);
        else db.run("UPDATE records SET json = ? WHERE key = ?", JSON.stringify(count), key);
        return count;
      }),

    async *list(prefix, only) {
      // Keys are read as bytes, since libsql cuts text short at a NUL.
      const sql = `SELECT hex(key) AS key, json FROM records WHERE key >= ? AND ${LIVE} ORDER BY records.key LIMIT ?`;
      for (let from = prefix; ; ) {
        const liveAt = only ? Number.MAX_SAFE_INTEGER : clock.now();
        const rows = db.rows<{ key: string; json: string }>(sql, from, liveAt, PAGE);
        for (const row of rows) {
          const key = Buffer.from(row.key, "hex").toString();
          if (!key.startsWith(prefix)) return;
          yield [key, JSON.parse(row.json)];
          from = `${key}\0`;
        }
        if (rows.length < PAGE) return;
      }
    },
  };
}

export function readRecord<T>(db: Connection, clock: Clock, key: string): T | undefined {
  return db.value<T>(`SELECT json FROM records WHERE key = ? AND ${LIVE}`, key, clock.now());
}

export function writeRecord(db: Connection, key: string, value: unknown, expiresAt: number | null): void {
  db.run("REPLACE INTO records VALUES (?, ?, ?)", key, expiresAt, JSON.stringify(value));
}
