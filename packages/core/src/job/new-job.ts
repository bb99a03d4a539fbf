import { SECOND } from "../base/limits.ts";
import type { Preparation } from "../call/preparation.ts";
import type { Scope } from "../call/scope.ts";
import { completeParams } from "../model/access.ts";
import type { Call } from "../model/call.ts";
import type { Job, PlaybookState, Run } from "../model/job.ts";
import { playbookOf } from "../model/skill/execution/playbook.ts";
import { inLanguage } from "../model/skill/in-language.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { graphOf } from "../model/skill/step-graph.ts";
import { lineOf } from "./order.ts";

/** A call that takes longer goes on in the background. */
export const FOREGROUND = 3 * SECOND;

function isSlow({ latency = 0 }: Skill): boolean {
  return latency > FOREGROUND;
}

/** Whether a call is known beforehand to be a job. Any other is run where it was asked for. */
export function isJob({ kind, call: { skill } }: Preparation): boolean {
  return kind === "needsApproval" || (kind === "ready" && (isSlow(skill) || playbookOf(skill) !== undefined));
}

/** How long to wait for a new job before saying that it is under way. A program would rather wait than poll. */
export function patienceFor(skill: Skill, waiter: "person" | "program"): number {
  if (isSlow(skill)) return skill.approval ? FOREGROUND : 0;
  return waiter === "person" ? FOREGROUND : skill.execution.timeout + FOREGROUND;
}

type JobSource = Pick<Job, "id" | "account" | "conversation" | "startedAt" | "fingerprint">;

export function newJob(scope: Scope, call: Call, source: JobSource): Job {
  const line = lineOf(scope.caller.id, call.skill);
  const run = newRun(scope, call);
  const requester = { ...run.requester, email: run.requester.email ?? source.account.actorEmail };
  return { ...run, requester, ...source, platform: scope.platform, line, waiting: false };
}

export function newRun(scope: Scope, { skill, params, private: isPrivate }: Call): Run {
  const { caller, requestId } = scope;
  return {
    ...{ id: requestId, requestId, skill: skill.name, version: skill.version, title: skill.title, private: isPrivate },
    ...newPlaybookState(scope, skill),
    requester: { id: caller.id, name: caller.name, email: caller.email },
    call: { params: completeParams(skill, params, caller), status: { state: "queued" } },
    traced: [],
    secrets: [...scope.secrets],
  };
}

/** Fixes the version of every step. */
export function newPlaybookState(scope: Scope, skill: Skill): PlaybookState {
  const graph = graphOf(skill);
  const steps = graph.map(({ id, needs, skill: name }) => {
    const called = scope.catalogue.neededBy(skill, name, scope);
    const title = called ? inLanguage(called, scope.caller.language).title : name;
    // A reply lists steps by title, which must tell apart two that call the same skill.
    const hasTwin = graph.some((other) => other.id !== id && other.skill === name);
    return { id, needs, skill: name, version: called?.version, title: hasTwin ? `${title} (${id})` : title };
  });
  return { steps, spent: 0 };
}
