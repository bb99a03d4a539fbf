import type { Recurrence } from "../base/cron.ts";
import type { Json } from "../base/json.ts";
import type { Fragment } from "../model/fragment.ts";
import type { Job } from "../model/job.ts";
import type { Outgoing } from "../model/outgoing.ts";
import type { Platform } from "../model/platform.ts";
import type { AuditEntry, PublishedVersion, Release } from "../model/release.ts";
import type { Session, StoredSession } from "../model/session.ts";
import type { SessionId } from "../model/session-id.ts";
import type { Bundle } from "../model/skill/bundle.ts";
import type { Trace } from "../model/trace.ts";

/** Everything that Skillway keeps. Several processes may share one store; each method is atomic. */
export interface Store {
  sessions: SessionStore;
  wakeups: Wakeups;
  registry: RegistryStore;
  traces: TraceStore;
  records: Records;
  tallies: Tallies;
  feeds: Feeds;
  vectors: VectorCache;
  /**
   * Adds all of the items, or none if reading them fails. Rejects with `CONFLICT`, adding none, when they are for a
   * registry that isn't empty, for a session that it has, or for a record that has another value.
   */
  restore(items: AsyncIterable<DataItem>): Promise<void>;
  /** Resolves once all that has been stored would survive a power cut, as far as the store can see to that. */
  sync(): Promise<void>;
  /** Rejects when the store can't be used. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** One of the things that move from one store to another. Versions and audit entries come oldest first. */
export type DataItem =
  | { kind: "bundle"; hash: string; bundle: Bundle }
  | { kind: "version"; version: PublishedVersion }
  | { kind: "release"; release: Release }
  | { kind: "audit"; entry: AuditEntry }
  | { kind: "record"; key: string; value: Json; expiresAt?: number | undefined }
  | { kind: "session"; id: SessionId; session: StoredSession; inbox: Fragment[] };

export interface SessionState {
  /** Raised by each commit. 0 before the first; a session that expired may go on from a higher one. */
  revision: number;
  session: StoredSession | undefined;
  /** Unconsumed fragments, oldest first. */
  inbox: Fragment[];
  /** Unsent messages, oldest first. */
  outbox: Outgoing[];
}

export function sessionIn({ session }: SessionState): Session | undefined {
  return session && ("job" in session || "timetable" in session) ? undefined : session;
}

export function jobIn({ session }: SessionState): Job | undefined {
  return session && "job" in session ? session.job : undefined;
}

export interface Commit {
  /** The revision that the turn began from. */
  revision: number;
  session: StoredSession;
  /** How many fragments to take off the front of the inbox. */
  consumed: number;
  outgoing: Outgoing[];
  trace?: Trace;
}

export interface SessionStore {
  /** Appends to the inbox, unless the fragment's platform and id were seen within `LIFETIMES.deduplication`. */
  append(id: SessionId, fragment: Fragment): Promise<"stored" | "duplicate">;
  load(id: SessionId): Promise<SessionState>;
  /** All of it or, when the revision has moved on, none of it and false. */
  commit(id: SessionId, commit: Commit): Promise<boolean>;
  /** Appends to the outbox outside a turn, leaving the revision alone. */
  post(id: SessionId, outgoing: Outgoing[]): Promise<void>;
  /** Replaces the unsent message that has this one's id, keeping its place. */
  postpone(id: SessionId, outgoing: Outgoing): Promise<void>;
  /** Takes a message out of the outbox. */
  settle(id: SessionId, outgoingId: string): Promise<void>;
  /** The platform's sessions that have fragments, unsent messages, or work of their own: see `isUnfinished`. */
  unfinished(platform: Platform): Promise<SessionId[]>;
  /** Each session that has had a commit, in no set order. It walks the whole store: not for use in a turn. */
  list(): AsyncIterable<[id: SessionId, session: StoredSession]>;
  /** Removes every session whose id has this middle part, and counts what went. A turn under way can't commit. */
  erase(person: string): Promise<{ sessions: number; fragments: number; unsent: number }>;
}

/** A handler's claim on its session. It lapses when the process stalls, or can't reach the store, for seconds. */
export interface Lease {
  /** Whether no other handler has had the session since this one began, or can have it in the next moments. */
  holds(): Promise<boolean>;
}

/** A session to wake at each time of a recurrence. */
export type Alarm = Recurrence & { id: SessionId };

export interface Wakeups {
  /** Has the session handled soon. If it is being handled now, it is handled once more afterwards. */
  wake(id: SessionId): Promise<void>;
  /**
   * Takes the platform's wake-ups. Across all processes one handler at a time runs for a session, under a lease
   * that is renewed while it works. A handler may resolve to a delay in ms after which to wake the session again;
   * it never rejects. One person's sessions never take all of the handlers.
   * The returned function stops taking work and waits for the handlers that are running.
   */
  work(
    platform: Platform,
    handle: (id: SessionId, lease: Lease) => Promise<number | undefined>,
  ): Promise<() => Promise<void>>;
  /**
   * Replaces a queue's alarms, where the store has a scheduler that outlives the process which set them. A store
   * whose processes each keep their own timers needs none.
   */
  setAlarms?(queue: string, alarms: readonly Alarm[]): Promise<void>;
}

export interface RegistrySnapshot {
  revision: number;
  versions: PublishedVersion[];
  releases: Release[];
}

export interface RegistryChange {
  /** The skill's new release state. Its `revision` must be one more than the stored one, or 1 for a new skill. */
  release: Release;
  audit: AuditEntry;
  publish?: { version: PublishedVersion; bundle: Bundle };
}

export interface RegistryStore {
  /** Raised by every change, from any process. Cheap enough to ask on every turn. */
  revision(): Promise<number>;
  snapshot(): Promise<RegistrySnapshot>;
  bundle(hash: string): Promise<Bundle | undefined>;
  /** All of it or, when someone else changed the skill first, none of it and false. */
  change(change: RegistryChange): Promise<boolean>;
  /** Newest first. `before` is the id of the last entry of the previous page. */
  audit(query: { skill?: string | undefined; before?: string | undefined; limit: number }): Promise<AuditEntry[]>;
}

export interface TraceQuery {
  platform?: Platform | undefined;
  skill?: string | undefined;
  caller?: string | undefined;
  /** Found anywhere in the caller's name or email address, whatever the case. */
  person?: string | undefined;
  session?: SessionId | undefined;
  /** The earliest time and the latest, in ms. */
  since?: number | undefined;
  until?: number | undefined;
  outcome?: Trace["outcome"] | undefined;
  /** Only those of which `hasHint` holds. */
  hasHint?: true | undefined;
  /** Found anywhere in the message text, whatever the case. */
  text?: string | undefined;
  /** The id of the last trace of the previous page. */
  before?: string | undefined;
  limit: number;
}

/** Keeps traces for as long as `traces.retention` says. A turn's trace is added by its commit. */
export interface TraceStore {
  /** Replaces a trace with the same id. */
  add(trace: Trace): Promise<void>;
  get(id: string): Promise<Trace | undefined>;
  /** Newest first. */
  search(query: TraceQuery): Promise<Trace[]>;
  /** Removes a caller's traces, and gives their number. */
  erase(caller: string): Promise<number>;
}

/** Small JSON values by key. Without `ttl` (in ms) a value is kept for good. The key's owner knows its type. */
export interface Records {
  get<T>(key: string): Promise<T | undefined>;
  set<T>(key: string, value: T, ttl?: number): Promise<void>;
  /** Sets the key only if it isn't set, and says whether it did. */
  add<T>(key: string, value: T, ttl?: number): Promise<boolean>;
  /** Removes the key. Of several racing callers, one gets its value. */
  take<T>(key: string): Promise<T | undefined>;
  /** Adds one to a counter that expires `ttl` after its first count, and gives the new count. */
  count(key: string, ttl: number): Promise<number>;
  /**
   * Each record whose key starts with `prefix`, in no set order. Only one with a lifetime has `expiresAt`.
   * With `lasting`, only those that are kept for good. It may walk the whole store: not for use in a turn.
   */
  list<T>(prefix: string, only?: "lasting"): AsyncIterable<[key: string, value: T, expiresAt?: number]>;
}

/** A tally is a set of named counters, kept under one key. */
export interface Tallies {
  /** Adds each amount to the counter of its name. The tally expires `ttl` ms after its last add. */
  add(key: string, amounts: Record<string, number>, ttl: number): Promise<void>;
  /** In the order asked. An unknown tally is an empty object. */
  read(keys: readonly string[]): Promise<Record<string, number>[]>;
}

export interface FeedEntry<T> {
  /** Rises with each entry of a feed. Positive. */
  position: number;
  value: T;
}

/** Ordered logs that any process can follow: how a reply reaches whichever process holds the person's connection. */
export interface Feeds {
  /** Appends a value that is kept for `ttl` ms, unless the feed already has an entry with this id. */
  append<T>(feed: string, id: string, value: T, ttl: number): Promise<void>;
  /** The entries after a position, oldest first: the newest `limit` of them. */
  read<T>(feed: string, after: number, limit: number): Promise<FeedEntry<T>[]>;
  /** Calls `changed` when the feed may have grown, until the returned function is called. */
  watch(feed: string, changed: () => void): () => void;
  /** The feeds whose names start with `prefix`. It may walk the whole store: not for use in a turn. */
  list(prefix: string): Promise<string[]>;
  /** Removes the entries at these positions, by default all, and gives their number. */
  erase(feed: string, positions?: readonly number[]): Promise<number>;
}

/** Embeddings by a digest of the model and the text. */
export interface VectorCache {
  get(keys: readonly string[]): Promise<(Float32Array | undefined)[]>;
  set(entries: readonly (readonly [key: string, vector: Float32Array])[]): Promise<void>;
}
