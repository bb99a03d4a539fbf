import { hash, randomBytes } from "node:crypto";
import { SkillwayError } from "../base/errors.ts";
import { fileId } from "../base/file-id.ts";
import { digest, randomId } from "../base/json.ts";
import { DAY, LIFETIMES, LIMITS, MB } from "../base/limits.ts";
import type { Approval } from "../model/approval.ts";
import type { Caller } from "../model/caller.ts";
import type { FileRecord, FileWithBytes, StoredFile, Upload } from "../model/file.ts";
import { fileKeys, filesIn } from "../model/file.ts";
import type { Clock } from "../ports/clock.ts";
import type { Records } from "../ports/store.ts";
import { cleanName, readUpload, typeOf } from "./upload.ts";

/** Records are small, and are listed many at a time, so a file lies in parts. */
const PART_BYTES = 96 * 1024;
const PARTS_AT_ONCE = 16;

type Owner = Pick<Caller, "id" | "standing">;

/** The owner of what a program uploads without naming a caller, until one of its callers uses it. */
export const UNCLAIMED: Owner = { id: "api:", standing: "member" };

/** The files in a store. Each belongs to one caller, and expires. */
export class Files {
  constructor(
    private readonly parts: { records: Records; clock: Clock; env: Readonly<Record<string, string | undefined>> },
  ) {}

  /** Keeps what a person or a program sent. Rejects with `TOO_LARGE`, `RATE_LIMITED` or `FORBIDDEN`. */
  async receive(owner: Owner, upload: Upload, id = fileId(randomId())): Promise<StoredFile> {
    const bytes = await bytesFor(owner, upload);
    if (!isProgram(owner.id)) await this.#countAgainstAllowance(owner, bytes);
    return this.#keep({ id, ...describe(upload, bytes) }, bytes, { owner: owner.id, private: false });
  }

  /** Keeps what was made for a caller. The same file gets the same id, so a retry or a shadow gives the same output. */
  async make(
    owner: Owner,
    upload: Upload,
    isPrivate: boolean,
    redact = (bytes: Uint8Array) => bytes,
  ): Promise<StoredFile> {
    const bytes = redact(await bytesFor(owner, upload));
    const file = describe(upload, bytes);
    const id = fileId([owner.id, isPrivate, file, hash("sha256", bytes)]);
    return this.#keep({ id, ...file }, bytes, { owner: owner.id, private: isPrivate });
  }

  /** With `owner`, someone else's file is as absent as one that has expired. */
  async find(id: string, owner?: string): Promise<FileRecord | undefined> {
    const { records, clock } = this.parts;
    const record = await records.get<FileRecord>(fileKeys.record(id));
    if (!record || owner === undefined || record.owner === owner) return record;
    if (record.owner !== UNCLAIMED.id || !isProgram(owner)) return undefined;
    const lifetime = Math.max(1, record.expiresAt - clock.now());
    await records.add(fileKeys.claim(id), owner, lifetime);
    if ((await records.get(fileKeys.claim(id))) !== owner) return undefined;
    await records.set(fileKeys.record(id), { ...record, owner }, lifetime);
    return { ...record, owner };
  }

  async read(id: string, owner?: string): Promise<FileWithBytes | undefined> {
    const record = await this.find(id, owner);
    return record && this.#withBytes(record);
  }

  /** The API key speaks for every caller of the API and of MCP, and for nobody else. */
  async readForProgram(id: string): Promise<FileWithBytes | undefined> {
    const record = await this.find(id);
    return record && isProgram(record.owner) ? this.#withBytes(record) : undefined;
  }

  /** The requester's files among a request's values. A private one isn't for its approver, as it can't be masked (G11). */
  async forApprover({ params, requester }: Approval): Promise<StoredFile[]> {
    const records = await Promise.all(filesIn(params).map(({ id }) => this.find(id, requester.id)));
    return records.flatMap((record) => (record && !record.private ? record.file : []));
  }

