import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileParametersOf, type Invocation, isStoredFile, type Json, LIMITS, SkillwayError } from "@skillway/core";

/** Writes a call's files where its handler can read them. Gives its parameters with their paths, and the way to clean up. */
export async function layOutFiles({ skill, params: given, services }: Invocation) {
  const params = { ...given };
  const names = fileParametersOf(skill.input).flatMap(({ name }) => (given[name] ? name : []));
  if (names.length === 0) return { params, async remove() {} };
  const root = await mkdtemp(join(tmpdir(), "skillway-files-"));
  const remove = () => rm(root, { recursive: true, force: true }).catch(() => {});

  async function layOut(value: Json): Promise<Json> {
    if (!isStoredFile(value)) return value;
    const folder = join(root, value.id);
    // Windows has no such characters in a name.
    const path = join(folder, value.name.replace(/[<>:"|?*]/g, "_"));
    await mkdir(folder, { recursive: true });
    await writeFile(path, await services.readFile(value.id));
    return { ...value, path };
  }

  try {
    for (const name of names) {
      const files = [];
      for (const file of [given[name] ?? []].flat()) files.push(await layOut(file));
      params[name] = Array.isArray(given[name]) ? files : (files[0] ?? null);
    }
    return { params, remove };
  } catch (error) {
    await remove();
    throw error;
  }
}

/** The parts of the files that a handler is attaching. */
export class Uploads {
  readonly #parts = new Map<number, Buffer[]>();
  #room = LIMITS.files * LIMITS.fileBytes;

  add(upload: number, part: Buffer): void {
    this.#room -= part.length;
    if (this.#room >= 0) this.#parts.set(upload, [...(this.#parts.get(upload) ?? []), part]);
  }

  take(upload: number): Buffer {
    if (this.#room < 0) throw new SkillwayError("TOO_LARGE", `One call may attach at most ${LIMITS.files} files.`);
    const parts = this.#parts.get(upload) ?? [];
    this.#parts.delete(upload);
    return Buffer.concat(parts);
  }
}
