import type { Settings } from "../model/settings.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { Records } from "../ports/store.ts";
import type { Env } from "./variables.ts";

/** What an adapter is made from. */
export interface AdapterParts {
  env: Env;
  clock: Clock;
  logger: Logger;
  /** Shared by every instance, for what a platform tells only once. */
  records: Records;
  /** The project's own wordings, for the few words that an adapter adds to a conversation. */
  phrases?: Settings["phrases"] | undefined;
}
