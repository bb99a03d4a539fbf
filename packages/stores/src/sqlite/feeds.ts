import { every, type FeedEntry, type Feeds } from "@skillway/core";
import { attempt, type Context } from "./context.ts";

/** How often, while anything is watched, to look for other processes' entries. */
const POLL = 200;

export class SqliteFeeds implements Feeds {
  readonly #watchers = new Map<string, Set<() => void>>();
  /** Watchers have been told of every entry up to this position. */
  #announced = 0;
  #stopPolling: (() => void) | undefined;

  constructor(private readonly context: Context) {}

  async append<T>(feed: string, id: string, value: T, ttl: number): Promise<void> {
    const { db, clock } = this.context;
    db.write(() =>
      db.run(
        `REPLACE INTO feed_entries SELECT NULL, ?1, ?2, ?3, ?4
         WHERE NOT EXISTS (SELECT 1 FROM feed_entries WHERE feed = ?1 AND id = ?2 AND expires_at > ?5)`,
        feed,
        id,
        clock.now() + ttl,
        JSON.stringify(value),
        clock.now(),
      ),
    );
    if (this.#watchers.size > 0) this.#announce();
  }

  async read<T>(feed: string, after: number, limit: number): Promise<FeedEntry<T>[]> {
    const { db, clock } = this.context;
    const newestFirst = db.rows<{ position: number; json: string }>(
      `SELECT position, json FROM feed_entries WHERE feed = ? AND position > ? AND expires_at > ?
       ORDER BY position DESC LIMIT ?`,
      feed,
      after,
      clock.now(),
      limit,
    );
    return newestFirst.reverse().map(({ position, json }) => ({ position, value: JSON.parse(json) }));
  }

  watch(feed: string, changed: () => void): () => void {
    if (this.#watchers.size === 0) {
      this.#announced = this.#lastPosition();
      this.#stopPolling = every(this.context.clock, POLL, () => this.#announce());
    }
    const watcher = () => attempt(this.context.logger, "tell a feed's watcher", changed);
    const watchers = this.#watchers.get(feed) ?? new Set();
    this.#watchers.set(feed, watchers.add(watcher));
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0) this.#watchers.delete(feed);
      if (this.#watchers.size === 0) this.#stopPolling?.();
    };
  }

  async list(prefix: string): Promise<string[]> {
    const sql = "SELECT DISTINCT feed FROM feed_entries WHERE instr(feed, ?) = 1";
    return this.context.db.rows<{ feed: string }>(sql, prefix).map((row) => row.feed);
  }

  async erase(feed: string, positions?: readonly number[]): Promise<number> {
    const { db } = this.context;
    const sql =
      "DELETE FROM feed_entries WHERE feed = ?1 AND (?2 IS NULL OR position IN (SELECT value FROM json_each(?2)))";
    return db.write(() => db.run(sql, feed, positions ? JSON.stringify(positions) : null));
  }

  close(): void {
    this.#watchers.clear();
    this.#stopPolling?.();
  }

  #lastPosition(): number {
    const sql = "SELECT position FROM feed_entries ORDER BY position DESC LIMIT 1";
    return this.context.db.row<{ position: number }>(sql)?.position ?? 0;
  }

  #announce(): void {
    const { db, logger } = this.context;
    const sql = "SELECT feed, position FROM feed_entries WHERE position > ? ORDER BY position";
    const entries =
      attempt(logger, "follow its feeds", () => db.rows<{ feed: string; position: number }>(sql, this.#announced)) ??
      [];
    this.#announced = entries.at(-1)?.position ?? this.#announced;
    for (const feed of new Set(entries.map((entry) => entry.feed))) {
      for (const watcher of [...(this.#watchers.get(feed) ?? [])]) watcher();
    }
  }
}
