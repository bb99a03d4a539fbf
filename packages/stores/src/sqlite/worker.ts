import { messageOf, type SessionId } from "@skillway/core";
import type { Context } from "./context.ts";
import { Leases } from "./leases.ts";

export type Handler = (id: SessionId) => Promise<number | undefined>;

const CONCURRENT_HANDLERS = 128;
/** How soon to try again for a session whose lease is held elsewhere. */
const LEASE_RETRY = 250;

/** Runs one platform's handlers in this process, in the order that their sessions were woken. */
export class Worker {
  readonly #leases: Leases;
  /** A session that is woken while it runs waits here until that run has ended. */
  readonly #due = new Set<SessionId>();
  readonly #running = new Map<SessionId, Promise<void>>();
  readonly #delayed = new Map<SessionId, () => void>();
  #dispatch: NodeJS.Immediate | undefined;
  #stopped = false;

  constructor(
    private readonly context: Context,
    private readonly handle: Handler,
  ) {
    this.#leases = new Leases(context);
  }

  wake(id: SessionId): void {
    this.#due.add(id);
    this.#dispatchSoon();
  }

  /** Waits for the running handlers, and gives the sessions that are still owed a run. */
  async drain(): Promise<SessionId[]> {
    this.#halt();
    await Promise.all(this.#running.values());
    return [...this.#due];
  }

  /** Stops at once, as a crash would. */
  abandon(): void {
    this.#halt();
    this.#leases.abandon();
  }

  #halt(): void {
    this.#stopped = true;
    for (const [id, cancel] of this.#delayed) {
      cancel();
      this.#due.add(id);
    }
    this.#delayed.clear();
  }

  /** On the event loop's next round, so that a message is acknowledged before its turn begins. */
  #dispatchSoon(): void {
    this.#dispatch ??= setImmediate(() => {
      this.#dispatch = undefined;
      for (const id of this.#due) {
        if (this.#stopped || this.#running.size >= CONCURRENT_HANDLERS) return;
        if (!this.#running.has(id)) this.#start(id);
      }
    });
  }

  #start(id: SessionId): void {
    this.#due.delete(id);
    this.#delayed.get(id)?.();
    this.#delayed.delete(id);
    if (this.#leases.acquire(id)) this.#running.set(id, this.#run(id));
    else this.#wakeAfter(id, LEASE_RETRY);
  }

  async #run(id: SessionId): Promise<void> {
    const delay = await Promise.resolve(id)
      .then(this.handle)
      .catch((error) => this.context.logger.error({ session: id, error: messageOf(error) }, "A handler rejected"));
    this.#leases.release(id);
    this.#running.delete(id);
    if (typeof delay === "number") this.#wakeAfter(id, delay);
    if (this.#due.size > 0) this.#dispatchSoon();
  }

  #wakeAfter(id: SessionId, delay: number): void {
    const wake = () => this.wake(id);
    if (delay <= 0 || this.#stopped) wake();
    else this.#delayed.set(id, this.context.clock.after(delay, wake));
  }
}
