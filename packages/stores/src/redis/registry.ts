import type { PublishedVersion, RegistryStore } from "@skillway/core";
import { publishedAlready } from "../refusals.ts";
import type { Connection } from "./connection.ts";
import { keys } from "./keys.ts";

const SNAPSHOT = `
  local versions, releases = redis.call('LRANGE', '${keys.versions}', 0, -1), redis.call('HVALS', '${keys.releases}')
  return {redis.call('ZCARD', '${keys.audit}'), versions, releases}`;

const CHANGE = `
  local skill, revision, release, entryId, entry, versionName, version, bundle = unpack(ARGV)
  local auditOfSkill, bundleKey = unpack(KEYS)
  if tonumber(revision) ~= (redis.call('HGET', '${keys.releaseRevisions}', skill) or 0) + 1 then return 'outdated' end
  if version then
    if redis.call('SADD', '${keys.versionNames}', versionName) == 0 then return 'published' end
    redis.call('RPUSH', '${keys.versions}', version)
    redis.call('SET', bundleKey, bundle, 'NX')
  end
  redis.call('HSET', '${keys.releases}', skill, release)
  redis.call('HSET', '${keys.releaseRevisions}', skill, revision)
  local number = redis.call('ZCARD', '${keys.audit}') + 1
  redis.call('ZADD', '${keys.audit}', number, entry)
  redis.call('ZADD', auditOfSkill, number, entry)
  redis.call('HSET', '${keys.auditNumbers}', entryId, number)
  return 'changed'`;

/** Nothing is cached here, so no instance can miss a change, whatever happens to its connection. */
export function redisRegistry(redis: Connection): RegistryStore {
  const snapshot = redis.script<[revision: number, versions: string[], releases: string[]]>("snapshot", SNAPSHOT);
  const change = redis.script<"changed" | "outdated" | "published">("changeRegistry", CHANGE);
  const parseAll = (stored: string[]) => stored.map((json) => JSON.parse(json));

  return {
    // Every change adds one audit entry, so their number serves as the revision.
    revision: () => redis.run((client) => client.zcard(keys.audit)),

    async snapshot() {
      const [revision, versions, releases] = await snapshot([]);
      const bySkill = parseAll(releases).sort((a, b) => (a.skill < b.skill ? -1 : 1));
      return { revision, versions: parseAll(versions), releases: bySkill };
    },

    async bundle(hash) {
      const json = await redis.run((client) => client.get(keys.bundle(hash)));
      return json === null ? undefined : JSON.parse(json);
    },

    async change({ release, audit, publish }) {
      const result = await change(
        [keys.auditOf(audit.skill), ...(publish ? [keys.bundle(publish.version.hash)] : [])],
        ...[release.skill, release.revision, JSON.stringify(release), audit.id, JSON.stringify(audit)],
        ...(publish ? [nameOf(publish.version), JSON.stringify(publish.version), JSON.stringify(publish.bundle)] : []),
      );
      if (publish && result === "published") throw publishedAlready(publish.version);
      return result === "changed";
    },

    async audit({ skill, before, limit }) {
      const end = before ? ((await redis.run((client) => client.hget(keys.auditNumbers, before))) ?? 0) : "+inf";
      const key = skill === undefined ? keys.audit : keys.auditOf(skill);
      return parseAll(await redis.run((client) => client.zrevrangebyscore(key, `(${end}`, 0, "LIMIT", 0, limit)));
    },
  };
}

export function nameOf({ name, version }: PublishedVersion): string {
  return `${name}@${version}`;
}
