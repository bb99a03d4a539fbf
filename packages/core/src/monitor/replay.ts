import { digest, type JsonObject } from "../base/json.ts";
import type { CallParts } from "../call/calls.ts";
import { Calls } from "../call/calls.ts";
import { Locks } from "../call/locks.ts";
import { newScope, type Scope } from "../call/scope.ts";
import { NO_TOKENS } from "../call/tokens.ts";
import { mayUse } from "../model/access.ts";
import type { EndedCall } from "../model/call.ts";
import type { Command } from "../model/command.ts";
import type { Execution } from "../model/envelope.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { silentLogger } from "../ports/logger.ts";
import type { Records } from "../ports/store.ts";
import { type Catalogue, withCandidates } from "../registry/catalogue.ts";
import type { Registry } from "../registry/registry.ts";
import type { Decision, Question } from "../router/decision.ts";
import type { Router } from "../router/router.ts";

export type ReplayQuestion = Omit<Question, "ranking" | "formOf">;
export type Requester = Pick<Scope, "caller" | "platform" | "requestId" | "traceId">;

export interface ReplayParts extends Omit<CallParts, "observe" | "tokens"> {
  registry: Registry;
  records: Records;
  /** Asks no LLM: a skill's shadow must not spend tokens, or use up the rate limit that replies depend on. */
  router: Pick<Router, "route">;
}

/** One request, gone through again out of sight. It leaves no state, message, log line, count or trace behind. */
export class Replay {
  readonly #scope: Scope;
  readonly #calls: Calls;

  constructor(
    private readonly parts: ReplayParts,
    private readonly catalogue: Catalogue,
    { caller, platform, requestId }: Requester,
  ) {
    // Its own request id, so that a back end doesn't take it for a retry of the real call.
    this.#scope = newScope({ caller, platform, catalogue, requestId: digest([requestId, "shadow"]) });
    const records = scratchOver(parts.records);
    const locks = new Locks({ records, clock: parts.clock });
    const unseen = { records, locks, tokens: NO_TOKENS, logger: silentLogger, async notify() {}, observe() {} };
    this.#calls = new Calls({ ...parts, ...unseen });
  }

  /** What the message is taken for, with the candidates in the place of their served versions. */
  async route(asked: ReplayQuestion, ...candidates: Skill[]): Promise<Command> {
    return (await this.decide(asked, candidates)).command;
  }

  decide(asked: ReplayQuestion, candidates: Skill[] = []): Promise<Decision> {
    const { caller, platform } = this.#scope;
    const swap = (skill: Skill) => candidates.find(({ name }) => name === skill.name) ?? skill;
    const served = withCandidates(this.catalogue.served(this.#scope), candidates);
    return this.parts.router.route(
      {
        ...asked,
        pending: asked.pending && swap(asked.pending),
        recent: asked.recent.map(swap),
        formOf: (skill) => this.#calls.formOf(this.#scope, skill),
      },
      {
        catalogue: this.catalogue.skills,
        permitted: served.filter((skill) => !skill.hidden && mayUse(skill, caller, platform)),
      },
    );
  }

  /** A call that the candidate wouldn't take at all comes back as an error, like one that it fails. */
  run(candidate: Skill, params: JsonObject): Promise<EndedCall> {
    return this.#calls.callNow(this.#scope, { skill: candidate, params });
  }
}

/** What is compared of a call. An error's wording is free to change. */
export function outcomeOf({ envelope }: Execution): JsonObject {
  return envelope.status === "ok" ? { output: envelope.output } : { error: envelope.error.code };
}

/** Reads through to the real records, and keeps what is written to itself. */
function scratchOver(records: Records): Records {
  const written = new Map<string, unknown>();
  const get = async <T>(key: string) => (written.has(key) ? (written.get(key) as T | undefined) : records.get<T>(key));
  const put = <T>(key: string, value: unknown, answer: T) => {
    written.set(key, value);
    return answer;
  };
  return {
    get,
    list: (prefix, only) => records.list(prefix, only),
    set: async (key, value) => put(key, value, undefined),
    add: async (key, value) => (await get(key)) === undefined && put(key, value, true),
    take: async <T>(key: string) => put(key, undefined, await get<T>(key)),
    async count(key) {
      const count = ((await get<number>(key)) ?? 0) + 1;
      return put(key, count, count);
    },
  };
}
