import { messageOf } from "../base/errors.ts";
import { MINUTE, SECOND } from "../base/limits.ts";
import type { Command } from "../model/command.ts";
import type { Consultation } from "../model/llm.ts";
import { isSecret, MASK } from "../model/mask.ts";
import type { RoutingTrial } from "../model/router-state.ts";
import type { Trace } from "../model/trace.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { sourcesOf } from "../registry/dependencies.ts";
import type { Routers } from "../router/routers.ts";
import { TRIAL_KEPT } from "./canary-sides.ts";
import { addTo, type Counts } from "./counts.ts";
import { DeferredTask } from "./deferred-task.ts";
import { differingFields } from "./differences.ts";
import { Replay, type ReplayQuestion, type Requester } from "./replay.ts";
import { countsOfDecision, routerTrialKey } from "./router-counts.ts";
import type { RoutedMessage } from "./shadows.ts";
import { DIFFERENCES, decisionOf, type ShadowParts, WAITING } from "./shadows.ts";
import type { Difference } from "./views.ts";

export interface RouterShadowParts extends ShadowParts {
  routers: Routers;
}

interface Comparison {
  trial: RoutingTrial;
  catalogue: Catalogue;
  trace: Trace;
  scope: Requester;
  question: ReplayQuestion;
  command: Command;
}

/** Decides each message a second time, with the model or the router settings that are in shadow, and compares. */
export class RouterShadow {
  readonly #waiting: Comparison[] = [];
  readonly #unsaved = new Map<string, Counts>();
  readonly #counting: DeferredTask;

  constructor(private readonly parts: RouterShadowParts) {
    const failed = (error: unknown) =>
      parts.logger.warn({ cause: messageOf(error) }, "The router's shadow couldn't be compared");
    this.#counting = new DeferredTask(parts.clock, () => this.#drain(), failed);
  }

  observe(trace: Trace, { scope, question, command }: RoutedMessage): void {
    const catalogue = this.parts.registry.latest;
    const trial = catalogue?.routing.trial;
    if (!catalogue || trial?.percent !== null) return;
    if (this.#waiting.length < WAITING) this.#waiting.push({ trial, catalogue, trace, scope, question, command });
    else this.#count(trial, "shadow", { skipped: 1 });
    this.#counting.within(SECOND);
  }

  flush(): Promise<void> {
    return this.#counting.now();
  }

  /** Lets go of the comparisons that have yet to begin. */
  dropWaiting(): void {
    this.#waiting.length = 0;
  }

  #count(trial: RoutingTrial, side: string, amounts: Counts): void {
    this.#unsaved.set(
      routerTrialKey(trial),
      addTo(this.#unsaved.get(routerTrialKey(trial)) ?? {}, amounts, `${side} `),
    );
  }

  async #drain(): Promise<void> {
    do {
      const next = this.#waiting.shift();
      // A trial that was rolled back meanwhile must spend no more tokens.
      if (next && (await this.parts.registry.catalogue()).routing.trial?.id === next.trial.id)
        await this.#compare(next);
      for (const [key, counts] of [...this.#unsaved]) {
        this.#unsaved.delete(key);
        await this.parts.store.tallies.add(key, counts, TRIAL_KEPT);
      }
    } while (this.#waiting.length > 0);
  }

  async #compare({ trial, catalogue, trace, scope, question, command }: Comparison): Promise<void> {
    const { routers, store, records, settings, clock } = this.parts;
    const consultations: Consultation[] = [];
    const replay = new Replay({ ...this.parts, router: routers.with(trial.tuning) }, catalogue, scope);
    const other = await replay.decide({ ...question, consultations });
    const [served, tried] = [decisionOf(command, question), decisionOf(other.command, question)];

    const involved = [...served.skills, ...tried.skills, ...question.session.results.map(({ skill }) => skill)];
    const versions = sourcesOf(catalogue, involved);
    const hidden =
      !settings.traces.text ||
      trace.text === MASK ||
      versions.some(isSecret) ||
      question.session.results.some((each) => each.private);
    const fields = differingFields(served, tried, { hidden, secrets: question.secrets ?? [] });
    const deciding = trace.llm?.filter(({ purpose }) => purpose === "decide");
    this.#count(trial, "served", countsOfDecision(command, trace.decider, deciding));
    this.#count(trial, "candidate", countsOfDecision(other.command, other.decider, consultations));
    this.#count(trial, "shadow", { compared: 1, agreed: Number(fields.length === 0) });

    const key = routerTrialKey(trial);
    if (fields.length === 0 || (await records.count(key, MINUTE)) > DIFFERENCES.perMinute) return;
    const difference = {
      at: clock.now(),
      trace: trace.id,
      kind: "routing" as const,
      text: hidden ? MASK : trace.text,
      fields,
    };
    await store.feeds.append<Difference>(key, trace.id, difference, DIFFERENCES.kept);
  }
}
