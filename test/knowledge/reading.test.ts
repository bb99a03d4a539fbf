import { symlink } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { DOCUMENTS_FILE, LIMITS } from "@skillway/core";
import { packSkill } from "@skillway/runtimes";
import { Document, Packer, Paragraph } from "docx";
import { zipSync } from "fflate";
import PdfDocument from "pdfkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { kindOf } from "../../packages/runtimes/src/documents/kinds.ts";
import { readDocument } from "../../packages/runtimes/src/documents/read-document.ts";
import { ReaderProcess } from "../../packages/runtimes/src/documents/reader-process.ts";
import { jsonLines, useProject } from "../cli/support.ts";
import { asPdf, asWord, saveAs } from "./documents.ts";

const TRAVEL = `# Travel

## Booking

Book trips through the portal. Flights under six hours are in economy class, and rail is preferred for any journey of less than four hours.

- Keep receipts
- Claim within 60 days

---

## Rates

| Country | Meals | Notes |
| --- | --- | --- |
| France | 44 | Paris has a higher limit, which the travel desk sets anew each spring |
| Germany | | None |
`;

const request = (file, content) => ({ file, kind: kindOf(file), bytes: Buffer.from(content) });
const passagesOf = async (file, content) => (await readDocument(request(file, content))).passages;
const textsOf = async (file, content) => (await passagesOf(file, content)).map(({ text }) => text);

async function pack(documents, execution = "") {
  const project = await useProject({
    files: {
      "skills/h/skill.yaml": `{ name: h, version: 1.0.0, description: A handbook, execution: { runtime: knowledge, folder: docs, ${execution} } }`,
      ...Object.fromEntries(Object.entries(documents).map(([file, content]) => [`skills/h/docs/${file}`, content])),
    },
  });
  async function again(published = undefined) {
    const warnings: string[] = [];
    const report = { progress: (_, items) => items, warn: (text) => warnings.push(text) };
    const skill = await packSkill(project.dir, "skills/h", () => published, report);
    const files = async () => jsonLines((await skill.bundle()).built[DOCUMENTS_FILE]).map(({ file }) => file);
    return { hash: skill.hash, warnings, files };
  }
  return { project, again };
}

describe("a document", () => {
  it.each(["md", "html", "docx", "pdf"])("keeps its headings, lists and tables as .%s", async (extension) => {
    const file = `travel.${extension}`;
    const passages = await passagesOf(file, await saveAs(file, TRAVEL));
    expect(passages.map(({ headings, page }) => [headings, page])).toEqual([
      [["Travel", "Booking"], extension === "pdf" ? 1 : undefined],
      [["Travel", "Rates"], extension === "pdf" ? 2 : undefined],
    ]);
    expect(passages[0].text).toMatch(
      /^Book trips .* than four hours\.\n(• )?Keep receipts[\n ](• )?Claim within 60 days$/,
    );
    expect(passages[1].text).toBe(
      "Country\tMeals\tNotes\nFrance\t44\tParis has a higher limit, which the travel desk sets anew each spring\nGermany\t\tNone",
    );
  });

  it("is cut between sentences, and loses none", async () => {
    for (const sentence of ["Dr. Lee signs claim number N. ", "第N条规定了报销的期限。"]) {
      const sentences = Array.from({ length: 2000 }, (_, n) => sentence.replace("N", `${n}`));
      const texts = await textsOf("long.txt", sentences.join(""));
      expect(texts.every((text) => text.length <= 700 && text.startsWith(sentence.slice(0, 1)))).toBe(true);
      expect(texts.join("").replaceAll(" ", "")).toBe(sentences.join("").replaceAll(" ", ""));
    }
  });

  it("keeps each sentence whole in justified columns, and over a page's end", async () => {
    const sentences = Array.from(
      { length: 60 },
      (_, n) => `Rule ${n} says that intercontinental accommodation is not reimbursed without authorisation.`,
    );
    const pdf = new PdfDocument();
    pdf.text(sentences.join(" "), { columns: 2, align: "justify" }).end();
    const passages = await passagesOf("columns.pdf", await buffer(pdf));
    expect(passages.flatMap(({ text }) => text.split(/(?<=\.)\s/))).toEqual(sentences);
    expect(passages.at(-1).page).toBeGreaterThan(1);
  });

  it("has no passage for Word's table of contents", async () => {
    const children = [new Paragraph({ text: "Leave 1", style: "TOC1" }), new Paragraph("You get 26 days.")];
    const styles = { paragraphStyles: [{ id: "TOC1", name: "toc 1" }] };
    const bytes = await Packer.toBuffer(new Document({ styles, sections: [{ children }] }));
    expect(await textsOf("a.docx", bytes)).toEqual(["You get 26 days."]);
  });

  it("repeats a long table's first row in each passage", async () => {
    const rows = Array.from({ length: 100 }, (_, n) => `| Office ${n} | ${n} desks |`);
    const passages = await passagesOf("t.md", ["| Place | Size |", "|-|-|", ...rows].join("\n"));
    expect(passages.every(({ text }) => text.startsWith("Place\tSize\nOffice"))).toBe(true);
    expect(passages.flatMap(({ text }) => text.split("\n").slice(1))).toHaveLength(100);
    expect(passages.slice(0, 2).map(({ id }) => id)).toEqual(["t.md:1", "t.md:1.2"]);
  });

  it("gives what a reader sees, and no more", async () => {
    const html = `<title>T</title><script>x()</script><p hidden>Old</p><p>Pay is <del>20</del> 25<sup>1</sup> euros.</p>
      <table><tr><td>Grade<td>Days<tr><td rowspan=2>A<td>5<tr><td>6</table><h2>Hotline 4400</h2>`;
    expect(await textsOf("a.html", html)).toEqual(["Pay is 25^1 euros.\nGrade\tDays\nA\t5\nA\t6", "Hotline 4400"]);
    const markdown = "---\nowner: hr\n---\n\n<!-- draft -->\n\nPay is ~~20~~ [25](x) euros.";
    expect(await passagesOf("a.md", markdown)).toMatchObject([{ id: "a.md:7", text: "Pay is 25 euros." }]);
  });

  it("takes its title for a title, though the next heading is of the same level", async () => {
    const passages = await passagesOf("a.docx", await asWord("# Expenses\n\n# Claims\n\nClaim within 60 days."));
    expect(passages).toMatchObject([{ headings: ["Expenses", "Claims"] }]);
  });

  it("reads the same as Windows saves it", async () => {
    const text = "Leave\n=====\n\nYou get 26 días.\n";
    const clean = await passagesOf("a.txt", text);
    expect(clean).toMatchObject([{ headings: ["Leave"], line: 4, text: "You get 26 días." }]);
    const windows = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    for (const encoding of ["utf8", "utf16le"]) {
      expect(await passagesOf("a.txt", Buffer.from(windows, encoding))).toEqual(clean);
    }
  });
});

