import type { VectorCache } from "@skillway/core";
import type { Connection } from "./connection.ts";

export function sqliteVectors(db: Connection): VectorCache {
  const get = (key: string) => {
    const row = db.row<{ vector: Buffer }>("SELECT vector FROM vectors WHERE key = ?", key);
    // Copied, since a buffer needn't start on a four-byte boundary.
    return row && new Float32Array(new Uint8Array(row.vector).buffer);
  };

  return {
    get: async (keys) => db.read(() => keys.map(get)),

    set: async (entries) =>
      db.write(() => {
        for (const [key, { buffer, byteOffset, byteLength }] of entries) {
          db.run("REPLACE INTO vectors VALUES (?, ?)", key, Buffer.from(buffer, byteOffset, byteLength));
        }
      }),
  };
}
