import type { VectorCache } from "@skillway/core";
import { bytesOf, vectorOf } from "../vector-bytes.ts";
import type { Connection } from "./connection.ts";
import { keys } from "./keys.ts";

/** Vectors to a command, so that a large catalogue never keeps Redis from other work for long. */
const BATCH = 1000;

export function redisVectors(redis: Connection): VectorCache {
  return {
    async get(names) {
      const vectors = [];
      for (let from = 0; from < names.length; from += BATCH) {
        const found = await redis.run((client) => client.hmgetBuffer(keys.vectors, ...names.slice(from, from + BATCH)));
        vectors.push(...found.map((bytes) => (bytes ? vectorOf(bytes) : undefined)));
      }
      return vectors;
    },

    async set(entries) {
      for (let from = 0; from < entries.length; from += BATCH) {
        const batch = entries.slice(from, from + BATCH).flatMap(([name, vector]) => [name, bytesOf(vector)]);
        await redis.run((client) => client.hset(keys.vectors, ...batch));
      }
    },
  };
}
