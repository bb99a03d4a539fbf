import { createHash } from "node:crypto";
import { SkillwayError } from "../base/errors.ts";
import { LIFETIMES } from "../base/limits.ts";
import { fileKeys } from "../model/file.ts";
import { type Job, jobKeys } from "../model/job.ts";
import type { DataItem, Store } from "../ports/store.ts";
import { FORMAT_VERSION, headerSchema, isDataItem, trailerSchema } from "./format.ts";
import { isReceipt, kindOfRecord } from "./kept-records.ts";

/** How many of each were added. */
export interface Imported {
  skills: number;
  versions: number;
  auditEntries: number;
  links: number;
  state: number;
  /** People's tokens, which only the same SKILLWAY_ENCRYPTION_KEY opens. */
  connections: number;
  secrets: number;
  /** Playbook runs, background calls and calls that wait for approval, ended or not. */
  runs: number;
  receipts: number;
  files: number;
}

/** A file's stream, or any other pieces of an export. They needn't end where its lines do. */
type Input = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

/**
 * Adds an export to a store: all of it or, on any error, none of it. Rejects with `MALFORMED` for a file that is
 * damaged or isn't an export, and with `CONFLICT` rather than replace anything in the store.
 */
export async function importData(store: Store, input: Input): Promise<Imported> {
  const imported = {
    skills: 0,
    versions: 0,
    auditEntries: 0,
    links: 0,
    state: 0,
    connections: 0,
    secrets: 0,
    runs: 0,
    receipts: 0,
    files: 0,
  };
  async function* counted() {
    const jobs: Pick<Job, "id" | "skill" | "startedAt">[] = [];
    for await (const item of itemsOf(input)) {
      const group = groupOf(item);
      if (group) imported[group]++;
      if (item.kind === "session" && "job" in item.session) {
        const { id, skill, startedAt } = item.session.job;
        jobs.push({ id, skill, startedAt });
      }
      yield item;
    }
    // Should the import still fail, this has done no harm: the lists of runs pass over a job that isn't there.
    for (const { id, skill } of jobs.sort((a, b) => a.startedAt - b.startedAt)) {
      for (const feed of [jobKeys.runs(), jobKeys.runs(skill)])
        await store.feeds.append(feed, id, id, LIFETIMES.session);
    }
  }
  await store.restore(counted());
  return imported;
}

function groupOf(item: DataItem): keyof Imported | undefined {
  if (item.kind === "release" && item.release.routing) return undefined;
  if (item.kind === "session") return "job" in item.session ? "runs" : undefined;
  if (item.kind === "record") {
    if (item.expiresAt === undefined) return kindOfRecord(item.key);
    if (item.key.startsWith(fileKeys.record(""))) return "files";
    return isReceipt(item.key) ? "receipts" : undefined;
  }
  return ({ release: "skills", version: "versions", audit: "auditEntries", bundle: undefined } as const)[item.kind];
}

/** Ends normally only if the whole export was sound. */
async function* itemsOf(input: Input): AsyncIterable<DataItem> {
  const checksum = createHash("sha256");
  let [number, ended] = [0, false];
  for await (const line of linesOf(input)) {
    const value = parse(line);
    const trailer = trailerSchema.safeParse(value).data;
    if (++number === 1) checkHeader(value);
    else if (line === "") continue;
    else if (ended) throw malformed(`Line ${number} comes after the end of the export`);
    else if (isDataItem(value)) yield value;
    else if (!trailer) throw malformed(`Line ${number} of the export is damaged or cut short`);
    else if (trailer.sha256 === checksum.copy().digest("hex")) ended = true;
    else throw malformed("The export doesn't match its checksum, so it was damaged or edited");
    checksum.update(line);
  }
  if (!ended) throw malformed("The export is cut short: its last line is missing");
}

function checkHeader(value: unknown): void {
  const version = headerSchema.safeParse(value).data?.version;
  if (version === undefined) throw malformed("This isn't a file that `skillway export` wrote");
  if (version > FORMAT_VERSION) {
    throw malformed(`The export is in format ${version}, and this release knows ${FORMAT_VERSION}. Upgrade Skillway`);
  }
}

/** Without a byte order mark or carriage returns, which a trip through Windows may have added. */
async function* linesOf(input: Input): AsyncIterable<string> {
  const decoder = new TextDecoder();
  let line = "";
  for await (const piece of input) {
    const [rest, ...starts] = (typeof piece === "string" ? piece : decoder.decode(piece, { stream: true })).split("\n");
    line += rest;
    for (const start of starts) {
      yield line.trim();
      line = start;
    }
  }
  yield line.trim();
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    // The parser's own error quotes the line, which may hold a secret.
    return undefined;
  }
}

function malformed(cause: string): SkillwayError {
  return new SkillwayError("MALFORMED", `${cause}. Nothing was imported.`);
}
