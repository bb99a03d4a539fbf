// Builds the programs that skills run in.
import { build } from "esbuild";

await build({
  entryPoints: ["src/host/node-host.ts", "src/host/node-watchdog.ts", "src/host/*.py"],
  outdir: "dist",
  bundle: true,
  platform: "node",
  format: "esm",
  // Loaded only behind a proxy. The package installs it.
  external: ["undici"],
  loader: { ".py": "copy" },
  // For split2, which is CommonJS.
  banner: { js: "const require = process.getBuiltinModule;" },
});

await build({
  entryPoints: ["src/documents/document-reader.ts"],
  outdir: "dist",
  bundle: true,
  platform: "node",
  format: "esm",
  // The package installs these.
  external: ["domhandler", "github-slugger", "htmlparser2", "mammoth", "markdown-it", "unpdf", "zod"],
});
