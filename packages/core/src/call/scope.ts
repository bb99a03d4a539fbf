import type { Caller } from "../model/caller.ts";
import type { CallError } from "../model/envelope.ts";
import type { Choice } from "../model/form.ts";
import type { Platform } from "../model/platform.ts";
import type { Result } from "../model/result.ts";
import type { TracedCall } from "../model/trace.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import type { Pause } from "./countdown.ts";
import type { Holder } from "./locks.ts";

/** What the calls of one request share, those that skills make of each other included. */
export interface Scope {
  caller: Caller;
  /** Whose pins apply. */
  platform: Platform;
  catalogue: Catalogue;
  requestId: string;
  /** The trace that the request will leave. */
  traceId: string;
  /** Every call adds itself here, for that trace. */
  calls: TracedCall[];
  /** Every sensitive value that has gone into a call or come out of one. It is masked wherever it turns up. */
  secrets: Set<string>;
  /** The live choices that have been fetched, so that each list is asked for once. */
  choices: Map<string, Promise<Choice[] | CallError>>;
  /** The keys of the messages that `ctx.notify` has put in the outbox. */
  notices: string[];
  progress(text: string): void;
  /** In a conversation, its results so far, the newest first. */
  results?: readonly Result[];
  /** For a call made by another skill: that call's deadline, its locks, the values of its variables, and its depth. */
  parent?: { signal: AbortSignal; pause: Pause; holder: Holder; variables: readonly string[]; depth: number };
}

export function newScope(
  start: Pick<Scope, "caller" | "platform" | "catalogue" | "requestId"> & Partial<Scope>,
): Scope {
  return {
    traceId: start.requestId,
    calls: [],
    notices: [],
    secrets: new Set(),
    choices: new Map(),
    progress() {},
    ...start,
  };
}

export function noteSecrets({ secrets }: Pick<Scope, "secrets">, values: Iterable<string>): void {
  for (const value of values) secrets.add(value);
}
