import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

export const MANIFEST_FILE = "skill.yaml";
export const SKILL_MD_FILE = "SKILL.md";
/** Found only to be refused, or the skill would be missing with nothing said. */
const MISNAMED_MANIFEST = "skill.yml";

export function isSkillFolder(folder: string): boolean {
  return [MANIFEST_FILE, SKILL_MD_FILE, MISNAMED_MANIFEST].some((name) => existsSync(join(folder, name)));
}

/** A file that is meant as the manifest, and isn't read. Some file systems take `skill.YAML` for `skill.yaml`. */
export function misnamedManifestIn(folder: string): string | undefined {
  const isRead = existsSync(join(folder, MANIFEST_FILE));
  return readdirSync(folder).find((name) => name === MISNAMED_MANIFEST || (!isRead && /^skill\.ya?ml$/i.test(name)));
}

/** Its name there. Agents also take `skill.md`. */
export function skillMdIn(folder: string): string | undefined {
  return readdirSync(folder)
    .sort()
    .find((name) => name.toLowerCase() === SKILL_MD_FILE.toLowerCase());
}

/** Whether a file or folder belongs to a tool, not to a skill. */
export function isIgnored(name: string): boolean {
  return name.startsWith(".") || name === "node_modules" || name === "__pycache__";
}

/** The absolute paths of the folders below `skills/` that hold a skill, in the order of their names. */
export async function findSkillFolders(projectDir: string): Promise<string[]> {
  const seen = new Set<string>();
  const below = (folder: string, isInSkill: boolean): string[] => {
    const real = realpathSync.native(folder);
    if (seen.has(real)) return [];
    seen.add(real);
    return readdirSync(folder)
      .filter((name) => !isIgnored(name))
      .sort()
      .map((name) => join(folder, name))
      .filter(isFolder)
      .flatMap((child) => {
        // Within a skill, a `reference/skill.md` is just one of its files.
        const isSkill = isSkillFolder(child) || (!isInSkill && Boolean(misnamedManifestIn(child) ?? skillMdIn(child)));
        return [...(isSkill ? [child] : []), ...below(child, isInSkill || isSkill)];
      });
  };
  const root = resolve(projectDir, "skills");
  return isFolder(root) ? below(root, false) : [];
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
