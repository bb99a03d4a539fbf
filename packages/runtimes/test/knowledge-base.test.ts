import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packSkill } from "../src/index.ts";
import { folderWith, startRuntime } from "./fixtures.ts";

const ROOT = join(import.meta.dirname, "../../..");

const LEAVE = `---
owner: People team
---
# Leave

## Holidays

Everyone has 28 days of holiday. Ask two weeks ahead.

\`\`\`sh
# No heading
\`\`\`

## Holidays

| Kind | Weeks |
| --- | --- |
| Parental | 16 |
`;
const PARKING = "Bicycles go in the cellar.\n\n\nThe garage closes\nat midnight.\n";

/** The three skills over a folder of these files. */
async function open(files) {
  const folder = folderWith(files);
  const { invoke } = startRuntime();
  const use = async (name) => {
    const skill = await packSkill(ROOT, join("skills/knowledge-base", name));
    return async (params, env = { KNOWLEDGE_DIR: folder }) => {
      const attempt = await invoke(skill, params, { env });
      return attempt.kind === "returned" ? attempt.value : attempt.code;
    };
  };
  return { folder, search: await use("search"), summarise: await use("summarise"), cite: await use("cite") };
}

it("quotes, summarises and cites the files as they are now, and only what is in them", async () => {
  const { folder, search, summarise, cite } = await open({
    "hr/leave.md": LEAVE,
    "parking.txt": PARKING,
    "zh.md": "# 报销\n\n出租车发票请在月底前提交。\n",
    ".secret.md": "The vault code is 1234.",
  });
  const found = async (query) => (await search({ query })).passages;
  const holiday = { id: "hr/leave.md:8", file: "hr/leave.md", heading: "Holidays", line: 8 };

  expect(await found("How many days of holiday do I get?")).toEqual([
    { ...holiday, text: "Everyone has 28 days of holiday. Ask two weeks ahead." },
  ]);
  expect(await found("parental leave")).toMatchObject([{ line: 18, text: "Kind: Parental · Weeks: 16" }]);
  expect(await found("when does the garage close?")).toMatchObject([{ id: "parking.txt:4", heading: null }]);
  expect(await found("mid night")).toMatchObject([{ id: "parking.txt:4" }]);
  expect(await found("发票")).toMatchObject([{ heading: "报销" }]);
  for (const query of ["holiday pay for contractors", "vault code", "owner", "what is it?", ""])
    expect(await found(query)).toEqual([]);

  expect(await summarise({ query: "asking ahead", passages: [holiday.id] })).toEqual({
    points: [{ ...holiday, text: "Ask two weeks ahead." }],
  });
  const { citations } = await cite({ passages: [holiday.id, "hr/leave.md:18"] });
  expect(citations.map(({ link }) => link)).toEqual(["hr/leave.md#holidays", "hr/leave.md#holidays-1"]);
  for (const id of ["hr/leave.md:9", ".secret.md:1", "hr/../parking.txt:1"])
    expect(await cite({ passages: [id] })).toBe("NO_SUCH_PASSAGE");

  writeFileSync(join(folder, "parking.txt"), "The garage never closes.");
  expect(await found("garage")).toMatchObject([{ text: "The garage never closes." }]);
  expect(await search({ query: "garage" }, { KNOWLEDGE_DIR: join(folder, "gone") })).toBe("NO_DOCUMENTS");
  const { passages } = await search({ query: "roll back" }, { PWD: ROOT });
  expect(passages.map(({ file }) => file)).toContain("releases.md");
});

it("reads a file the same however it was saved", async () => {
  const { folder, search } = await open({ "leave.md": LEAVE, "parking.txt": PARKING });
  const answers = () => Promise.all(["holidays", "garage"].map((query) => search({ query })));
  const clean = await answers();
  const onWindows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  for (const encoding of ["utf8", "utf16le"]) {
    writeFileSync(join(folder, "leave.md"), onWindows(LEAVE), encoding);
    writeFileSync(join(folder, "parking.txt"), onWindows(PARKING), encoding);
    expect(await answers()).toEqual(clean);
  }
});
