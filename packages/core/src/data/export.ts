import { createHash } from "node:crypto";
import { SkillwayError } from "../base/errors.ts";
import type { Json } from "../base/json.ts";
import type { AuditEntry } from "../model/release.ts";
import type { DataItem, RegistryStore, SessionStore, Store } from "../ports/store.ts";
import { FORMAT, FORMAT_VERSION } from "./format.ts";
import { guardsWork, isOfFile, kindOfRecord } from "./kept-records.ts";

export interface ExportOptions {
  /** Include the API key, admin token and web secret that Skillway generated. */
  secrets?: boolean | undefined;
}

const AUDIT_PAGE = 1000;

/** All that a store keeps for good, with its jobs, receipts and files, as lines that end in a line break. It may be in use. */
export async function* exportData(store: Store, options: ExportOptions = {}): AsyncIterable<string> {
  const checksum = createHash("sha256");
  const lineOf = (value: object) => {
    const line = JSON.stringify(value);
    checksum.update(line);
    return `${line}\n`;
  };
  yield lineOf({ format: FORMAT, version: FORMAT_VERSION });
  for await (const item of registryItems(store.registry)) yield lineOf(item);
  for await (const item of jobItems(store.sessions)) yield lineOf(item);
  for await (const [key, value, expiresAt] of store.records.list<Json>("")) {
    const wanted =
      expiresAt === undefined ? options.secrets || kindOfRecord(key) !== "secrets" : guardsWork(key) || isOfFile(key);
    if (wanted) yield lineOf({ kind: "record", key, value, expiresAt });
  }
  yield `${JSON.stringify({ kind: "end", sha256: checksum.digest("hex") })}\n`;
}

/**
 * Every job and timetable, and each conversation that has yet to hear how one of them ends. People's waiting messages stay behind:
 * the store that has them may still answer them, and each would then run twice.
 */
async function* jobItems(sessions: SessionStore): AsyncIterable<DataItem> {
  for await (const [id, listed] of sessions.list()) {
    if (!("job" in listed || "timetable" in listed || listed.jobs?.length)) continue;
    const { session, inbox } = await sessions.load(id);
    if (session) yield { kind: "session", id, session, inbox: inbox.filter(({ content }) => content.kind === "news") };
  }
}

async function* registryItems(registry: RegistryStore): AsyncIterable<DataItem> {
  const { versions, releases, audit } = await readAtOneMoment(registry);
  for (const version of versions) {
    const { name, hash } = version;
    const bundle = await registry.bundle(hash);
    if (!bundle) throw new SkillwayError("NOT_FOUND", `The store has lost the bundle of ${name} ${version.version}.`);
    yield { kind: "bundle", hash, bundle };
    yield { kind: "version", version };
  }
  for (const release of releases) yield { kind: "release", release };
  for (const entry of audit) yield { kind: "audit", entry };
}

/** The releases, with the audit log that leads up to them and no further, oldest first. */
async function readAtOneMoment(registry: RegistryStore) {
  const snapshot = await registry.snapshot();
  let page = await registry.audit({ limit: AUDIT_PAGE });
  if ((await registry.revision()) !== snapshot.revision) return readAtOneMoment(registry);
  const audit: AuditEntry[] = [];
  while (page.length > 0) {
    audit.push(...page);
    page = await registry.audit({ before: audit.at(-1)?.id, limit: AUDIT_PAGE });
  }
  return { ...snapshot, audit: audit.reverse() };
}
