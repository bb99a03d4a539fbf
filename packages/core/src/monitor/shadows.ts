import { setImmediate } from "node:timers/promises";
import { messageOf } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import { DAY, MINUTE, SECOND } from "../base/limits.ts";
import { hasStepToApprove } from "../call/calls.ts";
import { secretVariables } from "../call/invoke.ts";
import { connectionsOf } from "../call/tokens.ts";
import { needsApproval } from "../model/approval.ts";
import type { EndedCall } from "../model/call.ts";
import type { Command } from "../model/command.ts";
import { isSecret, MASK } from "../model/mask.ts";
import type { Trial } from "../model/release.ts";
import type { Settings } from "../model/settings.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Store } from "../ports/store.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { sourcesOf } from "../registry/dependencies.ts";
import type { Running } from "../registry/resolve.ts";
import { TRIAL_KEPT } from "./canary-sides.ts";
import { DeferredTask } from "./deferred-task.ts";
import { differingFields } from "./differences.ts";
import { outcomeOf, Replay, type ReplayParts, type ReplayQuestion, type Requester } from "./replay.ts";
import type { Difference } from "./views.ts";

/** What a trace leaves out, and a shadow needs to route the message again. It is never stored. */
export interface RoutedMessage {
  scope: Requester;
  question: ReplayQuestion;
  command: Command;
}

export interface ShadowParts extends ReplayParts {
  store: Pick<Store, "tallies" | "feeds" | "traces">;
  settings: Pick<Settings, "traces">;
}

/** A message to route again, or a call to make again. */
type Sample = { question: ReplayQuestion } | { ended: EndedCall };

interface ShadowRequest {
  scope: Requester;
  sample: Sample;
  catalogue: Catalogue;
  shadow: Running<Trial>;
}

/** What the two versions made of a sample, and what must be kept out of the record of that. */
interface Outcomes {
  kind: Difference["kind"];
  served: JsonObject;
  tried: JsonObject;
  skills: string[];
  private: boolean;
  secrets: string[];
  fault?: boolean;
}

/** With one comparison at a time and this many waiting, a shadow takes one skill process at most. */
export const WAITING = 50;
export const DIFFERENCES = { perMinute: 20, kept: 7 * DAY };

/** Names both the tally of a shadow's counts and the feed of its differences. */
export const shadowKey = ({ id }: Trial) => `trial:${id}:shadow`;

/** Compares held versions with the served ones on real requests, after those have been answered. */
export class Shadows {
  readonly #waiting: ShadowRequest[] = [];
  readonly #skipped = new Map<string, number>();
  readonly #comparing: DeferredTask;

  constructor(private readonly parts: ShadowParts) {
    const failed = (error: unknown) => parts.logger.warn({ cause: messageOf(error) }, "A shadow couldn't be compared");
    this.#comparing = new DeferredTask(parts.clock, () => this.#drain(), failed);
  }

  observeRouting({ scope, question }: RoutedMessage): void {
    this.#queue(scope, { question }, () => true);
  }

