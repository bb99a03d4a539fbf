import type { Clock, Logger } from "@skillway/core";
import type { Connection } from "./connection.ts";

/** What the parts of the store that work in the background share. */
export interface Context {
  redis: Connection;
  clock: Clock;
  logger: Logger;
  concurrency: number;
}
