import { SkillwayError } from "../base/errors.ts";
import type { Json, JsonObject } from "../base/json.ts";
import { digest } from "../base/json.ts";
import type { Grant } from "../model/approval.ts";
import type { EndedCall } from "../model/call.ts";
import { idOfFile } from "../model/file.ts";
import { withIntegers } from "../model/skill/integers.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { isStronger } from "../model/skill/manifest.ts";
import type { Logger } from "../ports/logger.ts";
import type { SkillServices, SkillState } from "../ports/runtime.ts";
import type { CallFiles } from "./call-files.ts";
import type { CallTokens } from "./call-tokens.ts";
import type { CallRequest } from "./preparation.ts";
import type { Scope } from "./scope.ts";

const DEEPEST_CALL = 8;

export interface ServiceParts {
  logger: Logger;
  /** Messages with the same `key` are sent once. */
  notify(to: string, text: string, key: string): Promise<void>;
}

export type CallNow = (scope: Scope, request: CallRequest) => Promise<EndedCall>;

interface ServedCall {
  skill: Skill;
  state: SkillState;
  files: CallFiles;
  grant: Grant | undefined;
  mask(text: string): string;
  /** They go to no person and no other skill. */
  tokens: Pick<CallTokens, "hideIn">;
  callNow: CallNow;
}

/** The `ctx` of one call. */
export function servicesFor({ logger, notify }: ServiceParts, scope: Scope, served: ServedCall): SkillServices {
  const { skill, mask, tokens, files } = served;
  const { requestId } = scope;

  return {
    approval: served.grant,
    log: (text) => logger.info({ skill: skill.name, version: skill.version, requestId }, mask(text)),
    progress: (text) => scope.progress(mask(text)),
    async call(name, given, asInteger) {
      const params = tokens.hideIn(given);
      scope.parent?.signal.throwIfAborted();
      // An earlier call may have changed what the choices are.
      const inner = { ...scope, requestId: digest([requestId, name, withoutPaths(params)]), choices: new Map() };
      const request = { skill: dependency(scope, skill, name), params, private: files.isPrivate };
      const { call, execution } = await served.callNow(inner, request);
      const { envelope } = execution;
      files.absorb(call, envelope.files);
      if (envelope.status !== "ok")
        throw Object.assign(new Error(envelope.error.message), { code: envelope.error.code });
      const { output } = call.skill;
      return asInteger && output ? withIntegers(output, envelope.output, asInteger) : envelope.output;
    },
    async notify(to, text) {
      if (skill.effect === "read") throw new SkillwayError("FORBIDDEN", "A read skill or a check can't notify anyone.");
      const key = digest([scope.caller.id, requestId, to, text]);
      await notify(to, tokens.hideIn(text), key);
      scope.notices.push(key);
    },
    readFile: (id) => files.read(id),
    attach: (upload) => files.attach(upload),
    state: served.state,
  };
}

/** A handler's copy of a file lies elsewhere on each attempt, and a request id must not change with that. */
function withoutPaths(params: JsonObject): JsonObject {
  const bare = (value: Json): Json => (Array.isArray(value) ? value.map(bare) : (idOfFile(value) ?? value));
  return Object.fromEntries(Object.entries(params).map(([name, value]) => [name, bare(value)]));
}

/** What `ctx.call` may reach: a skill that is declared, and no stronger than the one that calls. */
function dependency(scope: Scope, from: Skill, name: string): Skill {
  const range = Object.hasOwn(from.depends, name) ? from.depends[name] : undefined;
  if (!range) throw new SkillwayError("FORBIDDEN", `${from.name} can't call ${name}: add it to "depends".`);
  const skill = scope.catalogue.neededBy(from, name, scope);
  if (!skill) throw new SkillwayError("NOT_FOUND", `No version of ${name} within ${range} is served.`);
  if (isStronger(skill.effect, from.effect)) {
    throw new SkillwayError("FORBIDDEN", `The effect of ${name} (${skill.effect}) is stronger than ${from.effect}.`);
  }
  if ((scope.parent?.depth ?? 0) >= DEEPEST_CALL) {
    throw new SkillwayError("TOO_LARGE", `Skills may call each other at most ${DEEPEST_CALL} deep.`);
  }
  return skill;
}
