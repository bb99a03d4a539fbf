import { LRUCache } from "lru-cache";
import { DeliveryError } from "../ports/adapter.ts";
import type { Clock } from "../ports/clock.ts";

/** Outboxes wait by session. A platform that limits by channel means its request to wait for everyone there. */
export class ChannelPauses {
  readonly #until = new LRUCache<string, number>({ max: 10_000 });

  constructor(private readonly clock: Clock) {}

  /** Runs `send` unless the channel is paused. A `DeliveryError` from it that names a wait starts a pause. */
  async attempt<T>(channel: string, send: () => Promise<T>): Promise<T> {
    const wait = (this.#until.get(channel) ?? 0) - this.clock.now();
    if (wait > 0) throw new DeliveryError("The channel's rate limit was reached.", wait);
    try {
      return await send();
    } catch (error) {
      if (error instanceof DeliveryError && error.retry !== "never") {
        this.#until.set(channel, this.clock.now() + error.retry);
      }
      throw error;
    }
  }
}
