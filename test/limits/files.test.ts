import { mkdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { jsonLines, useProject } from "../cli/support.ts";
import { ALIAS_BOMB, CAPPED, KB, MB, nested, skillFiles } from "./support.ts";

function manifestOfSize(name, bytes) {
  const files = skillFiles(name, "instructions: ");
  const path = `skills/${name}/skill.yaml`;
  return { ...files, [path]: files[path].padEnd(bytes, "x") };
}
const bundleOfSize = (name, bytes) => ({
  [`skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: A skill.\n---\nHelp.`.padEnd(100),
  [`skills/${name}/data.bin`]: Buffer.alloc(bytes - 100, 0xff),
});
const playbookOf = (name, length) => ({
  [`skills/${name}/skill.yaml`]: JSON.stringify({
    ...{ name, version: "1.0.0", description: "A playbook." },
    execution: { runtime: "playbook", steps: Array.from({ length }, (_, i) => ({ id: `s${i}`, skill: "plain" })) },
  }),
});
const entryAt = (name, entry) => ({
  [`skills/${name}/skill.yaml`]: skillFiles(name)[`skills/${name}/skill.yaml`].replace("run.js", entry),
});

async function publish(project) {
  const { stdout, stderr } = await project.run(["publish", "--json"]);
  expect(stdout, stderr).not.toBe("");
  const { published, faults } = JSON.parse(stdout);
  return { published: published.map(({ name }) => name).sort(), faults };
}
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

it("publishes a skill at each limit, and refuses one just past it", async () => {
  const files = {
    ...skillFiles("plain"),
    ...{ ...bundleOfSize("bundle-at", 20 * MB), ...bundleOfSize("bundle-past", 20 * MB + 1) },
    ...{ ...manifestOfSize("manifest-at", 256 * KB), ...manifestOfSize("manifest-past", 256 * KB + 1) },
    ...{ ...playbookOf("steps-at", 100), ...playbookOf("steps-past", 101) },
  };
  expect(await publish(await useProject({ files, env: CAPPED }))).toEqual({
    published: ["bundle-at", "manifest-at", "plain", "steps-at"],
    faults: matching(/bundle-past.*the limit is 20 MB/, /manifest-past.*256 KB/, /steps-past.*at most 100/),
  });
});

it("refuses each hostile skill with its cause, and publishes the rest", async () => {
  const outside = await useProject({ files: skillFiles("foreign") });
  const files = {
    ...skillFiles("plain"),
    ...skillFiles("a-bomb", ALIAS_BOMB),
    // Front matter that isn't used is never expanded.
    "skills/b-bomb/SKILL.md": `---\nname: b-bomb\ndescription: A skill.\n${ALIAS_BOMB}\n---\nHelp.`,
    ...skillFiles("c-circle", "output: &self { items: *self }"),
    ...skillFiles("d-deep", `output: ${nested(50_000)}`),
    ...skillFiles("e-proto", "input: { properties: { __proto__: { type: string } } }"),
    ...skillFiles("f-proto", "input: [{ name: __proto__, type: string }]"),
    ...skillFiles("g-proto", "title: &key __proto__\nerrors: { *key : Oops }"),
    ...entryAt("h-path", "../../../run.js"),
    ...entryAt("i-link", "run.js"),
    ...skillFiles("k-pattern", "input: [{ name: a, type: string, pattern: '((a{1000}){1000}){1000}' }]"),
    ...skillFiles("l-loop", "input: { $ref: '#' }"),
  };
  const project = await useProject({ files, env: CAPPED });
  await symlink(join(outside.dir, "skills/foreign/run.js"), join(project.dir, "skills/i-link/run.js"));
  await mkdir(join(project.dir, "skills/j-link"));
  await symlink(join(outside.dir, "skills"), join(project.dir, "skills/j-link/all"));

  expect(await publish(project)).toEqual({
    published: ["b-bomb", "plain"],
    faults: matching(
      /a-bomb.*alias/,
      /c-circle.*more than 64 deep/,
      /d-deep.*more than 64 deep/,
      /e-proto.*__proto__ can't be/,
      /f-proto.*__proto__ can't be/,
      /g-proto.*__proto__ can't be/,
      /h-path.*leads outside the project folder/,
      /i-link.*leads outside the project folder/,
      /j-link.*leads outside the project folder/,
      /k-pattern.*can't be used/,
      /l-loop.*refers to itself/,
    ),
  });
});

it("refuses an alias bomb in the settings, and imports an OpenAPI file without its bombs", async () => {
  const wide = [0, 1, 2, 3].map(
    (n) => `w${n}: &w${n} { allOf: [${Array(300).fill(n ? `*w${n - 1}` : "{ type: string }")}] }`,
  );
  const parameters = "[{ name: a, in: query, schema: { enum: *a8 } }, { name: b, in: query, schema: *w3 }]";
  const paths = `paths: { /a: { get: { operationId: find, parameters: ${parameters} } } }`;
  const api = ["openapi: 3.1.0", "servers: [{ url: 'https://a.example' }]", ALIAS_BOMB, ...wide, paths].join("\n");
  const project = await useProject({ files: { "api.yaml": api }, env: CAPPED });
  expect(await project.run(["import", "openapi", join(project.dir, "api.yaml")])).toMatchObject({ status: 0 });
  expect(await publish(project)).toEqual({ published: ["find"], faults: [] });

  await project.write({ "skillway.yaml": ALIAS_BOMB });
  expect(await project.run(["status"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/skillway.yaml.*alias/),
  });
});

it("routes among 10,000 skills and no more, and answers each line that is past a limit", async () => {
  const catalogue = (length) =>
    Array.from({ length }, (_, i) => JSON.stringify({ name: `s${i}`, description: `Finds part${i}` })).join("\n");
  const project = await useProject({ files: { at: catalogue(10_000), past: catalogue(10_001) }, env: CAPPED });
  const route = (file, lines) =>
    project.run(["route", "--skills", join(project.dir, file)], { input: lines.join("\n") });
  const textOf = (length) => JSON.stringify({ text: "find part9999 ".padEnd(length, "!") });

  const { stdout } = await route("at", [textOf(40_000), textOf(40_001), `{"text": "a", "b": ${nested(64)}}`]);
  const [answer, ...refusals] = jsonLines(stdout);
  expect(answer.candidates[0].skill).toBe("s9999");
  expect(refusals.map(({ error }) => error.message)).toEqual(matching(/40000 characters/, /more than 64 deep/));
  expect((await route("past", [])).stderr).toContain("past:10001: There may be at most 10000 skills.");
});
