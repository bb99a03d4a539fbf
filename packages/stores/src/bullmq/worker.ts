import { setTimeout as timeout } from "node:timers/promises";
import { type Platform, SECOND, type SessionId } from "@skillway/core";
import type { IQueueBackend, Job, JobProgress, Worker, WorkerOptions } from "bullmq";
import type { Context } from "../context.ts";
import { LEASE, leaseFrom, RENEWAL } from "../lease.ts";
import { type Handler, Pacer, runHandler } from "../pacer.ts";
import { ALARM_SETTINGS } from "./alarms.ts";
import type { Broker } from "./broker.ts";

const ASK_AGAIN_AFTER = 200;
const RETRY_AFTER = SECOND;
/** How long stopping waits to tell the server of the last runs. Their leases run out otherwise. */
const FAREWELL = 2 * SECOND;

const OPTIONS = {
  lockDuration: LEASE,
  lockRenewTime: RENEWAL,
  stalledInterval: SECOND,
  // A job is only a wake-up: giving it up would leave its session's messages where they are.
  // This is the most that PostgreSQL's backend takes.
  maxStalledCount: 2 ** 31 - 1,
  runRetryDelay: ASK_AGAIN_AFTER,
  removeOnComplete: { count: 0 },
  removeOnFail: { count: 0 },
  skipVersionCheck: true,
  settings: ALARM_SETTINGS,
} satisfies Partial<WorkerOptions>;

/** Runs one platform's handlers in this process. BullMQ hands out the work, renews its leases and recovers it. */
export class SessionWorker {
  readonly #disconnect: () => void;
  readonly #worker: Pick<Worker, "close">;
  readonly #pacer: Pacer;
  readonly #running = new Map<SessionId, Promise<void>>();
  #stopped = false;

  constructor(
    private readonly context: Context,
    private readonly broker: Broker,
    platform: Platform,
    private readonly handle: Handler,
    private readonly wake: (id: SessionId) => Promise<void>,
  ) {
    const { logger, concurrency } = context;
    this.#pacer = new Pacer(context, (id) => wake(id).catch(() => this.#pacer.wakeAfter(id, RETRY_AFTER)));
    const { options, backend, disconnect } = broker.forWorker(() => this.#stopped);
    this.#disconnect = disconnect;

    class PatientWorker extends broker.bullmq.Worker<null, void, SessionId, IQueueBackend, JobProgress, object> {
      /** BullMQ asks again at once, which would spin for as long as the server is out of memory or disk. */
      protected override moveToActive(token: string, name?: string) {
        return super.moveToActive(token, name).catch(async (error) => {
          await this.delay(ASK_AGAIN_AFTER);
          throw error;
        });
      }
    }
    const worker = new PatientWorker(
      platform,
      (job) => this.#take(job),
      { ...OPTIONS, ...options, concurrency },
      backend,
    );
    worker.on("error", (error) => logger.debug({ platform, error: broker.describe(error) }, "A worker met an error"));
    this.#worker = worker;
  }

  /** Waits for the running handlers, and leaves to other processes the sessions that are still owed a run. */
  async drain(): Promise<void> {
    this.#stopped = true;
    const closed = this.#worker.close();
    await Promise.all(this.#running.values());
    const handedOver = Promise.allSettled(this.#pacer.end().map(this.wake));
    await Promise.race([Promise.all([closed, handedOver]), timeout(FAREWELL, undefined, { ref: false })]);
    this.#disconnect();
  }

  /** Stops at once, as a crash would. */
  abandon(): void {
    this.#stopped = true;
    this.#pacer.end();
    void this.#worker.close(true);
    this.#disconnect();
  }

  async #take(job: Job): Promise<void> {
    const id = job.name;
    // A scheduler's job isn't merged with the session's other wake-ups, so it may not hold the lease itself.
    if (job.repeatJobKey) return this.wake(id);
    // A lease that ran out while the server was away brings the job back, perhaps here, where its handler is still at work.
    while (this.#running.has(id)) await this.#running.get(id);
    if (this.#stopped) return this.wake(id);
    if (!this.#pacer.enter(id)) return;
    const run = this.#run(job);
    this.#running.set(id, run);
    await run;
  }

  async #run(job: Job): Promise<void> {
    const { name: id, token = "", processedOn = 0 } = job;
    const renew = async () => (await this.broker.run(() => job.extendLock(token, LEASE))) === 1;
    // BullMQ's leases follow the real time, whatever the store's clock.
    const delay = await runHandler(this.context.logger, this.handle, id, leaseFrom(processedOn, Date.now, renew));
    this.#running.delete(id);
    this.#pacer.leave(id, delay);
  }
}
