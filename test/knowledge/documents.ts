// Saves Markdown as the kinds of file that people keep. A rule (---) starts a new page.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { buffer } from "node:stream/consumers";
import { parseMarkdown, plainText } from "@skillway/core";
import { Document, Packer, PageBreak, Paragraph, Table, TableCell, TableRow } from "docx";
import PdfDocument from "pdfkit";

type Part =
  | { kind: "heading"; depth: number; text: string }
  | { kind: "paragraph" | "item"; text: string }
  | { kind: "table"; rows: string[][] }
  | { kind: "break" };

function partsOf(markdown: string): Part[] {
  return parseMarkdown(markdown).children.flatMap((node): Part | Part[] => {
    if (node.type === "heading") return { kind: "heading", depth: node.depth, text: plainText(node) };
    if (node.type === "list") return node.children.map((item) => ({ kind: "item", text: plainText(item) }));
    if (node.type === "thematicBreak") return { kind: "break" };
    if (node.type !== "table") return { kind: "paragraph", text: plainText(node) };
    return { kind: "table", rows: node.children.map((row) => row.children.map((cell) => plainText(cell))) };
  });
}

export function asPdf(markdown: string, options: PDFKit.PDFDocumentOptions = {}): Promise<Buffer> {
  const pdf = new PdfDocument({ ...options, bufferPages: true });
  for (const part of partsOf(markdown)) {
    pdf.fontSize(part.kind === "heading" ? 22 - 4 * part.depth : 11);
    if (part.kind === "break") pdf.addPage();
    else if (part.kind === "table") pdf.table({ data: part.rows, defaultStyle: { padding: 6 } }).moveDown();
    else if (part.kind === "item") pdf.list([part.text]);
    else pdf.text(part.text).moveDown();
  }
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; count > 1 && page < count; page++) {
    pdf.switchToPage(page);
    pdf.fontSize(8).text(`Page ${page + 1} of ${count}`, 72, 760, { lineBreak: false });
  }
  pdf.end();
  return buffer(pdf);
}

export function asWord(markdown: string): Promise<Buffer> {
  const cell = (text: string) => new TableCell({ children: [new Paragraph(text)] });
  const children = partsOf(markdown).map((part) => {
    if (part.kind === "break") return new Paragraph({ children: [new PageBreak()] });
    if (part.kind === "table")
      return new Table({ rows: part.rows.map((row) => new TableRow({ children: row.map(cell) })) });
    if (part.kind === "heading")
      return new Paragraph({ text: part.text, heading: part.depth === 1 ? "Heading1" : "Heading2" });
    return new Paragraph({ text: part.text, ...(part.kind === "item" && { bullet: { level: 0 } }) });
  });
  return Packer.toBuffer(new Document({ sections: [{ children }] }));
}

function asHtml(markdown: string): string {
  const tag = (name: string, ...inner: string[]) => `<${name}>${inner.join("")}</${name}>`;
  const body = partsOf(markdown).map((part) => {
    if (part.kind === "break") return "<hr>";
    if (part.kind === "table")
      return tag("table", ...part.rows.map((row) => tag("tr", ...row.map((cell) => tag("td", cell)))));
    return tag(part.kind === "heading" ? `h${part.depth}` : part.kind === "item" ? "li" : "p", part.text);
  });
  return `<!doctype html>\n<nav><a href="/">Intranet</a></nav>\n${body.join("\n")}\n`;
}

export async function saveAs(file: string, markdown: string): Promise<string | Buffer> {
  const write = { ".pdf": asPdf, ".docx": asWord, ".html": asHtml }[extname(file)];
  return write ? write(markdown) : markdown;
}

/** The files of handbook.md, by their paths below `folder`. */
export async function handbookIn(folder: string): Promise<Record<string, string | Buffer>> {
  const source = readFileSync(new URL("handbook.md", import.meta.url), "utf8");
  const parts = [...source.matchAll(/^<!-- (\S+) -->\n\n(.*?)(?=^<!-- |$(?!\n))/gms)];
  return Object.fromEntries(
    await Promise.all(parts.map(async ([, file = "", text = ""]) => [`${folder}/${file}`, await saveAs(file, text)])),
  );
}
