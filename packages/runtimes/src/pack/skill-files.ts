import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { type Bundle, bundleSchema, LIMITS, SkillwayError, toBundleFile } from "@skillway/core";
import { PROJECT_PREFIX } from "../layout.ts";
import { isIgnored, isSkillFolder, MANIFEST_FILE } from "./find-skill-folders.ts";

/** The manifest is in the bundle already, and golden cases and generated types can change without a new version. */
export const NOT_SOURCES = [MANIFEST_FILE, "evals.yaml", "skill.d.ts", "skill_types.pyi"];

/**
 * The files that a skill may use, and their names in its bundle.
 * Reads are synchronous because for thousands of small files that is several times faster.
 */
export class SkillFiles {
  readonly project: string;
  readonly folder: string;

  constructor(projectDir: string, folder: string) {
    this.project = realpathSync.native(projectDir);
    this.folder = this.realPath(resolve(this.project, relative(projectDir, resolve(projectDir, folder))));
  }

  /** A path as messages give it. */
  label(path: string): string {
    return slashed(relative(this.project, path));
  }

  /** Follows links, and refuses one that leaves the project. */
  realPath(path: string): string {
    if (!existsSync(path)) throw this.#refusal(path, "doesn't exist, or is a link to nothing");
    const real = realpathSync.native(path);
    if (!isWithin(this.project, real)) throw this.#refusal(path, "leads outside the project folder");
    return real;
  }

  nameOf(path: string): string {
    return isWithin(this.folder, path) ? slashed(relative(this.folder, path)) : PROJECT_PREFIX + this.label(path);
  }

  pathOf(name: string): string {
    return name.startsWith(PROJECT_PREFIX)
      ? join(this.project, name.slice(PROJECT_PREFIX.length))
      : join(this.folder, name);
  }

  /** The paths of the skill's own files. A skill in a folder within this one is a skill of its own. */
  own(folder = this.folder, above: string[] = []): string[] {
    const real = this.realPath(folder);
    if (above.includes(real)) return [];
    return readdirSync(folder)
      .filter((name) => !isIgnored(name) && !(folder === this.folder && NOT_SOURCES.includes(name)))
      .flatMap((name) => {
        const path = join(folder, name);
        const stats = statSync(this.realPath(path));
        if (stats.isDirectory()) return isSkillFolder(path) ? [] : this.own(path, [...above, real]);
        return stats.isFile() ? [path] : [];
      });
  }

  /** One of the files that describe the skill, if it is there. */
  document(name: string): { file: string; text: string } | undefined {
    const path = join(this.folder, name);
    if (!existsSync(path)) return undefined;
    if (statSync(this.realPath(path)).size > LIMITS.manifestBytes) {
      throw new SkillwayError("TOO_LARGE", `${this.label(path)}:1: is over ${LIMITS.manifestBytes / 1024} KB`);
    }
    const bytes = readFileSync(path);
    if (!isUtf8(bytes)) throw this.#refusal(path, "isn't UTF-8 text. Save it as UTF-8.");
    return { file: this.label(path), text: bytes.toString().replace(/\r(?!\n)/g, "\n") };
  }

  read(paths: string[]): Bundle["sources"] {
    const unique = [...new Set(paths)].sort();
    this.checkSize(unique.reduce((sum, path) => sum + statSync(this.realPath(path)).size, 0));
    return Object.fromEntries(
      unique.map((path) => {
        const name = this.nameOf(path);
        if (!bundleSchema.shape.sources.safeParse({ [name]: "" }).success) {
          throw this.#refusal(path, "has a name that doesn't work on every system: rename it without : or \\");
        }
        return [name, toBundleFile(readFileSync(path))];
      }),
    );
  }

  checkSize(bytes: number): void {
    if (bytes <= LIMITS.bundleBytes) return;
    const [size, limit] = [bytes, LIMITS.bundleBytes].map((each) => Math.ceil(each / 2 ** 20));
    const cause = `the skill's files and packages come to ${size} MB, and the limit is ${limit} MB`;
    throw new SkillwayError("TOO_LARGE", `${this.label(this.folder)}: ${cause}`);
  }

  #refusal(path: string, cause: string): SkillwayError {
    return new SkillwayError("INVALID_MANIFEST", `${this.label(path)}: ${cause}`);
  }
}

/** What a language makes of a skill's entry. */
export interface Build {
  /** The paths of the project's files that the entry imports. */
  imported: string[];
  built: Bundle["built"];
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function slashed(path: string): string {
  return path.split(sep).join("/");
}
