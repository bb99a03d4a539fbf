import { extname, resolve } from "node:path";
import {
  type Bundle,
  bundleHash,
  bundleSize,
  type Manifest,
  type ReadManifest,
  SkillwayError,
  skimManifest,
} from "@skillway/core";
import { languageOf } from "../languages.ts";
import { buildNode } from "./build-node.ts";
import { buildPython } from "./build-python.ts";
import { MANIFEST_FILE, MISNAMED_MANIFEST, SKILL_MD_FILE } from "./find-skill-folders.ts";
import { manifestOfSkillMd } from "./lone-skill-md.ts";
import { type Build, isFile, isWithin, SkillFiles } from "./skill-files.ts";

export interface PackedSkill {
  manifest: Manifest;
  hash: string;
  bundle(): Promise<Bundle>;
}

/** Makes a skill's folder into a bundle. A version that is `published` and unchanged is built only on demand. */
export async function packSkill(
  projectDir: string,
  folder: string,
  published?: (name: string, version: string) => { hash: string; sources?: string[] } | undefined,
): Promise<PackedSkill> {
  try {
    return await pack(new SkillFiles(projectDir, folder), published);
  } catch (error) {
    const isUnreadable = error instanceof Error && "syscall" in error;
    throw isUnreadable ? new SkillwayError("INVALID_MANIFEST", `${folder}: ${error.message}`, { cause: error }) : error;
  }
}

async function pack(files: SkillFiles, published: Parameters<typeof packSkill>[2]): Promise<PackedSkill> {
  const misnamed = files.document(MISNAMED_MANIFEST);
  if (misnamed)
    throw new SkillwayError("INVALID_MANIFEST", `${misnamed.file}: isn't read. Rename it to ${MANIFEST_FILE}.`);
  const skillMd = files.document(SKILL_MD_FILE);
  const source = files.document(MANIFEST_FILE) ?? (skillMd && manifestOfSkillMd(skillMd));
  const { manifest, written, checked } = skimManifest({ manifest: source, skillMd });
  const own = files.own();

  const makeBundle = async (): Promise<Bundle> => {
    const { imported, built } = await build(files, checked());
    const bundle = { manifest: written, sources: files.read([...own, ...imported]), built };
    files.checkSize(bundleSize(bundle));
    return bundle;
  };

  const known = published?.(manifest.name, manifest.version);
  const knownPaths = known?.sources?.map((name) => files.pathOf(name));
  if (known && knownPaths?.every(isFile)) {
    const hash = bundleHash({ manifest: written, sources: files.read([...own, ...knownPaths]) });
    if (hash === known.hash) return { manifest, hash, bundle: makeBundle };
  }
  const bundle = await makeBundle();
  return { manifest, hash: bundleHash(bundle), bundle: async () => bundle };
}

async function build(files: SkillFiles, { manifest: { execution }, errorAt }: ReadManifest): Promise<Build> {
  const language = languageOf(execution.runtime);
  // Other runtimes have no code to build.
  if (!language || !("entry" in execution)) return { imported: [], built: {} };

  const refuse = (cause: string) => errorAt(["execution", "entry"], cause);
  const entry = resolve(files.folder, execution.entry);
  if (!isWithin(files.project, entry)) throw refuse(`${execution.entry} leads outside the project folder`);
  if (!language.extensions.includes(extname(entry))) {
    throw refuse(`must end in ${language.extensions.join(", ")} for the ${execution.runtime} runtime`);
  }
  if (!isFile(entry)) throw refuse(`there is no file ${files.label(entry)}`);
  if (language.name === "node") return buildNode(files, entry);

  if (!isWithin(files.folder, entry)) throw refuse("must be in the skill's folder, and may import from elsewhere");
  return buildPython(files, entry, language.program);
}
