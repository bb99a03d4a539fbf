/**
 * Approvals, playbooks, runs and triggers in the admin API, under `/v1/admin`. Types only, so a browser can import it.
 * Times and refusals are as in protocol.ts.
 */
import type { Approval, GraphStep, RunView, StepReport, StepState, TriggerView } from "@skillway/core";

export type { Approval, GraphStep, RunView, StepReport, StepState, TriggerView };

/** `GET /approvals`: those that await a decision, oldest first. */
export interface ApprovalsResponse {
  approvals: Approval[];
}

/**
 * `POST /approvals/ID`. 403 unless the approver holds the permission and is known not to be the requester, 404 for an
 * unknown request, and 409 for one that is no longer open.
 */
export interface DecisionRequest {
  decision: "approve" | "refuse";
  /** Passed on to the requester with a refusal. At most 1,000 characters. */
  reason?: string;
  /**
   * The admin token is nobody, so its holder names the person, as `caller` does in `/v1/execute`. An admin who is
   * signed in as a person decides as themselves, and must leave this out.
   */
  approver?: { id: string; name?: string; email?: string; roles?: string[] };
}

export interface DecisionResponse {
  id: string;
  decision: DecisionRequest["decision"];
  by: Approval["requester"];
}

/** `GET /skills/NAME/graph?version=`: by default of the highest version. 404 unless it is a playbook. */
export interface GraphResponse {
  skill: string;
  version: string;
  /** As written. A fallback comes last, with the id `fallback`. */
  steps: GraphStep[];
  concurrency: number;
  deadlineMs: number;
}

/** `GET /runs?skill=&limit=`: newest first, from the last 7 days. `GET /runs/ID` gives one `RunView`. */
export interface RunsResponse {
  runs: RunView[];
}

/** `GET /triggers`: in the order of skillway.yaml. */
export interface TriggersResponse {
  triggers: TriggerView[];
}
