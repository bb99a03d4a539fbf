import { LRUCache } from "lru-cache";
import { z } from "zod";
import { messageOf, SkillwayError } from "../base/errors.ts";
import { digest, type JsonObject, randomId } from "../base/json.ts";
import { LIFETIMES } from "../base/limits.ts";
import { checkValue } from "../base/yaml-document.ts";
import type { Calls } from "../call/calls.ts";
import { newScope } from "../call/scope.ts";
import { callerOf } from "../model/access.ts";
import type { Account, Caller } from "../model/caller.ts";
import type { Address } from "../model/fragment.ts";
import { DEFAULT_PLATFORM } from "../model/platform.ts";
import type { Settings } from "../model/settings.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { Registry } from "../registry/registry.ts";
import type { Directory } from "./directory.ts";

const addition = z.looseObject({
  roles: z.array(z.string()).default([]),
  groups: z.array(z.string()).default([]),
  claims: z.record(z.string(), z.json()).default({}),
});
type Addition = z.output<typeof addition>;

/** Asks the company's directory about a caller who isn't anonymous. Answers are cached; a rejection grants nothing. */
export type IdentityLookUp = (
  caller: Caller,
) => Promise<{ roles?: string[]; groups?: string[]; claims?: JsonObject } | undefined>;

/** Where additions come from. They are cached under its `version`. */
interface Source {
  version: string;
  ask(caller: Caller): Promise<unknown>;
}

interface IdentityParts {
  lookUp?: IdentityLookUp | undefined;
  directory: Directory;
  registry: Registry;
  calls: Calls;
  settings: Settings;
  clock: Clock;
  logger: Logger;
}

/** Works out who is asking, from the platform, the settings and the company's directory. */
export class Identity {
  readonly #additions: LRUCache<string, Addition>;

  constructor(private readonly parts: IdentityParts) {
    this.#additions = new LRUCache({ max: 50_000, ttl: LIFETIMES.lookUp, ttlResolution: 0, perf: parts.clock });
  }

  async identify(sender: Account, address?: Address): Promise<Caller> {
    const { directory, settings } = this.parts;
    const [account, ...others] = await directory.accountsOf(sender, address);
    const caller = callerOf(account, others, settings);
    const added = await this.#additionTo(caller);
    if (!added) return caller;
    if (added === "failed") return { ...caller, unchecked: true };
    const extended = {
      ...account,
      roles: [...(account.roles ?? []), ...added.roles],
      groups: [...(account.groups ?? []), ...added.groups],
      claims: { ...account.claims, ...added.claims },
    };
    return callerOf(extended, others, settings);
  }

  async #additionTo(caller: Caller): Promise<Addition | "failed" | undefined> {
    const { lookUp, settings, logger } = this.parts;
    const { skill } = settings.identity;
    if (caller.standing === "anonymous") return undefined;
    try {
      const source = lookUp ? { version: "", ask: lookUp } : skill && (await this.#identitySkill(skill));
      if (!source) return undefined;
      const key = digest([source.version, caller]);
      const known = this.#additions.get(key);
      if (known) return known;
      const added = checkValue(addition, (await source.ask(caller)) ?? {}, "MALFORMED");
      this.#additions.set(key, added);
      return added;
    } catch (error) {
      logger.warn({ skill, cause: messageOf(error) }, "The identity look-up failed, so it grants nothing");
      return "failed";
    }
  }

  async #identitySkill(name: string): Promise<Source> {
    const { registry, calls } = this.parts;
    const catalogue = await registry.catalogue();
    const skill = catalogue.resolve(name, { platform: DEFAULT_PLATFORM });
    if (skill?.effect !== "read") throw new SkillwayError("INVALID_SETTINGS", "it must be a published read skill");
    // The settings ask for this call, not the caller, so the skill's own restrictions only keep it out of chat.
    const open = { ...skill, audience: "everyone" as const, permissions: [], platforms: undefined };
    return {
      version: skill.hash,
      async ask(caller) {
        const scope = newScope({ caller, platform: DEFAULT_PLATFORM, catalogue, requestId: randomId() });
        const { envelope } = (await calls.callNow(scope, { skill: open, params: {} })).execution;
        if (envelope.status === "error") throw new Error(`${envelope.error.code}: ${envelope.error.message}`);
        return envelope.output;
      },
    };
  }
}
