import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SkillwayError } from "@skillway/core";

export const TEMPLATES = ["typescript", "python", "http", "playbook"] as const;
/** `hello` is a project's first skill. Each does another job, or their golden cases would claim the same requests. */
export type Template = (typeof TEMPLATES)[number] | "hello";

/** The name that the templates give their skill. */
const PLACEHOLDER = "my-skill";

/** A file or folder that the package ships, beside the program. */
export const shipped = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Gives the paths that it wrote. A file that is there already stays as it is. */
export function writeProject(dir: string): string[] {
  // npm leaves some dot files out of a package, so their templates have no dot.
  const files = { "skillway.yaml": "skillway.yaml", ".env.example": "env.example", ".gitignore": "gitignore" };
  const missing = Object.entries(files).filter(([name]) => !existsSync(join(dir, name)));
  for (const [name, template] of missing) cpSync(shipped(`templates/project/${template}`), join(dir, name));
  return missing.map(([name]) => name);
}

/** Gives the paths that it wrote. */
export function writeSkill(dir: string, name: string, template: Template): string[] {
  const folder = join("skills", name);
  if (existsSync(join(dir, folder))) {
    throw new SkillwayError("CONFLICT", `${folder} exists already. Choose another name.`);
  }
  mkdirSync(join(dir, folder), { recursive: true });
  const source = shipped(`templates/${template}`);
  return readdirSync(source).map((file) => {
    // Quoted, a name such as 404 or null stays text in YAML.
    const text = readFileSync(join(source, file), "utf8").replaceAll(PLACEHOLDER, JSON.stringify(name));
    writeFileSync(join(dir, folder, file), text);
    return join(folder, file);
  });
}
