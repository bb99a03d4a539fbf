import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { bundleHash, bundleSchema, LIMITS } from "@skillway/core";
import { findProgram } from "@skillway/testkit";
import { describe, expect, it } from "vitest";
import { folderWith, startRuntime } from "../../test/fixtures.ts";
import { findSkillFolders, packSkill } from "../index.ts";

const manifest = (runtime = "node", entry = "run.ts") =>
  `name: a\nversion: 1.0.0\ndescription: Test.\neffect: read\nexecution:\n  runtime: ${runtime}\n  entry: ${entry}\n`;

const PROJECT = {
  "skills/a/skill.yaml": manifest(),
  "skills/a/run.ts": 'import { shared } from "../../lib/shared.ts";\nexport default () => shared;\n',
  "lib/shared.ts": "export const shared: number = 1;\n",
};
const PYTHON = { "skills/a/skill.yaml": manifest("python", "run.py") };

const pack = (files) => packSkill(folderWith(files), "skills/a");

async function runWithoutFolder(root) {
  const packed = await packSkill(root, join(root, "skills/a"));
  const stored = bundleSchema.parse(JSON.parse(JSON.stringify(await packed.bundle())));
  rmSync(root, { recursive: true });
  return startRuntime().run({ ...packed, bundle: async () => stored });
}

describe("findSkillFolders", () => {
  it("finds skills at any depth, but not in tools' folders", async () => {
    const names = ["a", "a/v2", "group/b", ".old/c", "a/node_modules/d"].map((name) => `skills/${name}/skill.yaml`);
    const root = folderWith(
      Object.fromEntries([...names, "skills/e/SKILL.md", "skills/data/x.ts"].map((name) => [name, ""])),
    );
    symlinkSync(join(root, "skills"), join(root, "skills/loop"));
    const found = (await findSkillFolders(root)).map((folder) => relative(join(root, "skills"), folder));
    expect(found).toEqual(["a", join("a", "v2"), "e", join("group", "b")]);
  });

  it("finds none in a project with no skills folder", async () => {
    expect(await findSkillFolders(folderWith())).toEqual([]);
  });
});

