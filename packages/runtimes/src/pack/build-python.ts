import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SkillwayError } from "@skillway/core";
import { MODULE_PATHS } from "../layout.ts";
import { type Build, isFile, isWithin, type SkillFiles } from "./skill-files.ts";

const IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+(\.*)([\p{ID_Continue}.]*)[ \t]+)?import\b[ \t]*(\([^)]*\)|[^;\n]*)/gmu;

const REPORT_SYNTAX_ERRORS = `
import sys
for name in sys.argv[1:]:
    try:
        compile(open(name, "rb").read(), name, "exec")
    except SyntaxError as error:
        print(f"{name}:{error.lineno or 1}: {error.msg}")
`;

/** Gathers the modules that the entry imports from the skill's folder, or from any folder above it in the project. */
export async function buildPython(files: SkillFiles, entry: string, interpreter: string): Promise<Build> {
  const above: string[] = [];
  for (let folder = files.folder; folder !== files.project; folder = dirname(folder)) above.push(dirname(folder));
  const roots = [dirname(entry), files.folder, ...above];

  const found = new Set([entry]);
  for (const importer of found) {
    const text = readFileSync(files.realPath(importer), "utf8");
    for (const path of importedFiles(text, dirname(importer), roots)) found.add(path);
  }
  const imported = [...found];
  await checkSyntax(files, imported, interpreter);
  const paths = above.filter((root) => imported.some((path) => !isWithin(files.folder, path) && isWithin(root, path)));
  return { imported, built: { [MODULE_PATHS]: paths.map((root) => files.nameOf(root)).join("\n") } };
}

/**
 * Reads import statements by their look, so that the hash is the same with any Python or none.
 * One that only stands in a string adds a file that isn't needed, which does no harm.
 */
function importedFiles(source: string, home: string, roots: string[]): string[] {
  const text = source.replace(/^\uFEFF|\r|#.*/g, "").replaceAll("\\\n", " ");
  return [...text.matchAll(IMPORT)].flatMap(([, dots = "", from = "", list = ""]) => {
    const searched = dots ? [join(home, "../".repeat(dots.length - 1))] : roots;
    return list.split(",").flatMap((item) => {
      const [name = ""] = /[\p{ID_Continue}.]+/u.exec(item) ?? [];
      const parts = `${from}.${name}`.split(".").filter(Boolean);
      return searched.map((root) => moduleFiles(root, parts)).find((paths) => paths.length > 0) ?? [];
    });
  });
}

/** Importing `a.b` runs `a/__init__.py` too. */
function moduleFiles(root: string, parts: string[]): string[] {
  return parts
    .map((_, index) => join(root, ...parts.slice(0, index + 1)))
    .flatMap((path) => [`${path}.py`, join(path, "__init__.py")])
    .filter(isFile);
}

/** With no interpreter here nothing is reported: the skill may be meant for a server that has one. */
async function checkSyntax(files: SkillFiles, paths: string[], interpreter: string): Promise<void> {
  const args = ["-I", "-S", "-X", "utf8", "-c", REPORT_SYNTAX_ERRORS, ...paths.map((path) => files.label(path))];
  const report = await new Promise<string>((resolve) => {
    execFile(interpreter, args, { cwd: files.project }, (error, output) => resolve(error ? "" : output.trim()));
  });
  if (report) throw new SkillwayError("INVALID_MANIFEST", report);
}
