import type { VectorCache } from "@skillway/core";
import { bytesOf, vectorOf } from "../vector-bytes.ts";
import type { Connection } from "./connection.ts";

export function sqliteVectors(db: Connection): VectorCache {
  const get = (key: string) => {
    const row = db.row<{ vector: Buffer }>("SELECT vector FROM vectors WHERE key = ?", key);
    return row && vectorOf(row.vector);
  };

  return {
    get: async (keys) => db.read(() => keys.map(get)),

    set: async (entries) =>
      db.write(() => {
        for (const [key, vector] of entries) {
          db.run("REPLACE INTO vectors VALUES (?, ?)", key, bytesOf(vector));
        }
      }),
  };
}
