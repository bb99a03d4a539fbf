import { type Bundle, DOCUMENTS_FILE, LIMITS, type ReadDocument, SkillwayError } from "@skillway/core";
import { LRUCache } from "lru-cache";
import type { ReadOutcome } from "../documents/protocol.ts";
import { ReaderProcess } from "../documents/reader-process.ts";
import type { DocumentFolder, FolderFile } from "./document-folder.ts";

/** In `sources`. It stands for the files, so that a version is recognised without a parser, and whatever its release. */
const DIGESTS_FILE = "skillway-documents.sha256";

/** What is said while a skill is packed. */
export interface PackReport {
  /** Yields the items, and may say how far it is. */
  progress<T>(doing: string, items: readonly T[]): Iterable<T>;
  warn(text: string): void;
}

/** By name and digest, so that `dev` reads only what was edited, and skills that share a folder read it once. */
const READ = new LRUCache<string, ReadOutcome>({
  maxSize: 2 * LIMITS.documentTextBytes,
  sizeCalculation: (outcome) => 1 + sizeOf(outcome),
});

/** The sources that `packDocuments` would give, with nothing parsed. */
export async function digestDocuments(folder: DocumentFolder): Promise<Bundle["sources"]> {
  const digests: string[] = [];
  for (const name of folder.list()) digests.push(digestLine(await folder.open(name)));
  return { [DIGESTS_FILE]: digests.join("") };
}

/** Reads the folder's documents into passages. One that can't be read is named, and the rest go on. */
export async function packDocuments(folder: DocumentFolder, report?: PackReport): Promise<Omit<Bundle, "manifest">> {
  const reader = new ReaderProcess();
  const digests: string[] = [];
  const documents: ReadDocument[] = [];
  const names = folder.list();
  let size = 0;
  try {
    for (const file of report?.progress(`Reading ${folder.label()}`, names) ?? names) {
      const opened = await folder.open(file);
      const { passages, fault } = await readFile(reader, opened);
      digests.push(digestLine(opened));
      if (fault) report?.warn(`${folder.label(file)} ${passages.length > 0 ? fault : `was left out: it ${fault}`}.`);
      if (passages.length > 0) documents.push({ file, passages });
      size += sizeOf({ passages });
      if (size > LIMITS.documentTextBytes) {
        const cause = `its text is over ${LIMITS.documentTextBytes / 2 ** 20} MB. Share it out among several skills.`;
        throw new SkillwayError("TOO_LARGE", `${folder.label()}: ${cause}`);
      }
    }
  } finally {
    reader.close();
  }
  if (documents.length === 0) {
    throw new SkillwayError("INVALID_MANIFEST", `${folder.label()}: holds no document that can be read`);
  }
  const lines = documents.map((document) => JSON.stringify(document));
  return { sources: { [DIGESTS_FILE]: digests.join("") }, built: { [DOCUMENTS_FILE]: lines.join("\n") } };
}

async function readFile(reader: ReaderProcess, opened: FolderFile): Promise<ReadOutcome> {
  if ("fault" in opened) return { passages: [], fault: opened.fault };
  const known = READ.get(digestLine(opened));
  if (known) return known;
  const outcome = await reader.read(opened);
  if (!outcome.isCut) READ.set(digestLine(opened), outcome);
  return outcome;
}

function digestLine(opened: FolderFile): string {
  return "digest" in opened ? `${opened.digest}  ${opened.file.normalize()}\n` : "";
}

function sizeOf({ passages }: ReadOutcome): number {
  return passages.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
}
