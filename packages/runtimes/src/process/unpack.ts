import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { type Bundle, bytesOf } from "@skillway/core";
import type { Startup } from "../host/protocol.ts";
import { COMPILED_ENTRY, MODULE_PATHS } from "../layout.ts";

export type Unpacked = Pick<Startup, "folder" | "entry" | "modulePaths">;

/** Writes a bundle to a private folder. Each process has its own, so what one writes there reaches no other. */
export async function unpack({ sources, built }: Bundle, declaredEntry = ""): Promise<Unpacked> {
  const files = { ...sources, ...built };
  const entry = Object.hasOwn(built, COMPILED_ENTRY) ? COMPILED_ENTRY : posix.normalize(declaredEntry);
  if (!Object.hasOwn(files, entry)) throw new Error(`its bundle doesn't hold the entry "${declaredEntry}"`);

  const folder = await realpath(await mkdtemp(join(tmpdir(), "skillway-skill-")));
  try {
    for (const [name, content] of Object.entries(files)) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), bytesOf(content));
    }
  } catch (error) {
    await removeFolder(folder);
    throw error;
  }
  const modulePaths = bytesOf(built[MODULE_PATHS] ?? "")
    .toString()
    .split("\n")
    .filter(Boolean);
  return { folder, entry: join(folder, entry), modulePaths: modulePaths.map((path) => join(folder, path)) };
}

export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
