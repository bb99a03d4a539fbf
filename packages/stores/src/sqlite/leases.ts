import { every, randomId, SECOND, type SessionId } from "@skillway/core";
import { attempt, type Context } from "./context.ts";

/** How long a crashed process keeps others from its sessions. */
const LEASE = 5 * SECOND;
const RENEWAL = 1.5 * SECOND;

/** One worker's claims on sessions, renewed for as long as it holds any. */
export class Leases {
  readonly #owner = randomId();
  readonly #held = new Set<SessionId>();
  #stopRenewing: (() => void) | undefined;

  constructor(private readonly context: Context) {}

  /** False when another worker has the session, or the store can't be written. */
  acquire(id: SessionId): boolean {
    const { db, clock, logger } = this.context;
    const claim = () =>
      db.run(
        `INSERT INTO leases VALUES (?1, ?2, ?3)
         ON CONFLICT DO UPDATE SET owner = ?2, expires_at = ?3 WHERE owner = ?2 OR expires_at <= ?4`,
        id,
        this.#owner,
        clock.now() + LEASE,
        clock.now(),
      );
    if (!attempt(logger, "take a lease", () => db.write(claim))) return false;
    if (this.#held.size === 0) this.#stopRenewing = every(clock, RENEWAL, () => this.#renew());
    this.#held.add(id);
    return true;
  }

  release(id: SessionId): void {
    const { db, logger } = this.context;
    if (!this.#held.delete(id)) return;
    if (this.#held.size === 0) this.#stopRenewing?.();
    const remove = () => db.run("DELETE FROM leases WHERE session = ? AND owner = ?", id, this.#owner);
    attempt(logger, "release a lease", () => db.write(remove));
  }

  /** Leaves the leases to run out, since their handlers may still be at work. */
  abandon(): void {
    this.#held.clear();
    this.#stopRenewing?.();
  }

  #renew(): void {
    const { db, clock, logger } = this.context;
    const extend = () => {
      for (const id of this.#held) {
        db.run(
          "UPDATE leases SET expires_at = ? WHERE session = ? AND owner = ?",
          clock.now() + LEASE,
          id,
          this.#owner,
        );
      }
    };
    attempt(logger, "renew its leases", () => db.write(extend));
  }
}
