import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join, resolve } from "node:path";
import { SkillwayError } from "@skillway/core";
import type { BuildFailure, Message, Metafile, Plugin } from "esbuild";
import { COMPILED_ENTRY } from "../layout.ts";
import { type Build, isWithin, type SkillFiles } from "./skill-files.ts";

/** Compiles the entry and all that it imports into one module. */
export async function buildNode(files: SkillFiles, entry: string): Promise<Build> {
  const { build } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    absWorkingDir: files.project,
    entryPoints: [entry],
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20.19",
    write: false,
    metafile: true,
    logLevel: "silent",
    plugins: [keepLocations(files)],
  }).catch((error: Partial<BuildFailure>) => {
    if (!error.errors) throw error;
    const lines = error.errors.map((message) => describe(message, files.label(entry)));
    throw new SkillwayError("INVALID_MANIFEST", lines.join("\n"));
  });
  return {
    imported: projectImports(files, metafile, entry),
    built: { [COMPILED_ENTRY]: outputFiles[0]?.text ?? "" },
  };
}

function describe({ location, text }: Message, entry: string): string {
  return `${location?.file ?? entry}:${location?.line ?? 1}: ${text}`;
}

/** The compiled module lies at the top of the folder, so a file from a subfolder is told where it used to be. */
function keepLocations(files: SkillFiles): Plugin {
  return {
    name: "keep-locations",
    setup({ onLoad, esbuild }) {
      onLoad({ filter: /\.m?[jt]s$/ }, async ({ path }) => {
        if (dirname(path) === files.folder || !isWithin(files.folder, path) || isInPackage(files, path)) return;
        const text = readFileSync(path, "utf8");
        if (!text.includes("import.meta")) return;
        const { code } = await esbuild.transform(text, {
          loader: extname(path).endsWith("ts") ? "ts" : "js",
          sourcefile: files.label(path),
          define: { "import.meta": "__skillwayMeta" },
        });
        const filename = `__skillwayPath.join(import.meta.dirname, ${JSON.stringify(files.nameOf(path))})`;
        const preamble = [
          'import __skillwayPath from "node:path";',
          'import __skillwayUrl from "node:url";',
          `const __skillwayMeta = { filename: ${filename}, dirname: __skillwayPath.dirname(${filename}),`,
          `url: __skillwayUrl.pathToFileURL(${filename}).href };`,
        ];
        return { contents: preamble.join(" ") + code, loader: "js" };
      });
    },
  };
}

/** Follows the imports as far as the npm packages, and refuses any other that leaves the project. */
function projectImports(files: SkillFiles, { inputs }: Metafile, entry: string): string[] {
  const found = new Set([files.realPath(entry)]);
  for (const importer of found) {
    for (const { path, original = path, external } of inputs[files.label(importer)]?.imports ?? []) {
      const target = resolve(files.project, path);
      if (external || isInPackage(files, target)) continue;
      if (isWithin(files.project, target)) {
        // What esbuild makes up, such as a data: URL, is no file.
        if (existsSync(target)) found.add(target);
      } else if (!namesLinkedPackage(original, importer)) {
        const lines = readFileSync(importer, "utf8").split("\n");
        const line = Math.max(1, lines.findIndex((text) => text.includes(original)) + 1);
        const cause = `"${original}" leads outside the project folder`;
        throw new SkillwayError("INVALID_MANIFEST", `${files.label(importer)}:${line}: ${cause}`);
      }
    }
  }
  return [...found];
}

function isInPackage(files: SkillFiles, path: string): boolean {
  return files.label(path).split("/").includes("node_modules");
}

/** A workspace or `npm link` puts a package in node_modules whose real files are elsewhere. */
function namesLinkedPackage(specifier: string, importer: string): boolean {
  const [name] = /^(@[^/]+\/)?\w[^/:]*(?=\/|$)/.exec(specifier) ?? [];
  if (!name || specifier.split("/").includes("..")) return false;
  return (createRequire(importer).resolve.paths(name) ?? []).some((folder) => existsSync(join(folder, name)));
}
