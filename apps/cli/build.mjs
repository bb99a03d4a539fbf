// Builds the installable package into the root's dist/: our own code bundled, npm packages left as imports.
import { randomUUID } from "node:crypto";
import { cpSync, existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("../..", import.meta.url));
const dist = join(root, "dist");

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: { skillway: "apps/cli/src/main.ts" },
  outdir: dist,
  // Flat, since the code finds the programs below by their place beside it.
  chunkNames: "chunk-[hash]",
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20",
  write: false,
  plugins: [
    {
      name: "npm-packages",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^[^./]/ }, ({ path, kind }) =>
          kind === "entry-point" || path.startsWith("@skillway/") ? undefined : { external: true },
        ),
    },
  ],
});

mkdirSync(dist, { recursive: true });
// Renamed into place, so that a command which starts during a build never reads half a file.
for (const { path, contents } of outputFiles.toReversed()) {
  const temporary = join(dist, randomUUID());
  writeFileSync(temporary, contents, { mode: 0o755 });
  renameSync(temporary, path);
}
for (const [from, to] of [
  ["packages/runtimes/dist", "."],
  ["packages/models/dist", "."],
  ["apps/web/out", "web"],
]) {
  if (existsSync(join(root, from))) cpSync(join(root, from), join(dist, to), { recursive: true });
}
