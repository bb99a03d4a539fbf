import { type RegistryChange, type RegistryStore, SkillwayError } from "@skillway/core";
import type { Connection } from "./connection.ts";

export function sqliteRegistry(db: Connection): RegistryStore {
  // Every change adds one audit entry, so the latest entry's number serves as the revision.
  const revision = () => db.row<{ seq: number }>("SELECT seq FROM audit ORDER BY seq DESC LIMIT 1")?.seq ?? 0;

  const addVersion = ({ version: published, bundle }: NonNullable<RegistryChange["publish"]>) => {
    const { name, version, hash } = published;
    const added = db.run("INSERT OR IGNORE INTO versions VALUES (?, ?, ?)", name, version, JSON.stringify(published));
    if (!added) throw new SkillwayError("CONFLICT", `${name} ${version} is published already. Raise its version.`);
    db.run("INSERT OR IGNORE INTO bundles VALUES (?, ?)", hash, JSON.stringify(bundle));
  };

  return {
    revision: async () => revision(),

    snapshot: async () =>
      db.read(() => ({
        revision: revision(),
        versions: db.values("SELECT json FROM versions ORDER BY rowid"),
        releases: db.values("SELECT json FROM releases ORDER BY skill"),
      })),

    bundle: async (hash) => db.value("SELECT json FROM bundles WHERE hash = ?", hash),

    change: async ({ release, audit, publish }) =>
      db.write(() => {
        const stored = db.row<{ revision: number }>("SELECT revision FROM releases WHERE skill = ?", release.skill);
        if (release.revision !== (stored?.revision ?? 0) + 1) return false;
        if (publish) addVersion(publish);
        db.run("REPLACE INTO releases VALUES (?, ?, ?)", release.skill, release.revision, JSON.stringify(release));
        db.run("INSERT INTO audit VALUES (NULL, ?, ?, ?)", audit.id, audit.skill, JSON.stringify(audit));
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
