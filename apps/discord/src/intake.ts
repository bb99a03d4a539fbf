import { type Clock, type Logger, MINUTE, messageOf, SECOND } from "@skillway/core";

const LONGEST_BACK_OFF = 15 * SECOND;
/** Bounds what piles up in memory while the store is down. */
const PATIENCE = 10 * MINUTE;

/** Discord delivers a message once and takes no acknowledgement, so this holds each until it is stored. */
export class Intake {
  readonly #queues = new Map<string, Promise<void>>();
  readonly #pauses = new Set<() => void>();
  #closing = false;

  constructor(private readonly parts: { clock: Clock; logger: Logger }) {}

  /** Calls `store` until it succeeds, once all that came before in this queue is through. */
  add(queue: string, store: () => Promise<void>): void {
    const deadline = this.parts.clock.now() + PATIENCE;
    const done = (this.#queues.get(queue) ?? Promise.resolve()).then(async () => {
      await this.#persist(store, deadline);
      if (this.#queues.get(queue) === done) this.#queues.delete(queue);
    });
    this.#queues.set(queue, done);
  }

  /** Gives all that waits one last try. */
  async drain(): Promise<void> {
    this.#closing = true;
    for (const resume of this.#pauses) resume();
    await Promise.all(this.#queues.values());
    this.#closing = false;
  }

  async #persist(store: () => Promise<void>, deadline: number): Promise<void> {
    const { clock, logger } = this.parts;
    for (let delay = SECOND / 4; ; delay = Math.min(2 * delay, LONGEST_BACK_OFF)) {
      try {
        return await store();
      } catch (error) {
        const cause = messageOf(error);
        if (this.#closing || clock.now() >= deadline) {
          return logger.error({ cause }, "A Discord message couldn't be stored, and was given up");
        }
        logger.warn({ cause, delay }, "A Discord message couldn't be stored, and will be tried again");
        await this.#pause(delay);
      }
    }
  }

  #pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const resume = () => {
        cancel();
        this.#pauses.delete(resume);
        resolve();
      };
      const cancel = this.parts.clock.after(ms, resume);
      this.#pauses.add(resume);
    });
  }
}
