import { type Alarm, type Platform, platformOf, type SessionId, type Wakeups } from "@skillway/core";
import type { IQueueBackend, Queue } from "bullmq";
import type { Context } from "../context.ts";
import type { Handler } from "../pacer.ts";
import { ALARM_SETTINGS } from "./alarms.ts";
import type { Broker } from "./broker.ts";
import { SessionWorker } from "./worker.ts";

type WakeupQueue = Queue<null, void, SessionId, null, void, SessionId, IQueueBackend, object>;

/** A queue for each platform. A job is a wake-up, and its name is the session's id. */
export class QueuedWakeups implements Wakeups {
  readonly #queues = new Map<Platform, WakeupQueue>();
  readonly #workers = new Set<SessionWorker>();

  constructor(
    private readonly context: Context,
    private readonly broker: Broker,
  ) {}

  async wake(id: SessionId): Promise<void> {
    // At most one job for a session is waiting or active. A wake-up during a run becomes a job when the run ends.
    const options = { deduplication: { id, keepLastIfActive: true } };
    await this.broker.run(() => this.#queueOf(platformOf(id)).add(id, null, options));
  }

  async work(platform: Platform, handle: Handler): Promise<() => Promise<void>> {
    const worker = new SessionWorker(this.context, this.broker, platform, handle, (id) => this.wake(id));
    this.#workers.add(worker);
    return async () => {
      await worker.drain();
      this.#workers.delete(worker);
    };
  }

  async setAlarms(name: string, alarms: readonly Alarm[]): Promise<void> {
    const queue = this.#queueOf(name);
    await this.broker.run(async () => {
      for (const { key } of await queue.getJobSchedulers()) {
        if (!alarms.some(({ id }) => id === key)) await queue.removeJobScheduler(key);
      }
      for (const { id, cron, timezone } of alarms) await queue.upsertJobScheduler(id, { pattern: cron, tz: timezone });
    });
  }

  async close(): Promise<void> {
    for (const worker of this.#workers) worker.abandon();
    this.#workers.clear();
    await Promise.all([...this.#queues.values()].map((queue) => queue.close()));
    await this.broker.close();
  }

  #queueOf(platform: Platform): WakeupQueue {
    const known = this.#queues.get(platform);
    if (known) return known;
    const { options, backend } = this.broker.forQueue();
    const queue: WakeupQueue = new this.broker.bullmq.Queue(
      platform,
      {
        ...options,
        settings: ALARM_SETTINGS,
        skipVersionCheck: true,
        skipWaitingForReady: true,
        streams: { events: { maxLen: 100 } },
      },
      backend,
    );
    // These are the shared connection's errors, which its callers hear of.
    queue.on("error", () => {});
    this.#queues.set(platform, queue);
    return queue;
  }
}
