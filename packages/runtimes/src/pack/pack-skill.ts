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
import { DocumentFolder } from "./document-folder.ts";
import { MANIFEST_FILE, misnamedManifestIn, SKILL_MD_FILE, skillMdIn } from "./find-skill-folders.ts";
import { manifestOfSkillMd } from "./lone-skill-md.ts";
import { digestDocuments, type PackReport, packDocuments } from "./pack-documents.ts";
import { type Build, isFile, isWithin, SkillFiles } from "./skill-files.ts";

export interface PackedSkill {
  manifest: Manifest;
  hash: string;
  bundle(): Promise<Bundle>;
  /** Only a SKILL.md alone has it: the same skill under another name. */
  renamed?(name: string): Promise<PackedSkill>;
}

/** What a bundle holds besides its manifest. */
interface Contents {
  make(): Promise<Omit<Bundle, "manifest">>;
  /** Its sources as they now are, found with no build from the names that a published version has. */
  sourcesLike(names: string[] | undefined): Promise<Bundle["sources"] | undefined>;
}

/** Makes a skill's folder into a bundle. A version that is `published` and unchanged is built only on demand. */
export async function packSkill(
  projectDir: string,
  folder: string,
  published?: (name: string, version: string) => { hash: string; sources?: string[] } | undefined,
  report?: PackReport,
): Promise<PackedSkill> {
  try {
    return await pack(new SkillFiles(projectDir, folder), published, report);
  } catch (error) {
    const isUnreadable = error instanceof Error && "syscall" in error;
    throw isUnreadable ? new SkillwayError("INVALID_MANIFEST", `${folder}: ${error.message}`, { cause: error }) : error;
  }
}

async function pack(
  files: SkillFiles,
  published: Parameters<typeof packSkill>[2],
  report?: PackReport,
  name?: string,
): Promise<PackedSkill> {
  const misnamed = misnamedManifestIn(files.folder);
  if (misnamed)
    throw new SkillwayError(
      "INVALID_MANIFEST",
      `${files.label(files.pathOf(misnamed))}: isn't read. Rename it to ${MANIFEST_FILE}.`,
    );
  const own = files.document(MANIFEST_FILE);
  const skillMd = files.document((!own && skillMdIn(files.folder)) || SKILL_MD_FILE);
  const source = own ?? (skillMd && manifestOfSkillMd(skillMd, name));
  const lone = !own && { renamed: (other: string) => pack(files, published, report, other) };
  const { manifest, written, checked } = skimManifest({ manifest: source, skillMd });
  const { execution } = manifest;
  const contents =
    execution.runtime === "knowledge"
      ? documentsIn(new DocumentFolder(files, execution, checked().errorAt), report)
      : codeIn(files, checked);
  const makeBundle = async (): Promise<Bundle> => ({ manifest: written, ...(await contents.make()) });

  const known = published?.(manifest.name, manifest.version);
  const sources = known && (await contents.sourcesLike(known.sources));
  if (sources && bundleHash({ manifest: written, sources }) === known.hash) {
    return { manifest, hash: known.hash, bundle: makeBundle, ...lone };
  }
  const bundle = await makeBundle();
  return { manifest, hash: bundleHash(bundle), bundle: async () => bundle, ...lone };
}

function documentsIn(folder: DocumentFolder, report: PackReport | undefined): Contents {
  return { make: () => packDocuments(folder, report), sourcesLike: () => digestDocuments(folder) };
}

function codeIn(files: SkillFiles, checked: () => ReadManifest): Contents {
  const own = files.own();
  return {
    async make() {
      const { imported, built } = await build(files, checked());
      const contents = { sources: files.read([...own, ...imported]), built };
      files.checkSize(bundleSize(contents));
      return contents;
    },
    async sourcesLike(names) {
      const paths = names?.map((name) => files.pathOf(name));
      return paths?.every(isFile) ? files.read([...own, ...paths]) : undefined;
    },
  };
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
