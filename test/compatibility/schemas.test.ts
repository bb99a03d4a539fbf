import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { root } from "../support/project.ts";
import { EDITOR_SCHEMAS } from "./editor-schemas.ts";

const files = ["skills", "apps/cli/templates"]
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((path) => join(root, folder, path)))
  .concat(join(root, "skillway.yaml"));

describe.each([
  ["skill", { version: "1.0.0", efect: "read", execution: { runtime: "node", entry: "run.ts" } }],
  ["skillway", { router: { llm: "sometimes" } }],
  ["evals", [{ user: "hello", call: "greet" }]],
])("schemas/%s.json", (name, wrong) => {
  const schema = EDITOR_SCHEMAS[name];

  test("says what the code checks", async () => {
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(join(root, `schemas/${name}.json`));
  });

  test("accepts the bundled files and the templates, and refuses a wrong one", () => {
    const validate = new Ajv({ strict: false, validateFormats: false }).compile(schema);
    const written = files.filter((file) => basename(file) === `${name}.yaml`);
    expect(written.length).toBeGreaterThan(1);
    for (const file of written) {
      validate(parse(readFileSync(file, "utf8"), { merge: true }));
      expect(validate.errors, file).toBeNull();
    }
    expect(validate(wrong)).toBe(false);
  });
});
