import { setImmediate } from "node:timers/promises";
import { messageOf } from "../base/errors.ts";
import { DAY, HOUR, SECOND } from "../base/limits.ts";
import type { Settings } from "../model/settings.ts";
import type { Rating, Trace, TracedCall } from "../model/trace.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { Store } from "../ports/store.ts";
import { addTo, type Counts } from "./counts.ts";
import { DeferredTask } from "./deferred-task.ts";
import { countsOfCall, countsOfRequest, countsOfSteps, countsOfTurn } from "./figures.ts";

/** Stands for no skill or version in a counter's name, and for all skills in a tally's key. */
export const NONE = "-";

/** Hours and days are counted apart, so that a month's chart reads 30 tallies. Each is kept this long. */
const KEPT = new Map([
  [HOUR, 8 * DAY],
  [DAY, 32 * DAY],
]);

/** One period of one skill or of all. Counters are named `VERSION PLATFORM FIGURE`. */
export const figuresKey = (period: number, at: number, skill: string) =>
  `figures:${period / HOUR}h:${Math.floor(at / period)}:${skill}`;

/** One period's calls and faults of every skill. Counters are named `SKILL VERSION PLATFORM FIGURE`. */
export const usageKey = (period: number, at: number) => `usage:${period / HOUR}h:${Math.floor(at / period)}`;

interface StatisticsParts {
  store: Pick<Store, "tallies" | "records">;
  settings: Pick<Settings, "traces">;
  clock: Clock;
  logger: Logger;
}

/** Counts in memory, and adds that to the store a second later. A crash loses at most that second's counts. */
export class Statistics {
  #unsaved = new Map<string, { amounts: Counts; ttl: number }>();
  readonly #saving: DeferredTask;

  constructor(private readonly parts: StatisticsParts) {
    const failed = (error: unknown) => parts.logger.warn({ cause: messageOf(error) }, "Statistics couldn't be saved");
    this.#saving = new DeferredTask(parts.clock, () => this.#save(), failed);
  }

  /** A request stands in the counts once, as its latest turn left it: that turn takes the one before it back. */
  countTurn(trace: Trace): void {
    const { platform, request, continues, outcome } = trace;
    if (continues) this.#count({ at: continues.at, platform }, continues, countsOfRequest(continues, "asked", -1));
    const counts = { ...countsOfTurn(trace), ...(request && countsOfRequest(request, outcome)) };
    // The server's own failure counts in the totals, and for no skill.
    this.#count(trace, trace.calls.at(-1)?.blameless && !request?.open ? {} : trace, counts);
  }

  countCall(where: Pick<Trace, "at" | "platform">, call: TracedCall): void {
    this.#count(where, call, countsOfCall(call), countsOfSteps(call));
  }

  /** A trace has one rating: a later one takes the earlier one's place. */
  async rate(trace: Trace, rating: Rating): Promise<void> {
    const { records } = this.parts.store;
    const key = `rating:${trace.id}`;
    const earlier = await records.take<Rating>(key);
    if (earlier) this.#count(trace, trace, { [earlier]: -1 });
    if (await records.add(key, rating, this.parts.settings.traces.retention))
      this.#count(trace, trace, { [rating]: 1 });
  }

  flush(): Promise<void> {
    return this.#saving.now();
  }

  #count(
    { at, platform }: Pick<Trace, "at" | "platform">,
    { skill, version = NONE }: Pick<Trace, "skill" | "version">,
    counts: Counts,
    ofSkillAlone: Counts = {},
  ): void {
    const { requests = 0, calls = 0, faults = 0 } = counts;
    for (const [period, ttl] of KEPT) {
      this.#add(figuresKey(period, at, NONE), ttl, counts, `${NONE} ${platform} `);
      if (skill === undefined) continue;
      this.#add(figuresKey(period, at, skill), ttl, { ...counts, ...ofSkillAlone }, `${version} ${platform} `);
      this.#add(usageKey(period, at), ttl, { requests, calls, faults }, `${skill} ${version} ${platform} `);
    }
    this.#saving.within(SECOND);
  }

  #add(key: string, ttl: number, counts: Counts, prefix?: string): void {
    const unsaved = this.#unsaved.get(key) ?? { amounts: {}, ttl };
    addTo(unsaved.amounts, counts, prefix);
    this.#unsaved.set(key, unsaved);
  }

  /** What the store doesn't take stays, and goes with the next counts. */
  async #save(): Promise<void> {
    const batch = this.#unsaved;
    this.#unsaved = new Map();
    try {
      for (const [key, { amounts, ttl }] of batch) {
        await this.parts.store.tallies.add(key, amounts, ttl);
        batch.delete(key);
        // An embedded store answers without yielding, and replies mustn't wait for a long batch.
        await setImmediate();
      }
    } finally {
      for (const [key, { amounts, ttl }] of batch) this.#add(key, ttl, amounts);
    }
  }
}
