import type { Platform } from "../model/platform.ts";
import type { Canary, PerPlatform, Trial } from "../model/release.ts";
import type { Clock } from "../ports/clock.ts";
import type { Store } from "../ports/store.ts";
import { dependentsOf } from "../registry/dependencies.ts";
import { historyOf } from "../registry/proposals.ts";
import type { Registry } from "../registry/registry.ts";
import { stableVersion } from "../registry/resolve.ts";
import { isPaused, statusOf, versionsOf } from "../registry/status.ts";
import { readSide } from "./canary-sides.ts";
import { readStatistics } from "./charts.ts";
import { readHealth } from "./health.ts";
import { quantile } from "./histogram.ts";
import { shadowKey } from "./shadows.ts";
import { isSampled, type SideFigures } from "./verdict.ts";
import type { CanaryReport, Difference, Pausable, ShadowReport, SideReport, StatisticsQuery } from "./views.ts";

const DIFFERENCES_SHOWN = 20;

/** What admins see of releases. It only reads the store, so it needs no running server. */
export class Reports {
  constructor(
    private readonly registry: Registry,
    private readonly store: Pick<Store, "tallies" | "feeds">,
    private readonly clock: Clock,
  ) {}

  async matrix() {
    const { platforms } = this.registry;
    const catalogue = await this.registry.catalogue();
    const withHealth = await readHealth(this.store.tallies, catalogue, this.clock.now());
    return { platforms, skills: catalogue.byName.map((history) => withHealth(statusOf(history, platforms))) };
  }

  async skill(name: string) {
    const { platforms } = this.registry;
    const catalogue = await this.registry.catalogue();
    const history = historyOf(catalogue, name);
    const { canaries, shadows, withdrawals = [] } = history.release;
    const withHealth = await readHealth(this.store.tallies, catalogue, this.clock.now());
    const each = <T extends Trial, R>(
      trials: PerPlatform<T> = {},
      report: (trial: T & Pausable, on: Platform, stable: string | null) => R,
    ) =>
      Promise.all(
        Object.entries(trials).flatMap(([on, trial]) => {
          if (!trial) return [];
          const paused = isPaused(history, trial, platforms);
          return [report({ ...trial, paused }, on, stableVersion(history, on)?.version ?? null)];
        }),
      );
    return {
      ...withHealth(statusOf(history, platforms)),
      versions: versionsOf(history, platforms),
      dependents: dependentsOf(catalogue, name),
      canaries: await each(canaries, (...trial) => this.#canary(...trial)),
      shadows: await each(shadows, (...trial) => this.#shadow(...trial)),
      withdrawals,
    };
  }

  statistics(query: StatisticsQuery) {
    return readStatistics(this.store.tallies, this.clock.now(), query);
  }

  async #canary(trial: Canary & Pausable, platform: Platform, served: string | null): Promise<CanaryReport> {
    const { tallies } = this.store;
    const [canary, stable] = await Promise.all([
      readSide(tallies, trial, "canary"),
      readSide(tallies, trial, "stable"),
    ]);
    const sampled = isSampled(canary.calls, stable.calls);
    return {
      ...trial,
      platform,
      canary: sideReport(trial.version, canary),
      stable: sideReport(served, stable),
      sampled,
    };
  }

  async #shadow(trial: Trial & Pausable, platform: Platform, served: string | null): Promise<ShadowReport> {
    const [counts = {}] = await this.store.tallies.read([shadowKey(trial)]);
    const { routing = 0, routingAgreed = 0, result = 0, resultAgreed = 0, faults = 0, skipped = 0 } = counts;
    const entries = await this.store.feeds.read<Difference>(shadowKey(trial), 0, DIFFERENCES_SHOWN);
    return {
      ...trial,
      platform,
      served,
      routing: { compared: routing, agreed: routingAgreed },
      results: { compared: result, agreed: resultAgreed, faults },
      skipped,
      differences: entries.map(({ value }) => value).reverse(),
    };
  }
}

function sideReport(version: string | null, { calls, faults, latency }: SideFigures): SideReport {
  return { version, calls, faults, p50: quantile(latency, 0.5), p95: quantile(latency, 0.95) };
}
