import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { SkillwayError } from "@skillway/core";
import { isWithin } from "@skillway/runtimes";

export const TEMPLATES = ["typescript", "python", "http", "playbook", "knowledge"] as const;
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
  const files = readdirSync(source, { recursive: true, encoding: "utf8" });
  return files
    .filter((file) => statSync(join(source, file)).isFile())
    .map((file) => {
      mkdirSync(dirname(join(dir, folder, file)), { recursive: true });
      // Quoted, a name such as 404 or null stays text in YAML.
      const text = readFileSync(join(source, file), "utf8").replaceAll(PLACEHOLDER, JSON.stringify(name));
      writeFileSync(join(dir, folder, file), text);
      return join(folder, file);
    });
}

/** The knowledge template over a folder of documents, which is copied if it lies outside the project. */
export function writeKnowledgeSkill(dir: string, name: string, documents: string): string[] {
  const [source, folder] = [resolve(documents), join(dir, "skills", name)];
  if (!statSync(source, { throwIfNoEntry: false })?.isDirectory()) {
    throw new SkillwayError("NOT_FOUND", `There is no folder ${source}.`);
  }
  if (isWithin(source, dir)) {
    throw new SkillwayError("MALFORMED", `${source} holds the whole project. Give a folder of documents alone.`);
  }
  const files = writeSkill(dir, name, "knowledge").filter((file) => file.endsWith(".yaml"));
  const own = join(folder, "documents");
  rmSync(own, { recursive: true });
  if (!isWithin(dir, source)) {
    cpSync(source, own, { recursive: true });
    return [...files, relative(dir, own)];
  }
  const manifest = join(folder, "skill.yaml");
  const path = JSON.stringify(relative(folder, source).split(sep).join("/"));
  writeFileSync(
    manifest,
    readFileSync(manifest, "utf8").replace("folder: documents", () => `folder: ${path}`),
  );
  return files;
}
