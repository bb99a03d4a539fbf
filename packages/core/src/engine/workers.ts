import { messageOf, SkillwayError } from "../base/errors.ts";
import { MINUTE, SECOND } from "../base/limits.ts";
import { workOnJobs } from "../job/worker.ts";
import type { Platform } from "../model/platform.ts";
import { scheduleQueueOf } from "../model/schedule.ts";
import type { Adapter, Inbox } from "../ports/adapter.ts";
import { workOnSchedules } from "../schedule/worker.ts";
import { work } from "../turn/worker.ts";

import type { EngineParts } from "./wiring.ts";

/** Connects the adapters, and keeps the workers that take each platform's turns, jobs and schedules. */
export class Workers {
  readonly #scheduleQueues = new Set<string>();
  readonly #jobWorkers = new Map<Platform, Promise<() => Promise<void>>>();
  readonly #stops: (() => unknown)[] = [];
  #stopped = false;

  constructor(
    private readonly parts: EngineParts,
    private readonly inbox: Inbox,
  ) {}

  async connect(adapter: Adapter, retryAfter = SECOND): Promise<void> {
    const { clock, logger } = this.parts;
    const { platform } = adapter;
    try {
      await adapter.start?.(this.inbox);
    } catch (error) {
      if (error instanceof SkillwayError && error.code === "INVALID_SETTINGS") throw error;
      if (this.#stopped) return;
      logger.error({ platform, cause: messageOf(error) }, "A platform is out of reach, and will be tried again");
      const giveUp = (error: unknown) => logger.error({ platform }, messageOf(error));
      const retry = () => this.connect(adapter, Math.min(2 * retryAfter, MINUTE)).catch(giveUp);
      this.#stops.push(clock.after(retryAfter, retry));
      return;
    }
    if (this.#stopped) return adapter.stop?.();
    this.#stops.push(await work({ ...this.parts, adapter }));
    await this.serveJobs(platform);
    await this.#serveSchedules(platform);
  }

  async serveJobs(platform: Platform): Promise<void> {
    if (this.#stopped) return;
    const worker = this.#jobWorkers.get(platform) ?? workOnJobs(this.parts, platform);
    this.#jobWorkers.set(platform, worker);
    await worker.catch((error) => {
      this.#jobWorkers.delete(platform);
      throw error;
    });
  }

  /** Takes no more work, and waits for what is under way. The adapters stay connected. */
  async stop(): Promise<void> {
    this.#stopped = true;
    const stopJobs = [...this.#jobWorkers.values()].map(async (worker) => (await worker)());
    this.#jobWorkers.clear();
    await Promise.all([...this.#stops.splice(0).map((stop) => stop()), ...stopJobs]);
  }

  /** A terminal shares the store, but fires no triggers. */
  async #serveSchedules(platform: Platform): Promise<void> {
    const queue = scheduleQueueOf(platform);
    if (this.#stopped || this.#scheduleQueues.has(queue)) return;
    this.#scheduleQueues.add(queue);
    this.#stops.push(await workOnSchedules(this.parts, queue));
    if (platform !== "cli") await this.parts.triggers.register();
  }
}
