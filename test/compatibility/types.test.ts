import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as testing from "../../dist/testing.js";
import { root } from "../support/project.ts";

test("the types of `skillway` are as they were promised", async () => {
  await expect(readFileSync(join(root, "dist/index.d.ts"), "utf8")).toMatchFileSnapshot("surface/types.txt");
});

test("`skillway/testing` exports what it was promised to", async () => {
  await expect(`${Object.keys(testing).join("\n")}\n`).toMatchFileSnapshot("surface/testing.txt");
});
