/**
 * The admin API, under `/v1/admin`. Types only, so a browser can import it.
 *
 * Times are ms since the epoch. PLATFORM may be `default`. A refusal is `{error: {code, message}}`, whose message
 * is fit to show as it is: 404 for an unknown skill or platform, 409 for a stale `If-Match`, and 422 for a change
 * that the rules don't allow.
 */
import type {
  Applied,
  AuditEntry,
  Bundle,
  CanaryReport,
  ChangeResult,
  Dependent,
  Health,
  PlatformStatus,
  Publication,
  ShadowReport,
  SkillStatus,
  StatisticsQuery,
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

/** POST /skills, which takes `?dry_run`. 201 for a new version, 200 for one that was there, 409 if its contents differ. */
export interface PublishRequest extends Pick<Bundle, "manifest">, Partial<Pick<Bundle, "sources" | "built">> {
  hold?: boolean;
  /** For `?dry_run`: manifests to take as published. */
  assume?: Bundle["manifest"][];
}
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

/** PUT /skills/NAME/pins/PLATFORM. DELETE removes the pin. */
export interface PinRequest {
  range: string;
}

/** PUT /skills/NAME/canary/PLATFORM starts a canary or changes its share. DELETE stops it, and leaves the version held. */
export interface CanaryRequest {
  version: string;
  /** From 0 to 100. */
  percent: number;
}

/** PUT /skills/NAME/shadow/PLATFORM. DELETE stops it, and leaves the version held. */
export interface ShadowRequest {
  version: string;
}

/** POST /skills/NAME/promote */
export interface PromoteRequest {
  /** Default: the one platform with a canary, else with a shadow, else `default`. */
  platform?: string;
  /** Default: the canary, else the shadow, else the highest held version. */
  version?: string;
}

/** POST /skills/NAME/rollback */
export interface RollbackRequest {
  /** Default: the one platform with a canary, else `default`. */
  platform?: string;
  /** The version that is meant. The rollback is refused if it would withdraw another. */
  version?: string;
}

/** POST /skills/NAME/disable and POST /skills/NAME/enable */
export interface SwitchRequest {
  /** Default: everywhere, which `default` also means. */
  platform?: string;
}

// POST /skills/NAME/retire and POST /skills/NAME/restore take no body.

/** POST /apply, which takes `?force` and `?reason`. Nothing is changed unless every pin is allowed. */
export interface ApplyRequest {
  /** As in skillway.yaml: by platform, then by skill. */
  pins: Record<string, Record<string, string>>;
  /** Only says what would change, as `?dry_run` does. */
  check?: boolean;
}
export type ApplyResponse = Applied;

/** GET /statistics. The default range is `24h`. */
export type StatisticsRequest = Partial<StatisticsQuery>;
export type StatisticsResponse = StatisticsReport;

/** Lists come newest first. */
export interface PageQuery {
  /** The `next` of the page before. */
  before?: string;
  /** Default 50, at most 500. */
  limit?: number;
}
export interface Page {
  /** Null on the last page. */
  next: string | null;
}

/** GET /traces. GET /traces/ID answers with one `Trace`. */
export interface TracesQuery extends PageQuery {
  skill?: string;
  platform?: string;
  caller?: string;
  /** Found anywhere in the caller's name or email address, whatever the case. */
  person?: string;
  /** A trace's `session`, for the turns of its conversation. */
  session?: string;
  /** ISO 8601 times with their zones. Both ends are included. */
  since?: string;
  until?: string;
  outcome?: Trace["outcome"];
  /** Found anywhere in the message, whatever the case. */
  text?: string;
}
export interface TracesResponse extends Page {
  traces: Trace[];
}

/** GET /uncovered: what people asked for and didn't get. Its lists have no wordings under `traces: { text: false }`. */
export interface UncoveredQuery {
  platform?: string;
  /** Default 50, at most 500. */
  limit?: number;
}
export type UncoveredResponse = UncoveredReport;

/** GET /router. Also the answer to PUT /router/shadow and /canary, and POST /router/promote, /rollback and /reset. */
export type { RouterReport } from "@skillway/core";

/** GET /audit */
export interface AuditQuery extends PageQuery {
  skill?: string;
}
export interface AuditResponse extends Page {
  entries: AuditEntry[];
}
