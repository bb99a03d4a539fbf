import { createHash } from "node:crypto";
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, posix, resolve } from "node:path";
import { type KnowledgeExecution, LIMITS, messageOf, type ReadManifest, SkillwayError } from "@skillway/core";
import { EXTENSIONS, kindOf } from "../documents/kinds.ts";
import type { ReadRequest } from "../documents/protocol.ts";
import { isIgnored, MANIFEST_FILE } from "./find-skill-folders.ts";
import { isWithin, NOT_SOURCES, type SkillFiles } from "./skill-files.ts";

const LARGEST_FILE = 100 * 2 ** 20;
/** What Word and Windows leave in a folder. */
const LITTER = /^(?:~\$|thumbs\.db$|desktop\.ini$)/i;

/** A file by its path in the folder, with its bytes and their digest, or why it has none. */
export type FolderFile = (ReadRequest & { digest: string }) | { file: string; fault: string };

/** The folder that a knowledge skill names. */
export class DocumentFolder {
  readonly #root: string;
  readonly #excluded: Set<string>;

  constructor(
    private readonly files: SkillFiles,
    { folder, exclude }: KnowledgeExecution,
    errorAt: ReadManifest["errorAt"],
  ) {
    const refuse = (cause: string) => errorAt(["execution", "folder"], cause);
    const path = resolve(files.folder, folder);
    if (!isWithin(files.project, path)) throw refuse(`${folder} leads outside the project folder`);
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw refuse(`there is no folder ${files.label(path)}`);
    this.#root = files.realPath(path);

    // A slip here would publish what was meant to be kept out.
    const absent = exclude.findIndex((each) => !existsSync(join(this.#root, each)));
    if (absent >= 0) throw errorAt(["execution", "exclude", absent], `${this.label(exclude[absent])} doesn't exist`);
    this.#excluded = new Set(exclude.map((each) => realpathSync.native(join(this.#root, each))));
  }

  /** A path as messages give it. */
  label(file = ""): string {
    return this.files.label(join(this.#root, file));
  }

  /** The paths of its files, in the order of their names. */
  list(): string[] {
    const all = this.#below("", new Set());
    const { length } = all.filter(kindOf);
    if (length <= LIMITS.documents) return all;
    const cause = `it holds ${length} documents, and the limit is ${LIMITS.documents}. Share them out among several skills.`;
    throw new SkillwayError("TOO_LARGE", `${this.label()}: ${cause}`);
  }

  async open(file: string): Promise<FolderFile> {
    const [path, kind] = [join(this.#root, file), kindOf(file)];
    if (!existsSync(path)) return { file, fault: "is a link to nothing" };
    if (!isWithin(this.files.project, realpathSync.native(path)))
      return { file, fault: "leads outside the project folder" };
    const stats = statSync(path);
    if (stats.isDirectory()) return { file, fault: "is a folder that can't be opened" };
    if (!kind || !stats.isFile())
      return { file, fault: `is of a type that isn't read. Save it as one of ${EXTENSIONS.join(", ")}` };
    if (stats.size > LARGEST_FILE)
      return { file, fault: `is over ${LARGEST_FILE / 2 ** 20} MB. Split it into smaller files` };
    try {
      const bytes = await readFile(path);
      // The same for a checkout on Windows.
      const stable = kind === "PDF" || kind === "Word" ? bytes : bytes.toString("latin1").replaceAll("\r\n", "\n");
      return { file, kind, bytes, digest: createHash("sha256").update(stable).digest("hex") };
    } catch (error) {
      return { file, fault: `can't be opened (${messageOf(error)})` };
    }
  }

  #below(folder: string, seen: Set<string>): string[] {
    const path = join(this.#root, folder);
    if (!existsSync(path)) return [folder];
    const real = realpathSync.native(path);
    if (this.#excluded.has(real)) return [];
    if (!statSync(real).isDirectory() || !isWithin(this.files.project, real)) return [folder];
    if (seen.has(real)) return [];
    seen.add(real);
    const isOwn = (name: string) => NOT_SOURCES.includes(name) && existsSync(join(path, MANIFEST_FILE));
    try {
      return readdirSync(path)
        .filter((name) => !isIgnored(name) && !LITTER.test(name) && !isOwn(name))
        .sort()
        .flatMap((name) => this.#below(posix.join(folder, name), seen));
    } catch {
      return [folder];
    }
  }
}
