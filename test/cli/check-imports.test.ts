import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { root } from "../support/project.ts";
import { useProject } from "./support.ts";

it.each([
  ["apps/slack", 'import type { X } from "@skillway/teams";', "slack must not import teams"],
  ["packages/core", 'export {\n  X,\n} from "@skillway/stores";', "core must not import stores"],
  ["packages/core", 'const sdk = await import("openai");', "belongs behind a port"],
  ["packages/server", 'import "../../stores/src/index.ts";', "reaches into another package's files"],
])("the check of imports refuses %s with %j", async (folder, source, cause) => {
  const files = { "package.json": "{}", [`${folder}/package.json`]: "{}", [`${folder}/src/a.ts`]: source };
  const { dir } = await useProject({ files });
  const checked = spawnSync(process.execPath, [join(root, "scripts/check-imports.mjs"), dir], { encoding: "utf8" });
  expect(checked).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});
