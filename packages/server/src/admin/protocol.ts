/**
 * The answers of the admin API, under `/v1/admin`. Types only, so a browser can import it. What a route takes is in
 * the schema beside that route.
 *
 * Times are ms since the epoch. PLATFORM may be `default`. A refusal is `{error: {code, message}}`, whose message
 * is fit to show as it is: 404 for an unknown skill or platform, 409 for a stale `If-Match`, and 422 for a change
 * that the rules don't allow.
 */
import type {
  Applied,
  AuditEntry,
  CanaryReport,
  ChangeResult,
  Dependent,
  Health,
  PlatformStatus,
  Publication,
  ShadowReport,
  SkillStatus,
  StatisticsReport,
  Trace,
  UncoveredReport,
  VersionDetail,
  Withdrawal,
} from "@skillway/core";

export type {
  AuditEntry,
  CanaryReport,
  Chart,
  Dependent,
  Difference,
  Figures,
  Health,
  PinChange,
  PlatformChange,
  PlatformStatus,
  RequestGroup,
  ShadowReport,
  SideReport,
  SkillHint,
  Trace,
  UncoveredRequest,
  VersionDetail,
  Withdrawal,
} from "@skillway/core";
export type * from "./job-protocol.ts";

export interface Cell extends PlatformStatus {
  /** Absent when there were no recent calls. On `default` it covers every platform. */
  health?: Health;
}

export interface Row extends SkillStatus {
  platforms: Record<string, Cell>;
  /** It is a prompt skill, and this server has no LLM. */
  lacksLlm?: true;
}

/** GET /skills */
export interface MatrixResponse {
  /** The columns, `default` first. */
  platforms: string[];
  /** All of them, by name, retired ones included. */
  skills: Row[];
}

/** GET /skills/NAME. Its `ETag` is the revision. */
export interface SkillResponse extends Row {
  versions: VersionDetail[];
  dependents: Dependent[];
  canaries: CanaryReport[];
  shadows: ShadowReport[];
  /** The latest rollbacks and why, newest first. */
  withdrawals: Withdrawal[];
}

/** POST /skills. 201 for a new version, 200 for one that was there, 409 if its contents differ. */
export type PublishResponse = Publication;

/**
 * The query of every route that answers with a `ChangeResponse`. Each also takes the header `If-Match` with the
 * skill's revision, and answers 409 if someone has changed the skill since.
 */
export interface ChangeQuery {
  /** `?dry_run` checks the change and answers as if it were made, but stores nothing. */
  dry_run?: boolean;
  /** Goes ahead although it breaks a dependency or leaves a platform with no version. */
  force?: boolean;
  /** For the audit log. */
  reason?: string;
}
export type ChangeResponse = ChangeResult;

/** POST /apply */
export type ApplyResponse = Applied;

/** GET /statistics */
export type StatisticsResponse = StatisticsReport;

/** Lists come newest first. */
export interface Page {
  /** Null on the last page. */
  next: string | null;
}

/** GET /traces. GET /traces/ID answers with one `Trace`. */
export interface TracesResponse extends Page {
  traces: Trace[];
}

/** GET /uncovered: what people asked for and didn't get. Its lists have no wordings under `traces: { text: false }`. */
export type UncoveredResponse = UncoveredReport;

/** GET /router. Also the answer to PUT /router/shadow and /canary, and POST /router/promote, /rollback and /reset. */
export type { RouterReport } from "@skillway/core";

/** GET /audit */
export interface AuditResponse extends Page {
  entries: AuditEntry[];
}
