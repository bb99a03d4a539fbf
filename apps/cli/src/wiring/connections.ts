import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type ConnectionMeans,
  isPersonal,
  type Manifest,
  messageOf,
  providerOf,
  SkillwayError,
  siteOf,
} from "@skillway/core";
import { OAuthClient } from "@skillway/server";
import { ignoreFolder } from "../project/git-ignore.ts";
import type { Project } from "../project/project.ts";
import { STORE_FOLDER, storeKind } from "./store.ts";

export function connectionMeans(project: Project): ConnectionMeans {
  return { oauth: new OAuthClient(project.network), encryptionKey: () => encryptionKeyOf(project) };
}

/** Instances that each made up a key would take each other's tokens for unreadable. */
export function requireSharedKey({ settings, variables }: Project): void {
  const kind = storeKind(variables);
  if (kind === "SQLite" || variables.SKILLWAY_ENCRYPTION_KEY || Object.keys(settings.connections).length === 0) return;
  throw new SkillwayError(
    "INVALID_SETTINGS",
    `With connections and ${kind}, SKILLWAY_ENCRYPTION_KEY must be set, and the same on every instance. Make one with: openssl rand -hex 32`,
  );
}

/** From its variable or else from a file beside the store, so that neither the store nor an export holds it. */
function encryptionKeyOf(project: Project): string {
  const { dir, variables } = project;
  if (variables.SKILLWAY_ENCRYPTION_KEY) return variables.SKILLWAY_ENCRYPTION_KEY;
  requireSharedKey(project);
  const folder = join(dir, STORE_FOLDER);
  const file = join(folder, "encryption.key");
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true });
    ignoreFolder(folder);
    // A link appears whole, and never in place of a key that another process has just made.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, `${randomBytes(32).toString("hex")}\n`, { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(file, "utf8").trim();
}

/** Why the connections in the settings, or those that these skills declare, can't be used. */
export function faultsOfConnections(project: Project, skills: readonly Manifest[]): string[] {
  const names = [
    ...Object.keys(project.settings.connections),
    ...skills.flatMap(({ connections = [] }) => connections),
  ];
  const faults = [...new Set(names)].flatMap((name) => {
    try {
      if (isPersonal(providerOf(project, name))) siteOf(project.env);
      return [];
    } catch (error) {
      return messageOf(error);
    }
  });
  return [...new Set(faults)];
}
