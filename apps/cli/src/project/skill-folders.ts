import { relative } from "node:path";
import { asSkillName, type PublishedVersion, SkillwayError } from "@skillway/core";
import { findSkillFolders, type PackedSkill, type PackReport, packSkill } from "@skillway/runtimes";
import { freeName } from "../import/names.ts";
import { type Reporter, withProgress } from "../terminal/progress.ts";

export interface FolderSkill extends PackedSkill {
  /** Relative to the project. */
  folder: string;
  /** `changed`: its version is published with other contents. */
  state: "new" | "published" | "changed";
}

export interface SkillFolders {
  skills: FolderSkill[];
  /** For each folder that didn't load: file, line and cause. */
  faults: string[];
}

/** With its `sources`, a published version is compared with its folder without being built. */
export type KnownVersion = Pick<PublishedVersion, "name" | "version" | "hash"> & { sources?: string[] };

const idOf = ({ name, version }: { name: string; version: string }) => `${name} ${version}`;

/** Reads every skill of a project. A broken one costs only itself. */
export async function readSkillFolders(
  dir: string,
  published: readonly KnownVersion[],
  reporter?: Reporter,
): Promise<SkillFolders> {
  const known = new Map(published.map((each) => [idOf(each), each]));
  const skills = new Map<string, FolderSkill>();
  const faults: string[] = [];

  const report: PackReport | undefined = reporter && {
    progress: (doing, items) => withProgress(reporter, doing, items),
    warn: (text) => reporter.logger.warn({}, text),
  };

  const namesakes: FolderSkill[] = [];
  const inFolder = (folder: string, packed: PackedSkill): FolderSkill => {
    const stored = known.get(idOf(packed.manifest));
    return { ...packed, folder, state: !stored ? "new" : stored.hash === packed.hash ? "published" : "changed" };
  };

  const paths = await findSkillFolders(dir);
  for (const path of reporter ? withProgress(reporter, "Reading the skills", paths) : paths) {
    const folder = relative(dir, path);
    try {
      const packed = await packSkill(dir, path, (name, version) => known.get(idOf({ name, version })), report);
      const id = idOf(packed.manifest);
      const twin = skills.get(id);
      if (!twin) skills.set(id, inFolder(folder, packed));
      else if ([twin, ...namesakes].some(({ hash }) => hash === packed.hash)) continue;
      else if (packed.renamed) namesakes.push(inFolder(folder, packed));
      else faults.push(`${folder}: ${twin.folder} is ${id} too. Raise one's version.`);
    } catch (error) {
      if (!(error instanceof SkillwayError)) throw error;
      faults.push(error.message);
    }
  }

  // Collections of SKILL.md files use a name more than once, and have no versions to tell them apart.
  const taken = new Set([...skills.values()].map(({ manifest }) => manifest.name));
  for (const { folder, manifest, renamed } of namesakes) {
    const name = freeName(asSkillName(relative("skills", folder)) || manifest.name, (each) => taken.has(each), "-");
    const packed = await renamed?.(name);
    if (!packed) continue;
    taken.add(name);
    skills.set(idOf(packed.manifest), inFolder(folder, packed));
    report?.warn(`${folder}: ${skills.get(idOf(manifest))?.folder} is ${idOf(manifest)} too, so this one is ${name}.`);
  }
  return { skills: [...skills.values()], faults };
}

export function changedWarning({ folder, manifest }: FolderSkill): string {
  return `${folder}: ${idOf(manifest)} has changed since it was published, so the stored one is served. Raise its version.`;
}
