import { randomCode } from "../base/json.ts";
import type { Preparation } from "../call/preparation.ts";
import type { Scope } from "../call/scope.ts";
import { completeParams } from "../model/access.ts";
import type { Approval } from "../model/approval.ts";
import type { Run } from "../model/job.ts";
import { maskParams } from "../model/mask.ts";
import { inDeclaredOrder } from "../model/skill/parameters.ts";
import type { CallNode } from "./call-tree.ts";

/** What an approver is shown. Nothing sensitive is in it, wherever in the run the value came from. */
export function approvalFor(
  run: Run,
  { parent }: CallNode,
  { caller, secrets }: Scope,
  { call, summary, approvers }: Extract<Preparation, { kind: "needsApproval" }>,
  now: number,
): Approval {
  const { name, version, title, input, approval } = call.skill;
  if (!approval) throw new Error(`${name} asks for no approval.`);
  return {
    ...{ id: randomCode(), skill: name, version, title, summary, approvers },
    playbook: parent && run.title,
    requester: { ...run.requester, email: caller.email ?? run.requester.email },
    params: maskParams(input, inDeclaredOrder(input, completeParams(call.skill, call.params, caller)), secrets),
    anyHolder: approval.anyHolder,
    permission: approval.permission,
    private: run.private || call.private,
    askedAt: now,
    expiresAt: now + approval.expires,
  };
}
