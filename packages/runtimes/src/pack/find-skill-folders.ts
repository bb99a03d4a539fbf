import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

export const MANIFEST_FILE = "skill.yaml";
export const SKILL_MD_FILE = "SKILL.md";
/** Found only to be refused, or the skill would be missing with nothing said. */
export const MISNAMED_MANIFEST = "skill.yml";

export function isSkillFolder(folder: string): boolean {
  return [MANIFEST_FILE, SKILL_MD_FILE, MISNAMED_MANIFEST].some((name) => existsSync(join(folder, name)));
}

/** Whether a file or folder belongs to a tool, not to a skill. */
export function isIgnored(name: string): boolean {
  return name.startsWith(".") || name === "node_modules" || name === "__pycache__";
}

/** The absolute paths of the folders below `skills/` that hold a skill, in the order of their names. */
export async function findSkillFolders(projectDir: string): Promise<string[]> {
  const seen = new Set<string>();
  const below = (folder: string): string[] => {
    const real = realpathSync.native(folder);
    if (seen.has(real)) return [];
    seen.add(real);
    return readdirSync(folder)
      .filter((name) => !isIgnored(name))
      .sort()
      .map((name) => join(folder, name))
      .filter(isFolder)
      .flatMap((child) => [...(isSkillFolder(child) ? [child] : []), ...below(child)]);
  };
  const root = resolve(projectDir, "skills");
  return isFolder(root) ? below(root) : [];
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
