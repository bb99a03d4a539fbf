// Rolls the declarations that tsc wrote to out/ into one file for each of the package's entries.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

const here = fileURLToPath(new URL(".", import.meta.url));
const out = join(here, "out");

for (const entry of ["index", "testing"]) {
  const file = join(out, `apps/cli/src/library/${entry}.d.ts`);
  const compilerOptions = {
    module: "preserve",
    target: "es2023",
    types: ["node"],
    strict: true,
    skipLibCheck: true,
    paths: {
      "@skillway/core/*": [join(out, "packages/core/src/*/index.d.ts")],
      "@skillway/*": [join(out, "packages/*/src/index.d.ts")],
    },
  };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(here, "../../package.json"),
    configObject: {
      projectFolder: here,
      mainEntryPointFilePath: file,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [file] } },
      dtsRollup: { enabled: true, untrimmedFilePath: join(here, `../../dist/${entry}.d.ts`) },
    },
  });
  if (!Extractor.invoke(config).succeeded) process.exitCode = 1;
}
