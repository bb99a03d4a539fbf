import { join } from "node:path";
import type { Store } from "@skillway/core";
import { openRedisStore, openSqliteStore } from "@skillway/stores";
import type { Project } from "../project/project.ts";
import type { Lifetime } from "./lifetime.ts";

export const STORE_FOLDER = ".skillway";

export async function openStore({ dir, variables, clock, logger }: Project, lifetime: Lifetime): Promise<Store> {
  const { REDIS_URL: url } = variables;
  const store = url
    ? await openRedisStore({ url, clock, logger })
    : await openSqliteStore({ path: join(dir, STORE_FOLDER, "store.db"), clock, logger });
  lifetime.defer(() => store.close());
  return store;
}
