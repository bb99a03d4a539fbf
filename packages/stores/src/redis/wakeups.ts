import { type Platform, platformOf, type SessionId, type Wakeups } from "@skillway/core";
import type { Queue } from "bullmq";
import type { Handler } from "../pacer.ts";
import type { Context } from "./context.ts";
import { keys } from "./keys.ts";
import { type BullMQ, SessionWorker } from "./worker.ts";

/** A queue for each platform. A job is a wake-up, and its name is the session's id. */
export class RedisWakeups implements Wakeups {
  readonly #queues = new Map<Platform, Queue>();
  readonly #workers = new Set<SessionWorker>();

  constructor(
    private readonly context: Context,
    private readonly bullmq: BullMQ,
  ) {}

  async wake(id: SessionId): Promise<void> {
    // At most one job for a session is waiting or active. A wake-up during a run becomes a job when the run ends.
    const options = { deduplication: { id, keepLastIfActive: true } };
    await this.context.redis.run(() => this.#queueOf(platformOf(id)).add(id, null, options));
  }

  async work(platform: Platform, handle: Handler): Promise<() => Promise<void>> {
    const worker = new SessionWorker(this.context, this.bullmq, platform, handle, (id) => this.wake(id));
    this.#workers.add(worker);
    return async () => {
      await worker.drain();
      this.#workers.delete(worker);
    };
  }

  async close(): Promise<void> {
    for (const worker of this.#workers) worker.abandon();
    this.#workers.clear();
    await Promise.all([...this.#queues.values()].map((queue) => queue.close()));
  }

  #queueOf(platform: Platform): Queue {
    const known = this.#queues.get(platform);
    if (known) return known;
    const queue = new this.bullmq.Queue(platform, {
      connection: this.context.redis.client,
      prefix: keys.queues,
      skipVersionCheck: true,
      skipWaitingForReady: true,
      streams: { events: { maxLen: 100 } },
    });
    // These are the shared connection's errors, which its callers hear of.
    queue.on("error", () => {});
    this.#queues.set(platform, queue);
    return queue;
  }
}
