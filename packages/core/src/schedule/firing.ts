import type { Calls } from "../call/calls.ts";
import type { Scope } from "../call/scope.ts";
import { newScope } from "../call/scope.ts";
import type { Identity } from "../identity/identity.ts";
import { failed } from "../job/call-status.ts";
import type { Jobs } from "../job/jobs.ts";
import { newJob } from "../job/new-job.ts";
import type { Account } from "../model/caller.ts";
import type { CallError } from "../model/envelope.ts";
import type { Address } from "../model/fragment.ts";
import type { Job, JobCall } from "../model/job.ts";
import { jobId } from "../model/job.ts";
import { sensitiveValues } from "../model/mask.ts";
import type { Platform } from "../model/platform.ts";
import type { Settings } from "../model/settings.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Adapter } from "../ports/adapter.ts";
import type { Clock } from "../ports/clock.ts";
import type { Registry } from "../registry/registry.ts";

export interface FiringParts {
  adapters: ReadonlyMap<Platform, Adapter>;
  identity: Identity;
  registry: Registry;
  calls: Pick<Calls, "files">;
  jobs: Jobs;
  settings: Settings;
  clock: Clock;
}

/** Whose call a schedule or an event sets off. */
export interface Firing {
  account: Account;
  address?: Address | undefined;
  /** Whose pins apply. */
  platform: Platform;
  requestId: string;
}

/** A skill to call, or why the call can't be made. */
export type FiredCall =
  | { skill: Skill; call: Omit<JobCall, "status">; private?: boolean }
  | { skill: Pick<Skill, "name" | "version" | "title">; error: CallError; private?: boolean };

/** With the caller and the catalogue as they are now. */
export async function scopeOfFiring({ identity, registry }: FiringParts, firing: Firing): Promise<Scope> {
  const { account, address, platform, requestId } = firing;
  const caller = await identity.identify(account, address);
  return newScope({ caller, platform, catalogue: await registry.catalogue(), requestId });
}

/** A call that can't be made is a job too, which has already failed, so that it is told and traced as any other. */
export function firedJob({ clock }: FiringParts, { account, address }: Firing, scope: Scope, fired: FiredCall): Job {
  const { caller, platform, requestId } = scope;
  const source = { id: jobId(address?.platform ?? platform, caller.id, requestId), account, startedAt: clock.now() };
  if ("call" in fired) {
    const { skill, call } = fired;
    const secrets = new Set([...scope.secrets, ...sensitiveValues(skill.input, call.params)]);
    const made = { skill, params: {}, repairs: [], private: skill.private || fired.private === true };
    return { ...newJob({ ...scope, secrets }, made, source), call: { ...call, status: { state: "queued" } } };
  }
  const { skill, error } = fired;
  return {
    ...{ ...source, requestId, platform, skill: skill.name, version: skill.version, title: skill.title },
    requester: { id: caller.id, name: caller.name, email: caller.email },
    call: { params: {}, status: failed("refusal", error.code, error.message) },
    ...{ private: fired.private === true, steps: [], traced: [], spent: 0, waiting: false },
  };
}
