import type { Json } from "../base/json.ts";
import { digest } from "../base/json.ts";
import type { Scope } from "../call/scope.ts";
import type { Approval } from "../model/approval.ts";
import type { Failure } from "../model/envelope.ts";
import type { JobCall, JobStep, PlaybookState, Run, Target } from "../model/job.ts";
import type { PlaybookStep } from "../model/skill/execution/playbook.ts";
import { FALLBACK, stepsOf } from "../model/skill/execution/playbook.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { failed, isOver } from "./call-status.ts";

/** A call, and where in its run it lies. */
export interface CallNode {
  call: JobCall;
  target: Target;
  /** Its own steps, if it is a playbook. */
  playbook: PlaybookState | undefined;
  /** Undefined for the call that was asked for. */
  parent: { node: CallNode; playbook: PlaybookState; step: JobStep; item: number } | undefined;
}

/** Every call of a run so far, each ahead of the calls of its steps. */
export function nodesOf(run: Run): CallNode[] {
  const nodes: CallNode[] = [
    { call: run.call, target: run, playbook: run.steps.length > 0 ? run : undefined, parent: undefined },
  ];
  for (const node of nodes) if (node.playbook) for (const child of childrenOf(node)) nodes.push(child);
  return nodes;
}

export function childrenOf(node: CallNode): CallNode[] {
  const { playbook } = node;
  if (!playbook) return [];
  return playbook.steps.flatMap((step) =>
    callsOf(step).map((call, item) => ({
      call,
      target: step,
      playbook: call.playbook,
      parent: { node, playbook, step, item },
    })),
  );
}

export function callsOf({ calls }: JobStep): JobCall[] {
  return Array.isArray(calls) ? calls : [];
}

export function allCalls(run: Run): JobCall[] {
  return nodesOf(run).map(({ call }) => call);
}

export function approvalsOf(run: Run): Approval[] {
  return allCalls(run).flatMap(({ status }) => (status.state === "waiting" ? status.approval : []));
}

/** Whether the call may no longer start. A fallback follows any stop but a cancel. */
export function isHalted(run: Run, { parent }: CallNode): boolean {
  const isStopped = parent ? parent.playbook.stop && parent.step.id !== FALLBACK : run.stop;
  return run.cancelled === true || Boolean(isStopped);
}

/** The step of `ancestor` that a call lies under, at any depth. */
export function stepUnder(ancestor: JobCall, { parent }: CallNode): JobStep | undefined {
  return parent && (parent.node.call === ancestor ? parent.step : stepUnder(ancestor, parent.node));
}

export function requestIdOf(run: Run, node: CallNode): string {
  const pathTo = ({ parent }: CallNode): Json[] =>
    parent ? [...pathTo(parent.node), parent.step.id, parent.item] : [];
  return node.parent ? digest([run.id, ...pathTo(node)]) : run.requestId;
}

/** No other version may stand in, since it isn't what was confirmed or approved (G6). */
export function fixedVersion(
  { catalogue, platform }: Pick<Scope, "catalogue" | "platform">,
  { skill, version }: Omit<Target, "title">,
): Skill | undefined {
  const found = version === undefined ? undefined : catalogue.continuing(skill, version, { platform });
  return found?.version === version ? found : undefined;
}

/** A step that is gone fails every call of its playbook, which is a fault. An admin withdrew any other call on purpose. */
export function gone({ target: { skill, version }, parent }: CallNode): { state: "failed" } & Failure {
  const message = `${skill} ${version ? `${version} is no longer` : "isn't"} served.`;
  return failed(parent ? "fault" : "refusal", "NOT_FOUND", message);
}

export type PlaybookNode = CallNode & { playbook: PlaybookState };

export function isPlaying(node: CallNode): node is PlaybookNode {
  return node.playbook !== undefined && node.call.status.state === "running";
}

export function hasEnded(step: JobStep): boolean {
  return step.calls !== undefined && callsOf(step).every(isOver);
}

/** The step as its playbook's manifest has it. */
export function ruleOf(scope: Scope, { node, step }: { node: CallNode; step: JobStep }): PlaybookStep | undefined {
  const playbook = fixedVersion(scope, node.target);
  return playbook && stepsOf(playbook).find(({ id }) => id === step.id);
}
