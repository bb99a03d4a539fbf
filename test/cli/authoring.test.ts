import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { findProgram } from "@skillway/testkit";
import { expect, test } from "vitest";
import { root } from "../support/project.ts";
import { useProject } from "./support.ts";

const typeCheck = (dir, file) =>
  promisify(execFile)(join(root, "node_modules/.bin/tsc"), ["--noEmit", "--strict", file], { cwd: dir }).then(
    () => "",
    ({ stdout }) => stdout,
  );

test.skipIf(!findProgram("python3"))(
  "a new project, with a skill of each kind, is clean and passes its cases",
  async () => {
    const project = await useProject({ env: { SKILLWAY_EMBEDDINGS: "" } });
    await project.run(["init"]);
    for (const kind of ["typescript", "python", "http", "playbook"])
      await project.run(["new", `a-${kind}`, "--template", kind]);

    expect((await project.run(["lint"])).stdout).toContain("Skills: 5. Errors: 0. Warnings: 0.");
    expect((await project.run(["eval"])).stdout).toContain("9 of 9 cases passed.");
    expect(await typeCheck(project.dir, "skills/hello/run.ts")).toBe("");
  },
);

test("init and new overwrite nothing, and keep secrets out of git", async () => {
  const project = await useProject({ files: { "skillway.yaml": "roles: { mine: [] }", ".gitignore": "dist\n" } });
  const { stdout, stderr } = await project.run(["init"]);
  expect(stdout).not.toContain("skillway.yaml");
  expect(stderr).toContain("Add .env to .gitignore");
  expect(await readFile(join(project.dir, ".skillway/.gitignore"), "utf8")).toBe("*\n");
  expect(await readFile(join(project.dir, "skillway.yaml"), "utf8")).toBe("roles: { mine: [] }");
  expect(await project.run(["new", "hello"])).toMatchObject({ status: 1, stderr: expect.stringContaining("exists") });
  expect(await project.run(["new", "../up"])).toMatchObject({ status: 2, stdout: "" });
});

test("a handler's types follow its manifest, and are no part of the version", async () => {
  const input = `
  - { name: size, type: string, enum: [small, large], required: true }
  - { name: count, type: integer, default: 1 }
  - { name: gift-note, type: string }`;
  const manifest = (name, execution) =>
    `name: ${name}\nversion: 1.0.0\ndescription: Orders.\nexecution: ${execution}\ninput:${input}`;
  const project = await useProject({
    files: {
      "skills/a/skill.yaml": manifest("a", "{ runtime: node, entry: run.ts }"),
      "skills/a/run.ts": `import type { Params } from "./skill.d.ts";
        export default ({ size, count }: Params) => size === "medium" && count > 1;`,
      "skills/b/skill.yaml": manifest("b", "{ runtime: python, entry: run.py }"),
      "skills/b/run.py": "def run(params, ctx): pass",
    },
  });
  await project.run(["publish"]);
  expect((await project.run(["types"])).stdout).toBe("skills/a/skill.d.ts\nskills/b/skill_types.pyi\n");

  expect((await typeCheck(project.dir, "skills/a/run.ts")).trim()).toMatch(/^[^\n]*'"medium"' have no overlap\.$/);
  expect(await readFile(join(project.dir, "skills/b/skill_types.pyi"), "utf8")).toContain(
    '"size": Literal["small", "large"],\n    "count": int,\n    "gift-note": NotRequired[str],',
  );
  expect((await project.run(["publish"])).status).toBe(0);
});

test("a misspelt command or key gets a suggestion", async () => {
  const project = await useProject({ files: { "skillway.yaml": "merg: {}\nrouter: { topk: 3, zebra: 1 }" } });
  expect((await project.run(["statsu"])).stderr).toContain("Did you mean status?");
  const { stderr } = await project.run(["status"]);
  expect(stderr).toContain('skillway.yaml:1: merg: unknown key. Did you mean "merge"?');
  expect(stderr).toContain('skillway.yaml:2: router.topk: unknown key. Did you mean "topK"?');
  expect(stderr).toContain("router.zebra: unknown key\n");
});
