import type { JsonObject } from "../base/json.ts";
import type { PlatformChange, PlatformStatus, VersionState, Withdrawal } from "../model/release.ts";
import type { Schema } from "../model/skill/schema.ts";

export interface SkillStatus {
  name: string;
  title: string;
  description: string;
  revision: number;
  retired: boolean;
  /** Highest first. */
  versions: VersionSummary[];
  /** By platform, `default` included. */
  platforms: Record<string, PlatformStatus>;
  /** The latest rollback. */
  withdrawal?: Withdrawal | undefined;
  /** The latest rollbacks that nobody asked for, newest first. */
  automaticRollbacks: Withdrawal[];
}

export interface VersionSummary {
  version: string;
  hash: string;
  /** On `default`. */
  state: VersionState;
  /** The platforms on which it is withdrawn, if there are any. */
  withdrawnOn?: string[];
}

export interface VersionDetail extends VersionSummary {
  publishedAt: number;
  /** By platform, `default` included. */
  states: Record<string, VersionState>;
  /** As its author wrote it. */
  manifest: JsonObject;
  /** Always a JSON Schema, even where the manifest lists parameters. */
  input: Schema;
  effect: "read" | "idempotent" | "write";
  /** What it breaks for callers of the next lower version. */
  breaking: string[];
}

/** A version of another skill that needs this one within `range`. */
export interface Dependent {
  skill: string;
  version: string;
  range: string;
}

/** The skill as a change leaves it. After a dry run it is as it would be, with `revision` as it still is. */
export interface ChangeResult extends SkillStatus {
  /** False when it was so already. */
  changed: boolean;
  effects: PlatformChange[];
  /** The version that a rollback withdraws. On a disabled platform, `effects` doesn't show it. */
  withdrawn?: string | undefined;
  /** What the change breaks. Only a rollback, `disable` or a forced change goes ahead with any. */
  warnings: string[];
}

export interface Publication {
  name: string;
  version: string;
  hash: string;
  /** False when exactly this was published already. */
  created: boolean;
}

export interface PinChange {
  skill: string;
  platform: string;
  before: string | null;
  after: string;
  /** The version that the platform serves. */
  served: { before: string | null; after: string | null };
}

export interface Applied {
  /** The pins that differed from the file. Empty when the two agree. */
  changes: PinChange[];
  /** Pins that the file doesn't mention, which are left as they are. */
  unlisted: { skill: string; platform: string; range: string }[];
  warnings: string[];
}