describe("a folder", () => {
  it("names each file that can't be read with its cause, and keeps the rest", async () => {
    const { project, again } = await pack({
      "good.MD": "Fine.",
      "half.pdf": await asPdf("One.\n\n---\n\n---\n\nThree."),
      "scan.pdf": await asPdf(""),
      "locked.pdf": await asPdf("Secret.", { userPassword: "p" }),
      "locked.docx": Buffer.from("d0cf11e0a1b11ae1", "hex"),
      "cut.docx": (await asWord("Fine.")).subarray(0, 500),
      "latin.txt": Buffer.from("días", "latin1"),
      "slides.pptx": "",
      "~$open.docx": "",
    });
    await symlink((await useProject({ files: { "a.md": "Elsewhere." } })).dir, join(project.dir, "skills/h/docs/link"));
    const { warnings, files } = await again();
    expect(await files()).toEqual(["good.MD", "half.pdf"]);
    expect(warnings).toEqual(
      [
        "cut.docx was left out: it is damaged, or is no Word file",
        "half.pdf has no text on page 2",
        "latin.txt was left out: it isn't UTF-8",
        "link was left out: it leads outside the project",
        "locked.docx was left out: it has a password",
        "locked.pdf was left out: it has a password",
        "scan.pdf was left out: it has no text, so it may be a scan",
        "slides.pptx was left out: it is of a type that isn't read",
      ].map((start) => expect.stringContaining(`skills/h/docs/${start}`)),
    );
  });

  it("is another version after an edit, and is recognised without being read", async () => {
    const { project, again } = await pack({ "a.md": "One.\n", "scan.pdf": await asPdf("") });
    const { hash } = await again();
    await project.write({ "skills/h/docs/a.md": "One.\r\n" });
    expect(await again({ hash })).toMatchObject({ hash, warnings: [] });
    await project.write({ "skills/h/docs/a.md": "Two.\n" });
    expect((await again({ hash })).hash).not.toBe(hash);
  });

  it("leaves out what is excluded, and refuses a slip in that list", async () => {
    const documents = { "a.md": "One.", "drafts/b.md": "Two." };
    expect(await (await (await pack(documents, "exclude: [drafts/]")).again()).files()).toEqual(["a.md"]);
    await expect((await pack(documents, "exclude: [draft]")).again()).rejects.toThrow("docs/draft doesn't exist");
  });

  it("is refused with nothing to read, or too much", async () => {
    await expect((await pack({ "a.md": "" })).again()).rejects.toThrow("holds no document that can be read");
    const many = Object.fromEntries(Array.from({ length: LIMITS.documents + 1 }, (_, n) => [`${n}.txt`, ""]));
    await expect((await pack(many)).again()).rejects.toThrow("5001 documents, and the limit is 5000");
  });
});

describe("a document that is over a cap", () => {
  const swollen = zipSync({ "word/document.xml": new Uint8Array(400 * 2 ** 20) }, { level: 1 });

  it("ends its process for memory, and the next is read", async () => {
    const reader = new ReaderProcess({ ms: 100_000, bytes: 250 * 2 ** 20 });
    onTestFinished(() => reader.close());
    expect((await reader.read(request("big.docx", swollen))).fault).toContain("more than 250 MB of memory");
    expect((await reader.read(request("a.md", "Fine."))).passages).toHaveLength(1);
  });

  it("ends its process for time", async () => {
    const reader = new ReaderProcess({ ms: 1, bytes: 2 ** 40 });
    expect((await reader.read(request("big.docx", swollen))).fault).toContain("more than 0.001 s");
  });
});