describe("packSkill", () => {
  it("makes a TypeScript skill run without its folder, with its imports, packages and data", async () => {
    const linked = folderWith({ "index.js": "exports.linked = 'linked';" });
    const root = folderWith({
      ...PROJECT,
      "skills/a/run.ts": `import { readFileSync } from "node:fs";
        import legacy from "legacy";
        import { linked } from "linked";
        import { shared } from "../../lib/shared.js";
        import { near } from "./parts/near";
        export default () => [shared, legacy(), linked, near, [...readFileSync(new URL("data.bin", import.meta.url))]];`,
      "skills/a/data.bin": Buffer.from([255, 0, 13, 10]),
      "skills/a/parts/near.ts": `import { readFileSync } from "node:fs";
        export const near: string = readFileSync(new URL("雪 #1.txt".replace("#", "%23"), import.meta.url), "utf8");`,
      "skills/a/parts/雪 #1.txt": "near",
      "node_modules/legacy/index.js": "module.exports = () => require('path').posix.join('a', typeof __dirname);",
    });
    symlinkSync(linked, join(root, "node_modules/linked"));
    expect(await runWithoutFolder(root)).toEqual([1, "a/string", "linked", "near", [255, 0, 13, 10]]);
  });

  it("takes the skill's own files and what it imports, and nothing else", async () => {
    const others = [".env", "evals.yaml", "node_modules/x/index.js", "__pycache__/x.pyc", "v2/skill.yaml", "notes.txt"];
    const files = Object.fromEntries(others.map((name) => [`skills/a/${name}`, ""]));
    const { sources } = await (await pack({ ...PROJECT, ...files, "lib/unused.ts": "" })).bundle();
    expect(Object.keys(sources).sort()).toEqual(["@project/lib/shared.ts", "notes.txt", "run.ts"]);
  });

  it("gives the same hash in another folder and from Windows, and another when an import changes", async () => {
    const { hash } = await pack(PROJECT);
    const moved = Object.entries(PROJECT).map(([name, text]) => [
      name.replace("/a/", "/b/"),
      `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    ]);
    expect((await packSkill(folderWith(Object.fromEntries(moved)), "skills/b")).hash).toBe(hash);
    expect((await pack({ ...PROJECT, "lib/shared.ts": "export const shared = 2;" })).hash).not.toBe(hash);
  });

  describe("with the version published", () => {
    async function publish() {
      const root = folderWith({
        ...PROJECT,
        "lib/shared.ts": 'export { shared } from "dep";',
        "node_modules/dep/index.js": "exports.shared = 1;",
      });
      const { hash, bundle } = await packSkill(root, "skills/a");
      const sources = Object.keys((await bundle()).sources);
      return { root, hash, again: () => packSkill(root, "skills/a", () => ({ hash, sources })) };
    }

    it("builds only when the bundle is asked for", async () => {
      const { root, hash, again } = await publish();
      expect(bundleHash(await (await again()).bundle())).toBe(hash);
      rmSync(join(root, "node_modules"), { recursive: true });
      const packed = await again();
      expect(packed.hash).toBe(hash);
      await expect(packed.bundle()).rejects.toThrow('Could not resolve "dep"');
    });

    it.each(["lib/shared.ts", "skills/a/new.txt"])("notices a change to %s", async (name) => {
      const { root, hash, again } = await publish();
      writeFileSync(join(root, name), "export const shared = 2;");
      expect((await again()).hash).not.toBe(hash);
    });
  });

  it.each([
    [
      { "skills/a/skill.yaml": manifest("node", "gone.ts") },
      "skill.yaml:7: execution.entry: there is no file skills/a/gone.ts",
    ],
    [
      { "skills/a/skill.yaml": manifest("node", "../../../x.ts") },
      "skill.yaml:7: execution.entry: ../../../x.ts leads outside",
    ],
    [{ "skills/a/skill.yaml": manifest("python") }, "skill.yaml:7: execution.entry: must end in .py"],
    [{ "lib/shared.ts": "\nexport const = 1;" }, "lib/shared.ts:2: Expected identifier"],
    [{ "skills/a/run.ts": '\n\nimport "absent";' }, 'skills/a/run.ts:3: Could not resolve "absent"'],
  ])("gives the file, line and cause of fault %#", async (files, message) => {
    const expected = { code: "INVALID_MANIFEST", message: expect.stringContaining(message) };
    await expect(pack({ ...PROJECT, ...files })).rejects.toMatchObject(expected);
  });

  it("refuses an import or a link that leaves the project", async () => {
    const outside = join(folderWith({ "other.json": "{}" }), "other.json");
    const importing = pack({ ...PROJECT, "skills/a/run.ts": `\nexport { default } from ${JSON.stringify(outside)};` });
    await expect(importing).rejects.toThrow(/run.ts:2: .* leads outside the project folder/);

    const root = folderWith(PROJECT);
    symlinkSync(outside, join(root, "skills/a/link.json"));
    await expect(packSkill(root, "skills/a")).rejects.toThrow("skills/a/link.json: leads outside the project folder");
  });

  it("refuses a skill that is too large", async () => {
    const large = pack({ ...PROJECT, "skills/a/large.bin": Buffer.alloc(LIMITS.bundleBytes) });
    await expect(large).rejects.toMatchObject({ code: "TOO_LARGE" });
  });
});

describe.skipIf(!findProgram("python3"))("packSkill, for Python", () => {
  it("makes a skill run without its folder, with its own modules and the project's", async () => {
    const source = [
      "\uFEFFimport json, own  # , unused",
      "from . import near",
      "from lib.tax import (",
      "    rates as tax_rates,",
      ")",
      "def run(params, ctx):",
      "    import beside",
      "    return [own.VALUE, near.VALUE, tax_rates.VALUE, beside.VALUE]",
    ];
    const root = folderWith({
      ...PYTHON,
      "skills/a/run.py": source.join("\r\n"),
      "skills/a/own.py": "import pathlib\nVALUE = (pathlib.Path(__file__).parent / 'data.txt').read_text()",
      "skills/a/data.txt": "雪",
      "skills/a/near.py": "VALUE = 'near'",
      "skills/beside.py": "VALUE = 'beside'",
      "lib/tax/__init__.py": "",
      "lib/tax/rates.py": "from ..base import VALUE",
      "lib/base.py": "VALUE = 'base'",
      "unused.py": "this is not Python",
    });
    expect(await runWithoutFolder(root)).toEqual(["雪", "near", "base", "beside"]);
  });

  it("gives the file and line of a syntax error", async () => {
    const files = { ...PYTHON, "skills/a/run.py": "import shared", "shared.py": "\ndef broken(:" };
    await expect(pack(files)).rejects.toThrow(/^shared.py:2: /);
  });
});
