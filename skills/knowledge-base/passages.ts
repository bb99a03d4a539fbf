import Slugger from "github-slugger";
import type { Nodes, RootContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { toString as plain } from "mdast-util-to-string";
import { gfmTable } from "micromark-extension-gfm-table";

/** A paragraph, a list's item, a table's row or a block of code. */
export interface Passage {
  /** Such as `releases.md:42`. */
  id: string;
  file: string;
  line: number;
  /** The nearest heading above it. A text file has none. */
  heading: string | null;
  /** The file, and the heading's anchor as GitHub writes it. */
  link: string;
  /** The headings further out. */
  trail: string;
  text: string;
  isProse: boolean;
}

const FRONT_MATTER = /^---\n.*?\n---(?=\n)/s;

export function passagesOf(file: string, content: string): Passage[] {
  const text = content.replace(/\r\n?/g, "\n");
  const found = /\.txt$/i.test(file) ? ofText(file, text) : ofMarkdown(file, text);
  return found
    .filter(({ text }) => text !== "")
    .map((passage) => ({ id: `${file}:${passage.line}`, file, ...passage }));
}

type Found = Omit<Passage, "id" | "file">;

function ofText(file: string, text: string): Found[] {
  let next = 1;
  return text.split(/(?<=\n[ \t]*\n)(?=[ \t]*\S)/).map((block) => {
    const line = next;
    next += block.split("\n").length - 1;
    return { line, heading: null, link: file, trail: "", text: oneLine(block), isProse: true };
  });
}

function ofMarkdown(file: string, text: string): Found[] {
  // Its line breaks stay, so that line numbers are the file's.
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ""));
  const tree = fromMarkdown(body, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] });
  const slugger = new Slugger();
  const headings: string[] = [];
  let link = file;
  return tree.children.flatMap((node) => {
    if (node.type === "heading") {
      headings.length = node.depth - 1;
      headings.push(oneLine(plain(node)));
      link = `${file}#${slugger.slug(plain(node))}`;
      return [];
    }
    const place = { heading: headings.at(-1) ?? null, link, trail: headings.slice(0, -1).join(" ") };
    return piecesOf(node).map((piece) => ({ ...place, ...piece }));
  });
}

function piecesOf(node: RootContent): Pick<Passage, "line" | "text" | "isProse">[] {
  const at = ({ position }: Nodes) => position?.start.line ?? 1;
  switch (node.type) {
    case "paragraph":
      return [{ line: at(node), text: oneLine(plain(node, { includeImageAlt: false })), isProse: true }];
    case "code":
      return [{ line: at(node), text: node.value.trim(), isProse: false }];
    case "list":
    case "listItem":
    case "blockquote":
      return node.children.flatMap(piecesOf);
    case "table": {
      const [header, ...rows] = node.children;
      const labels = header?.children.map((cell) => plain(cell)) ?? [];
      return rows.map((row) => {
        const cells = row.children.map((cell, column) => [labels[column], plain(cell)] as const);
        const said = cells.flatMap(([label, value]) => (value ? (label ? `${label}: ${value}` : value) : []));
        return { line: at(row), text: said.join(" · "), isProse: false };
      });
    }
    default:
      return [];
  }
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
