import type { Json, JsonObject } from "../json.ts";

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

/** Which of a skill's versions each platform gets. All that is mutable about a skill. */
export interface Release {
  skill: string;
  /** Raised by each change, so that two admins can't overwrite each other. */
  revision: number;
  /** Semver ranges. Null marks a pin that was removed, which the starting values in the settings must not bring back. */
  pins: PerPlatform<string | null>;
  /** By version. Active where nothing is said. */
  states: Partial<Record<string, PerPlatform<VersionState>>>;
}

export interface AuditEntry {
  id: string;
  at: number;
  /** A caller id, or `admin-token`. */
  actor: string;
  action: string;
  skill: string;
  platform?: string | undefined;
  before: Json;
  after: Json;
}
