import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../../test/fixtures.ts";
import { invokerOf } from "../../test/remote.ts";
import { createPromptRuntime, packSkill } from "../index.ts";
import { SkillTools } from "./skill-tools.ts";

const skillMd = (more = "") =>
  `---\nname: tidy\ndescription: Tidies a text.\nlicense: MIT\n${more}---\nFollow references/style.md.\n`;

function pack(files) {
  const root = folderWith(Object.fromEntries(Object.entries(files).map(([name, text]) => [`skills/a/${name}`, text])));
  return packSkill(root, join(root, "skills/a"));
}

const briefing = () => ({ earlier: [], dependencies: [], mask: (value) => value, meter: (model) => model });

/** Runs the skill with a model that gives these replies, and notes what it was last told. */
async function run(files, replies) {
  const { manifest, bundle } = await pack(files);
  const told = [];
  const complete = async (messages) => {
    told.splice(0, told.length, ...messages.map(({ text }) => text));
    return { reply: { role: "assistant", text: "", calls: [], ...replies.shift() }, tokens: 1 };
  };
  const invoke = invokerOf(createPromptRuntime({ model: () => replies && { id: "test", complete } }));
  return { outcome: await invoke(manifest, { request: "teh text" }, { bundle, briefing }), told };
}

it.each([
  ["", "0.0.0"],
  ["metadata: { version: latest }\n", "0.0.0"],
  ["metadata: { version: 1.10 }\n", "1.10.0"],
  ["argument-hint: [file] [tone]\nmetadata:\n  version: v2026.01\n", "2026.1.0"],
  ['metadata: { version: "1.2" }\n', "1.2.0"],
  ["metadata:\n  version: 2.0.1-beta.1\n", "2.0.1-beta.1"],
])("loads a SKILL.md alone as a prompt skill, however it was saved (%#)", async (metadata, version) => {
  const clean = await pack({ "SKILL.md": skillMd(metadata) });
  expect(clean.manifest).toMatchObject({ name: "tidy", version, effect: "read", execution: { runtime: "prompt" } });
  const fromWindows = await pack({ "SKILL.md": `\uFEFF${skillMd(metadata).replaceAll("\n", "\r\n")}` });
  expect(fromWindows.hash).toBe(clean.hash);
});

it.each([
  ["---\nname: a\ndescription: b\nBe kind.", "SKILL.md:1: its front matter must end"],
  ["", "SKILL.md:1: instructions: are required"],
  ["---\nname: a\ndescription: b\n---\n", "SKILL.md:1: instructions: are required"],
])("gives the line and cause of a SKILL.md's fault (%#)", async (text, cause) => {
  await expect(pack({ "SKILL.md": text })).rejects.toThrow(cause);
});

it.each([
  ["name: tidy\ndescription: Use when: a text is untidy", { description: "Use when: a text is untidy" }],
  ["description: Tidies.\n\n  Keywords: a, b\nlicense: MIT", { name: "a", description: "Tidies. Keywords: a, b" }],
  ['description: "Say "tidy" to start"', { description: 'Say "tidy" to start' }],
  ['description: "Tidy" or `clean`', { description: '"Tidy" or `clean`' }],
  ["description: [Draft] Tidies\na text.", { description: "[Draft] Tidies a text." }],
  ["description: >-\n  Tidies\n  a text.\nglobs: *.md\ntools: a: b", { description: "Tidies a text." }],
  ["Name:\u00a0tidy\nDescription: Tidies.", { name: "tidy", description: "Tidies." }],
  ["name: ui-toolkit/web\ndescription: x", { name: "ui-toolkit-web", title: "ui-toolkit/web" }],
  ["name: Résumé: Writer\ndescription: x", { name: "resume-writer" }],
  ["name: tidy\nA stray line", { name: "tidy" }],
  ["name: 2048\ndescription: x", { name: "2048" }],
  ["name: 润色\ndescription: x", { name: "a", title: "润色" }],
  ["name: tidy", { description: "Be kind." }],
])("takes the front matter %j as other agents do", async (frontMatter, expected) => {
  const { manifest } = await pack({ "SKILL.md": `\n---\n${frontMatter}\n---\n# Tidy\nBe kind.\n\n---\nBe brief.` });
  expect(manifest).toMatchObject({ ...expected, instructions: "# Tidy\nBe kind.\n\n---\nBe brief." });
});

it("lets the model read the skill's files, and nothing else", async () => {
  const calls = ["./references/style.md#tone", "style.md", "../other.md"].map((path) => ({
    id: path,
    name: "read_file",
    arguments: JSON.stringify({ path }),
  }));
  const files = { "SKILL.md": skillMd(), "references/style.md": "Be brief.", "../other.md": "Apart." };
  const { outcome, told } = await run(files, [{ calls }, { text: "the text" }]);
  expect(outcome).toMatchObject({ kind: "returned", value: "the text" });
  expect(told[0]).toContain("Follow references/style.md.");
  expect(told.slice(1)).toEqual(['{"request":"teh text"}', "", "Be brief.", "Be brief.", "There is no such file."]);
});

it.each([
  ['```json\n{"words": 2}\n```', { value: { words: 2 } }],
  ["Two words.", { code: "INVALID_OUTPUT" }],
])("reads the answer as JSON when the skill has an output schema (%#)", async (text, expected) => {
  const manifest = "version: 1.0.0\noutput: { type: object }\nexecution: { runtime: prompt }";
  expect((await run({ "SKILL.md": skillMd(), "skill.yaml": manifest }, [{ text }])).outcome).toMatchObject(expected);
});

it("says that it needs an LLM when there is none", async () => {
  const { outcome } = await run({ "SKILL.md": skillMd() }, undefined);
  expect(outcome).toMatchObject({ code: "NOT_STARTED", message: expect.stringContaining("needs an LLM") });
});

it("makes a change once, even if the model sends it twice", async () => {
  const made = [];
  const dependencies = [{ name: "jot", effect: "write" }];
  const services = { call: async (_, { note }) => made.push(note) };
  const tools = new SkillTools({ sources: {} }, { ...briefing(), dependencies }, services);
  await tools.answer(["a", "a", "b"].map((note) => ({ id: note, name: "jot", arguments: JSON.stringify({ note }) })));
  expect(made).toEqual(["a", "b"]);
});
