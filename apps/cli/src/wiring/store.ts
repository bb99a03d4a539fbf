import { join } from "node:path";
import type { Store } from "@skillway/core";
import { openSqliteStore } from "@skillway/stores";
import type { Project } from "../project/project.ts";
import type { Lifetime } from "./lifetime.ts";

export const STORE_FOLDER = ".skillway";

export async function openStore({ dir, clock, logger }: Project, lifetime: Lifetime): Promise<Store> {
  const store = await openSqliteStore({ path: join(dir, STORE_FOLDER, "store.db"), clock, logger });
  lifetime.defer(() => store.close());
  return store;
}
