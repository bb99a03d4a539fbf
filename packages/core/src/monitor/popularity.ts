import { DAY, MINUTE } from "../base/limits.ts";
import { PLAYGROUND } from "../model/platform.ts";
import type { Clock } from "../ports/clock.ts";
import type { Tallies } from "../ports/store.ts";
import { addTo, type Counts } from "./counts.ts";
import { usageKey } from "./statistics.ts";

const DAYS = 14;

/** How often each skill has been asked for lately. It knows neither who asked nor in what words. */
export class Popularity {
  #past: { until: number; requests: Counts } | undefined;

  constructor(
    private readonly tallies: Tallies,
    private readonly clock: Clock,
  ) {}

  /** By skill. Every load of the chat page asks, so only today's counts are read each time. */
  async requests(): Promise<Counts> {
    const now = this.clock.now();
    if (!this.#past || now >= this.#past.until) {
      const days = Array.from({ length: DAYS - 1 }, (_, back) => now - (back + 1) * DAY);
      // A day's last counts are saved just after it ends.
      this.#past = { requests: await this.#on(days), until: Math.min(now + 10 * MINUTE, now - (now % DAY) + DAY) };
    }
    return addTo(await this.#on([now]), this.#past.requests);
  }

  async #on(days: number[]): Promise<Counts> {
    // A skill may be called "constructor".
    const requests: Counts = Object.create(null);
    for (const usage of await this.tallies.read(days.map((at) => usageKey(DAY, at)))) {
      for (const [name, count] of Object.entries(usage)) {
        const [skill = "", , platform, figure] = name.split(" ");
        if (figure === "requests" && platform !== PLAYGROUND) addTo(requests, { [skill]: count });
      }
    }
    return requests;
  }
}
