import type { Clock, Records } from "@skillway/core";
import type { Connection } from "./connection.ts";

export function sqliteRecords(db: Connection, clock: Clock): Records {
  const get = <T>(key: string) =>
    db.value<T>("SELECT json FROM records WHERE key = ? AND (expires_at IS NULL OR expires_at > ?)", key, clock.now());

  const put = (key: string, value: unknown, ttl: number | undefined) => {
    const expiresAt = ttl === undefined ? null : clock.now() + ttl;
    db.run("REPLACE INTO records VALUES (?, ?, ?)", key, expiresAt, JSON.stringify(value));
  };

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
  };
}
