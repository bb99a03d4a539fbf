import type { Clock, Tallies } from "@skillway/core";
import type { Connection } from "./connection.ts";

export function sqliteTallies(db: Connection, clock: Clock): Tallies {
  const read = (sheet: string) =>
    db.value<Record<string, number>>(
      "SELECT json FROM tallies WHERE sheet = ? AND expires_at > ?",
      sheet,
      clock.now(),
    ) ?? {};

  return {
    add: async (sheet, amounts, ttl) =>
      db.write(() => {
        const counters = new Map(Object.entries(read(sheet)));
        for (const [name, amount] of Object.entries(amounts)) counters.set(name, (counters.get(name) ?? 0) + amount);
        const json = JSON.stringify(Object.fromEntries(counters));
        db.run("REPLACE INTO tallies VALUES (?, ?, ?)", sheet, clock.now() + ttl, json);
      }),

    read: async (sheets) => db.read(() => sheets.map(read)),
  };
}
