import { type Clock, type Logger, messageOf } from "@skillway/core";
import type { Connection } from "./connection.ts";

/** What the parts of the store that work in the background share. */
export interface Context {
  db: Connection;
  clock: Clock;
  logger: Logger;
  concurrency: number;
}

/** Runs work that no caller awaits and that will be tried again. A failure is logged, and gives undefined. */
export function attempt<T>(logger: Logger, what: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    logger.error({ error: messageOf(error) }, `The store couldn't ${what}`);
    return undefined;
  }
}
