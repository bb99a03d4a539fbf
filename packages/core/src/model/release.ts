import type { Json, JsonObject } from "../base/json.ts";
import type { RouterState } from "./router-state.ts";

export interface PublishedVersion {
  name: string;
  version: string;
  hash: string;
  /** As its author wrote it. */
  manifest: JsonObject;
  /** The paths of the bundle's sources, so that a folder can be compared with it without being built. */
  sources: string[];
  publishedAt: number;
}

export type VersionState = "active" | "held" | "withdrawn";

/** By platform, where `default` stands for those with no entry. */
export type PerPlatform<T> = Partial<Record<string, T>>;

/** A held version being tried on a platform. */
export interface Trial {
  /** Its counts are kept under this, so a second trial of one version starts from nothing. */
  id: string;
  version: string;
  since: number;
}

export interface Canary extends Trial {
  percent: number;
}

/** A pin that was replaced, with the versions served just before and just after. */
export interface EarlierPin {
  pin: string | null;
  from: string | null;
  to: string | null;
}

/** The actor of a rollback that nobody asked for. */
export const AUTO_ROLLBACK = "auto-rollback";

export interface Withdrawal {
  version: string;
  platform: string;
  at: number;
  /** `auto-rollback`, or whoever rolled back. */
  actor: string;
  actorName?: string | undefined;
  reason?: string | undefined;
}

/** Which of a skill's versions each platform gets. All that is mutable about a skill. */
export interface Release {
  skill: string;
  /** Raised by each change, so that two admins can't overwrite each other. */
  revision: number;
  /** Semver ranges. Null marks a pin that was removed, which the starting values in the settings must not bring back. */
  pins: PerPlatform<string | null>;
  /** By version. Active where nothing is said. */
  states: Partial<Record<string, PerPlatform<VersionState>>>;
  canaries?: PerPlatform<Canary>;
  shadows?: PerPlatform<Trial>;
  disabled?: PerPlatform<boolean>;
  retired?: boolean;
  /** Newest first. */
  earlierPins?: PerPlatform<EarlierPin[]>;
  /** The latest few, newest first. The audit log has them all. */
  withdrawals?: Withdrawal[];
  /** Only in the release that is filed under `ROUTER`, which is no skill's. */
  routing?: RouterState;
}

/** One cell of the matrix. A type alias, so that it counts as JSON in the audit log. */
export type PlatformStatus = {
  /** The platform's own pin. */
  pin: string | null;
  /** What it serves outside the canary's share. Null when it serves nothing. */
  version: string | null;
  /** `inherited`: it was started on `default`, and is stopped there. */
  canary?: { version: string; percent: number; inherited?: true };
  shadow?: { version: string; inherited?: true };
  disabled?: true;
  retired?: true;
};

/** What a change does to one platform. */
export interface PlatformChange {
  platform: string;
  before: PlatformStatus;
  after: PlatformStatus;
}

export interface AuditEntry {
  id: string;
  at: number;
  /** A caller id, `admin-token` or `auto-rollback`. */
  actor: string;
  /** What a signed-in admin was called at the time. */
  actorName?: string | undefined;
  /** publish, pin, unpin, canary, stop-canary, shadow, stop-shadow, promote, rollback, disable, enable, retire or restore. */
  action: string;
  skill: string;
  platform?: string | undefined;
  /** A range or null for pin and unpin, `{version, hash, held}` for publish, and otherwise a `PlatformStatus`. */
  before: Json;
  after: Json;
  /** Each platform whose status changed. Absent for a publication, for the router, and in entries of 0.1.0. */
  effects?: PlatformChange[] | undefined;
  /** The version that a rollback withdrew. */
  withdrawn?: string | undefined;
  reason?: string | undefined;
}
