import { once } from "node:events";
import { basename, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import type { Lifetime } from "../wiring/lifetime.ts";
import { ENV_FILE } from "./project.ts";

/** Editors save in several steps. */
const SETTLE_MS = 100;

export interface Changes extends AsyncIterable<Set<string>> {
  stop(): void;
}

/** The files that change in a project, a save at a time. All of it is watched, as a skill may import from anywhere. */
export async function watchProject(dir: string, lifetime: Lifetime): Promise<Changes> {
  const ignored = (path: string) =>
    path !== dir && basename(path) !== ENV_FILE && /^(\.|node_modules$|__pycache__$)|\.log$/.test(basename(path));
  const watcher = watch(dir, { ignored, ignoreInitial: true, ignorePermissionErrors: true });
  lifetime.defer(() => watcher.close());
  await once(watcher, "ready");

  const stopping = new AbortController();
  let changed = new Set<string>();
  watcher.on("all", (_, path) => changed.add(relative(dir, path)));
  return {
    stop: () => stopping.abort(),
    async *[Symbol.asyncIterator]() {
      while (!stopping.signal.aborted) {
        const seen = changed.size;
        await sleep(SETTLE_MS);
        if (seen === 0 || changed.size > seen) continue;
        const files = changed;
        changed = new Set();
        yield files;
      }
    },
  };
}