  /** Keeps the files that lie anywhere in `value` for work that may go on at `until`. */
  async keepFor(value: unknown, owner: string, until: number): Promise<void> {
    for (const { id } of filesIn(value)) {
      const record = await this.find(id, owner);
      const kept = record && record.expiresAt < until + DAY && (await this.#withBytes(record));
      if (kept) await this.#keep(record.file, kept.bytes, record, until + LIFETIMES.file);
    }
  }

  /** An address at which whoever has it can download the file for a while. There is none without `SKILLWAY_URL`. */
  async linkTo({ id }: StoredFile): Promise<string | undefined> {
    const site = this.parts.env.SKILLWAY_URL?.trim().replace(/\/+$/, "");
    if (!site) return undefined;
    // In hex, since a reader of Markdown may take an underscore for emphasis.
    const token = randomBytes(20).toString("hex");
    await this.parts.records.set(fileKeys.link(digest(token)), id, LIFETIMES.fileLink);
    return `${site}/files/${token}`;
  }

  async readLinked(token: string): Promise<FileWithBytes | undefined> {
    const id = await this.parts.records.get<string>(fileKeys.link(digest(token)));
    return id === undefined ? undefined : this.read(id);
  }

  async #keep(
    file: StoredFile,
    bytes: Uint8Array,
    terms: Pick<FileRecord, "owner" | "private">,
    until = this.parts.clock.now() + LIFETIMES.file,
  ): Promise<StoredFile> {
    const { records, clock } = this.parts;
    const expiresAt = Math.max(until, (await this.find(file.id))?.expiresAt ?? 0);
    const parts = partsIn(bytes);
    const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    await inBatches(parts, (index) => {
      const part = whole.toString("base64", index * PART_BYTES, (index + 1) * PART_BYTES);
      return records.set(fileKeys.part(file.id, index), part, expiresAt - clock.now());
    });
    // Last, so that a file which can be found is whole.
    const record: FileRecord = { file, owner: terms.owner, private: terms.private, parts, expiresAt };
    await records.set(fileKeys.record(file.id), record, expiresAt - clock.now());
    return file;
  }

  async #withBytes({ file, parts }: FileRecord): Promise<FileWithBytes | undefined> {
    const chunks = await inBatches(parts, async (index) =>
      Buffer.from((await this.parts.records.get<string>(fileKeys.part(file.id, index))) ?? "", "base64"),
    );
    const bytes = Buffer.concat(chunks);
    return bytes.length === file.size ? { ...file, bytes } : undefined;
  }

  async #countAgainstAllowance({ id }: Owner, bytes: Uint8Array): Promise<void> {
    const counts = await inBatches(partsIn(bytes), () => this.parts.records.count(`files-sent:${digest(id)}`, DAY));
    if (Math.max(...counts) * PART_BYTES <= LIMITS.dailyFileBytes) return;
    throw new SkillwayError("RATE_LIMITED", `One person may send ${LIMITS.dailyFileBytes / MB} MB of files a day.`);
  }
}

function isProgram(owner: string): boolean {
  return /^(api|mcp):/.test(owner);
}

async function bytesFor({ standing }: Owner, upload: Upload): Promise<Buffer> {
  if (standing === "anonymous") throw new SkillwayError("FORBIDDEN", "Files are only for people who are signed in.");
  return readUpload(upload);
}

function describe(upload: Upload, { length }: Uint8Array): Omit<StoredFile, "id"> {
  const name = cleanName(upload.name);
  return { name, type: typeOf(name, upload.type), size: length };
}

function partsIn({ length }: Uint8Array): number {
  return Math.max(1, Math.ceil(length / PART_BYTES));
}

async function inBatches<T>(count: number, work: (index: number) => Promise<T>): Promise<T[]> {
  const done: T[] = [];
  for (let first = 0; first < count; first += PARTS_AT_ONCE) {
    const batch = Array.from({ length: Math.min(PARTS_AT_ONCE, count - first) }, (_, index) => work(first + index));
    done.push(...(await Promise.all(batch)));
  }
  return done;
}
