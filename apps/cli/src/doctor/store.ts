import type { PublishedVersion } from "@skillway/core";
import type { Diagnosis } from "@skillway/core/adapter-kit";
import { inspectRedis } from "@skillway/stores";
import type { Project } from "../project/project.ts";
import { during } from "../wiring/lifetime.ts";
import { openStore } from "../wiring/store.ts";
import { attempt, ok, warning } from "./finding.ts";

/** Also gives the published versions: none, if the store can't be read. */
export async function examineStore(project: Project) {
  const { REDIS_URL: url } = project.variables;
  let published: readonly PublishedVersion[] = [];
  const found: Diagnosis[] = [];
  const outcome = await attempt(() =>
    during(async (lifetime) => {
      if (url) found.push(...(await inspectRedis(url)).map(warning));
      const store = await openStore(project, lifetime);
      published = (await store.registry.snapshot()).versions;
      await store.ping();
      return [ok(`${url ? "Redis" : "SQLite"} can be written. Published versions: ${published.length}.`)];
    }),
  );
  return { published, found: [...outcome, ...found] };
}