  observeCall(scope: Requester, ended: EndedCall): void {
    const { call } = ended;
    // A write runs at most once (G3), so it is never replayed, whatever the candidate says of itself.
    if (call.skill.effect !== "read" || ended.execution.blameless) return;
    this.#queue(scope, { ended }, (stable, candidate, catalogue) => {
      const waits =
        needsApproval(candidate, call.params, scope.caller) || hasStepToApprove({ ...scope, catalogue }, candidate);
      // Nobody's account is opened for a call that they didn't ask for.
      const needsTokens = connectionsOf({ ...scope, catalogue }, candidate).length > 0;
      return stable?.hash === call.skill.hash && candidate.effect === "read" && !waits && !needsTokens;
    });
  }

  flush(): Promise<void> {
    return this.#comparing.now();
  }

  /** Lets go of the comparisons that have yet to begin. */
  dropWaiting(): void {
    this.#waiting.length = 0;
  }

  #queue(
    scope: Requester,
    sample: Sample,
    applies: (stable: Skill | undefined, candidate: Skill, catalogue: Catalogue) => boolean,
  ): void {
    const catalogue = this.parts.registry.latest;
    if (!catalogue) return;
    for (const shadow of catalogue.shadows(scope)) {
      const { name } = shadow.candidate;
      const stable = catalogue.resolve(name, { platform: scope.platform });
      const inCanary = catalogue.resolve(name, scope) !== stable;
      if (inCanary || !applies(stable, shadow.candidate, catalogue)) continue;

      const key = shadowKey(shadow.trial);
      if (this.#waiting.length < WAITING) this.#waiting.push({ scope, sample, catalogue, shadow });
      else this.#skipped.set(key, (this.#skipped.get(key) ?? 0) + 1);
      this.#comparing.within(SECOND);
    }
  }

  async #drain(): Promise<void> {
    for (let request = this.#waiting.shift(); request; request = this.#waiting.shift()) {
      // A version that has been disabled or taken off meanwhile must not run.
      const { id } = request.shadow.trial;
      if ((await this.parts.registry.catalogue()).shadows(request.scope).some(({ trial }) => trial.id === id)) {
        const outcomes = await compare(this.parts, request);
        if (outcomes) await this.#record(request, outcomes);
      }
      for (const [key, skipped] of [...this.#skipped]) {
        this.#skipped.delete(key);
        await this.parts.store.tallies.add(key, { skipped }, TRIAL_KEPT);
      }
      await setImmediate();
    }
  }

  async #record({ scope, catalogue, shadow }: ShadowRequest, outcomes: Outcomes): Promise<void> {
    const { store, records, settings, env, clock } = this.parts;
    const { kind, served, tried } = outcomes;
    const versions = sourcesOf(catalogue, outcomes.skills);
    // A person's differences are erased by way of their traces, so one that has no trace may hold nothing of theirs.
    const trace = await store.traces.get(scope.traceId);
    const hidden =
      !settings.traces.text || !trace || trace.text === MASK || outcomes.private || versions.some(isSecret);
    const secrets = [...outcomes.secrets, ...versions.flatMap((skill) => secretVariables(env, skill))];
    const fields = differingFields(served, tried, { hidden, secrets });

    const key = shadowKey(shadow.trial);
    const agreed = fields.length === 0;
    const counts = { [kind]: 1, [`${kind}Agreed`]: Number(agreed), faults: Number(outcomes.fault ?? false) };
    await store.tallies.add(key, counts, TRIAL_KEPT);
    if (agreed || (await records.count(key, MINUTE)) > DIFFERENCES.perMinute) return;
    const text = hidden && trace?.text !== undefined ? MASK : trace?.text;
    const difference = { at: clock.now(), trace: scope.traceId, kind, text, fields };
    await store.feeds.append<Difference>(key, `${scope.requestId} ${kind}`, difference, DIFFERENCES.kept);
  }
}

/** Undefined for a message that neither side takes for the candidate's skill, and for a call with no room to run. */
async function compare(
  parts: ReplayParts,
  { scope, sample, catalogue, shadow: { candidate } }: ShadowRequest,
): Promise<Outcomes | undefined> {
  const replay = new Replay(parts, catalogue, scope);
  if ("ended" in sample) {
    const { call, execution, secrets } = sample.ended;
    const again = await replay.run(candidate, call.params);
    if (again.execution.blameless) return undefined;
    return {
      ...{ kind: "result", served: outcomeOf(execution), tried: outcomeOf(again.execution), skills: [candidate.name] },
      ...{ private: call.private, secrets: [...secrets, ...again.secrets], fault: again.execution.result === "fault" },
    };
  }
  // Both sides are routed here, since the real turn may have been decided by the LLM.
  const { question } = sample;
  const served = decisionOf(await replay.route(question), question);
  const tried = decisionOf(await replay.route(question, candidate), question);
  const skills = [...served.skills, ...tried.skills];
  const isPrivate = question.session.results.some((result) => result.private);
  return skills.includes(candidate.name)
    ? { kind: "routing", served, tried, skills, private: isPrivate, secrets: [] }
    : undefined;
}

export function decisionOf(command: Command, { pending }: ReplayQuestion) {
  const { kind } = command;
  const params = "params" in command ? command.params : {};
  if (kind === "clarify") return { kind, skills: command.skills, params };
  const skill = kind === "start" ? command.skill : kind === "set" ? pending?.name : undefined;
  return { kind, skills: skill ? [skill] : [], params };
}
