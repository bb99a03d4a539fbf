import type { AuditEntry, Bundle, PublishedVersion, RegistryStore, Release } from "@skillway/core";
import { publishedAlready } from "../refusals.ts";
import type { Connection } from "./connection.ts";

export function sqliteRegistry(db: Connection): RegistryStore {
  return {
    revision: async () => registryRevision(db),

    snapshot: async () =>
      db.read(() => ({
        revision: registryRevision(db),
        versions: db.values("SELECT json FROM versions ORDER BY rowid"),
        releases: db.values("SELECT json FROM releases ORDER BY skill"),
      })),

    bundle: async (hash) => db.value("SELECT json FROM bundles WHERE hash = ?", hash),

    change: async ({ release, audit, publish }) =>
      db.write(() => {
        const stored = db.row<{ revision: number }>("SELECT revision FROM releases WHERE skill = ?", release.skill);
        if (release.revision !== (stored?.revision ?? 0) + 1) return false;
        if (publish) {
          insertVersion(db, publish.version);
          insertBundle(db, publish.version.hash, publish.bundle);
        }
        replaceRelease(db, release);
        insertAudit(db, audit);
        return true;
      }),

    async audit({ skill, before, limit }) {
      const end = before
        ? (db.row<{ seq: number }>("SELECT seq FROM audit WHERE id = ?", before)?.seq ?? 0)
        : Number.MAX_SAFE_INTEGER;
      return skill === undefined
        ? db.values("SELECT json FROM audit WHERE seq < ? ORDER BY seq DESC LIMIT ?", end, limit)
        : db.values("SELECT json FROM audit WHERE skill = ? AND seq < ? ORDER BY seq DESC LIMIT ?", skill, end, limit);
    },
  };
}

/** Every change adds one audit entry, so the latest entry's number serves as the revision. */
export function registryRevision(db: Connection): number {
  return db.row<{ seq: number }>("SELECT seq FROM audit ORDER BY seq DESC LIMIT 1")?.seq ?? 0;
}

export function insertVersion(db: Connection, published: PublishedVersion): void {
  const { name, version } = published;
  const added = db.run("INSERT OR IGNORE INTO versions VALUES (?, ?, ?)", name, version, JSON.stringify(published));
  if (!added) throw publishedAlready(published);
}

export function insertBundle(db: Connection, hash: string, bundle: Bundle): void {
  db.run("INSERT OR IGNORE INTO bundles VALUES (?, ?)", hash, JSON.stringify(bundle));
}

export function replaceRelease(db: Connection, release: Release): void {
  db.run("REPLACE INTO releases VALUES (?, ?, ?)", release.skill, release.revision, JSON.stringify(release));
}

export function insertAudit(db: Connection, entry: AuditEntry): void {
  db.run("INSERT INTO audit VALUES (NULL, ?, ?, ?)", entry.id, entry.skill, JSON.stringify(entry));
}
