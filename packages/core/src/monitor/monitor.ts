import { messageOf } from "../base/errors.ts";
import type { EndedCall } from "../model/call.ts";
import { withoutText } from "../model/describe-trace.ts";
import { isTryingOut, type Platform } from "../model/platform.ts";
import type { Rating, Trace, TracedCall } from "../model/trace.ts";
import type { Store } from "../ports/store.ts";
import { AutoRollback, type AutoRollbackParts } from "./auto-rollback.ts";
import type { Requester } from "./replay.ts";
import { RouterCanary } from "./router-canary.ts";
import { RouterShadow, type RouterShadowParts } from "./router-shadow.ts";
import type { RoutedMessage } from "./shadows.ts";
import { Shadows } from "./shadows.ts";
import { SkillCanaries } from "./skill-canaries.ts";
import { Statistics } from "./statistics.ts";

export type MonitorParts = AutoRollbackParts & RouterShadowParts & { store: Store };

/** Is given each trace without its message, parameters or error messages, which may hold secrets. A turn waits for it. */
export type TraceListener = (trace: Trace) => void;

/** Learns from every finished request how releases are doing. What admins try out in the console is left out. */
export class Monitor {
  readonly #statistics: Statistics;
  readonly #autoRollback: AutoRollback;
  readonly #canaries: SkillCanaries;
  readonly #shadows: Shadows;
  readonly #routerCanary: RouterCanary;
  readonly #routerShadow: RouterShadow;
  readonly #listeners: TraceListener[] = [];

  constructor(private readonly parts: MonitorParts) {
    this.#statistics = new Statistics(parts);
    this.#autoRollback = new AutoRollback(parts);
    this.#canaries = new SkillCanaries(parts, this.#autoRollback);
    this.#shadows = new Shadows(parts);
    this.#routerCanary = new RouterCanary(parts, this.#autoRollback);
    this.#routerShadow = new RouterShadow(parts);
  }

  /** Call it once for each trace that is kept. Like the next three, it only notes things: the work is done later. */
  observe(trace: Trace): void {
    if (isTryingOut(trace.caller)) return;
    // A reply that was given up is no request, and says nothing about a release.
    if (trace.outcome !== "undelivered") this.#statistics.countTurn(trace);
    if (this.#listeners.length > 0) this.#tell(withoutText(trace));
  }

  /** Call it for each call that ends, wherever it was made. */
  countCall(platform: Platform, call: TracedCall, at = this.parts.clock.now()): void {
    const { skill, version, requestId, result, error } = call;
    // The error's message may quote a private result, so it stays in the trace.
    if (result === "fault") this.parts.logger.warn({ skill, version, requestId, code: error?.code }, "A call failed");
    if (call.blameless) return;
    this.#statistics.countCall({ platform, at }, call);
    this.#canaries.observe(platform, call);
  }

  shadowCall(scope: Requester, ended: EndedCall): void {
    this.#shadows.observeCall(scope, ended);
  }

  /** Call it for each turn whose message went to the router. */
  observeRouting(trace: Trace, routed: RoutedMessage): void {
    if (isTryingOut(trace.caller)) return;
    this.#shadows.observeRouting(routed);
    this.#routerCanary.observe(trace, routed.command);
    this.#routerShadow.observe(trace, routed);
  }

  listen(listener: TraceListener): void {
    this.#listeners.push(listener);
  }

  async rate(trace: Trace, rating: Rating): Promise<void> {
    if (!isTryingOut(trace.caller)) await this.#statistics.rate(trace, rating);
  }

  /** Does now all that would have been done shortly. */
  async flush(): Promise<void> {
    await Promise.all([
      this.#statistics.flush(),
      this.#canaries.flush(),
      this.#shadows.flush(),
      this.#routerCanary.flush(),
      this.#routerShadow.flush(),
    ]);
    await this.#autoRollback.flush();
  }

  /** Saves the counts. Call it after the last turn, and before the store and the runtimes close. */
  stop(): Promise<void> {
    this.#shadows.dropWaiting();
    this.#routerShadow.dropWaiting();
    return this.flush();
  }

  #tell(trace: Trace): void {
    for (const listener of this.#listeners) {
      try {
        listener(trace);
      } catch (error) {
        this.parts.logger.warn({ cause: messageOf(error) }, "A listener to traces failed");
      }
    }
  }
}
