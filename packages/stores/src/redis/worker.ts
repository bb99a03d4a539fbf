import { setTimeout as timeout } from "node:timers/promises";
import { messageOf, type Platform, SECOND, type SessionId } from "@skillway/core";
import type { Worker, WorkerOptions } from "bullmq";
import type { Redis } from "ioredis";
import { type Handler, Pacer } from "../pacer.ts";
import { RECONNECT_AFTER } from "./connection.ts";
import type { Context } from "./context.ts";
import { explain } from "./failures.ts";
import { keys } from "./keys.ts";

export type BullMQ = typeof import("bullmq");

const RETRY_AFTER = SECOND;
/** How long stopping waits to tell Redis of the last runs. Their leases run out otherwise. */
const FAREWELL = 2 * SECOND;

const OPTIONS = {
  prefix: keys.queues,
  /** How long a crashed process keeps others from its sessions. */
  lockDuration: 5 * SECOND,
  lockRenewTime: 1.5 * SECOND,
  stalledInterval: SECOND,
  // A job is only a wake-up: giving it up would leave its session's messages where they are.
  maxStalledCount: Number.MAX_SAFE_INTEGER,
  runRetryDelay: RECONNECT_AFTER,
  removeOnComplete: { count: 0 },
  removeOnFail: { count: 0 },
  skipVersionCheck: true,
} satisfies Partial<WorkerOptions>;

/** Runs one platform's handlers in this process. BullMQ hands out the work, renews its leases and recovers it. */
export class SessionWorker {
  readonly #client: Redis;
  readonly #worker: Worker;
  readonly #pacer: Pacer;
  readonly #running = new Map<SessionId, Promise<void>>();
  #stopped = false;

  constructor(
    private readonly context: Context,
    { Worker }: BullMQ,
    platform: Platform,
    private readonly handle: Handler,
    private readonly wake: (id: SessionId) => Promise<void>,
  ) {
    const { redis, logger, concurrency } = context;
    this.#pacer = new Pacer(context, (id) => wake(id).catch(() => this.#pacer.wakeAfter(id, RETRY_AFTER)));
    // Unlike a caller, a worker waits for Redis to come back. It opens a second connection like this one.
    this.#client = redis.client.duplicate({
      lazyConnect: false,
      enableOfflineQueue: true,
      maxRetriesPerRequest: null,
      autoResendUnfulfilledCommands: true,
      // Above BullMQ's longest wait for a job.
      socketTimeout: 15 * SECOND,
      retryStrategy: () => (this.#stopped ? null : RECONNECT_AFTER),
    });
    this.#client.on("error", () => {});

    class PatientWorker extends Worker {
      /** BullMQ asks again at once, which would spin for as long as Redis is out of memory or disk. */
      protected override moveToActive(token: string, name?: string) {
        return super.moveToActive(token, name).catch(async (error) => {
          await this.delay(RECONNECT_AFTER);
          throw error;
        });
      }
    }
    this.#worker = new PatientWorker(platform, (job) => this.#take(job.name), {
      ...OPTIONS,
      concurrency,
      connection: this.#client,
    });
    this.#worker.on("error", (error) =>
      logger.debug({ platform, error: explain(redis.location, error, "serving").message }, "A worker met an error"),
    );
  }

  /** Waits for the running handlers, and leaves to other processes the sessions that are still owed a run. */
  async drain(): Promise<void> {
    this.#stopped = true;
    const closed = this.#worker.close();
    await Promise.all(this.#running.values());
    const handedOver = Promise.allSettled(this.#pacer.end().map(this.wake));
    await Promise.race([Promise.all([closed, handedOver]), timeout(FAREWELL, undefined, { ref: false })]);
    this.#client.disconnect();
  }

  /** Stops at once, as a crash would. */
  abandon(): void {
    this.#stopped = true;
    this.#pacer.end();
    void this.#worker.close(true);
    this.#client.disconnect();
  }

  async #take(id: SessionId): Promise<void> {
    // A lease that ran out while Redis was away brings the job back, perhaps here, where its handler is still at work.
    while (this.#running.has(id)) await this.#running.get(id);
    if (this.#stopped) return this.wake(id);
    if (!this.#pacer.enter(id)) return;
    const run = this.#run(id);
    this.#running.set(id, run);
    await run;
  }

  async #run(id: SessionId): Promise<void> {
    const delay = await Promise.resolve(id)
      .then(this.handle)
      .catch((error) => void this.context.logger.error({ session: id, error: messageOf(error) }, "A handler rejected"));
    this.#running.delete(id);
    this.#pacer.leave(id, delay);
  }
}
