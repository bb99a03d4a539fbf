import { plainText } from "@skillway/core";
import type { List, Nodes, RootContent, Table, TableCell } from "mdast";
import stringWidth from "string-width";
import { escapeText, mark, partBackticks, writeInlines } from "./inlines.ts";

const DEEPEST_HEADING = 3;
/** A code block wraps at about this many columns beside an open thread, and a wrapped grid can't be read. */
const WIDEST_GRID = 72;
const BETWEEN_CELLS = " │ ";

/** Blocks in Discord's dialect of Markdown. */
export function writeBlocks(nodes: readonly RootContent[]): string {
  return nodes.map(writeBlock).filter(Boolean).join("\n\n");
}

function writeBlock(node: RootContent): string {
  switch (node.type) {
    case "paragraph":
      return writeInlines(node.children);
    case "heading":
      return `${"#".repeat(Math.min(node.depth, DEEPEST_HEADING))} ${oneLine(writeInlines(node.children))}`;
    case "code":
      return node.value === "" ? "" : fence(node.value, /^[\w+#.-]{1,20}$/.exec(node.lang ?? "")?.[0]);
    case "blockquote":
      return writeBlocks(unquote(node)).replace(/^/gm, "> ");
    case "list":
      return writeList(node, "");
    case "table":
      return writeGrid(node) ?? writeRecords(node);
    case "thematicBreak":
      return "────────";
    default:
      return escapeText(plainText(node));
  }
}

/** Discord has one level of quotation. */
function unquote(node: RootContent): RootContent[] {
  return node.type === "blockquote" ? node.children.flatMap(unquote) : [node];
}

/** Only text is indented: within a code block, Discord would show the indentation as code. */
function writeList({ children: items, ordered, start }: List, indent: string): string {
  const lines = items.flatMap(({ children: blocks }, index) => {
    const marker = indent + (ordered ? `${(start ?? 1) + index}. ` : "- ");
    const inner = " ".repeat(marker.length);
    const written = blocks.map((block, position) => {
      if (block.type === "list") return writeList(block, inner);
      if (block.type !== "paragraph") return writeBlock(block);
      return (position === 0 ? marker : inner) + writeBlock(block).replaceAll("\n", `\n${inner}`);
    });
    return blocks[0]?.type === "paragraph" ? written : [marker, ...written];
  });
  return lines.join("\n");
}

/** Discord has no tables, so columns are lined up in a code block. Undefined if it is too wide, or would lose a link. */
function writeGrid(table: Table): string | undefined {
  if (hasLink(table)) return undefined;
  const rows = cellsOf(table).map((cells) => cells.map((cell) => oneLine(plainText(cell))));
  const sizes = rows.map((cells) => cells.map((cell) => stringWidth(cell)));
  const widths = sizes.reduce((widest, row) => widest.map((width, column) => Math.max(width, row[column] ?? 0)));
  const rule = widths.map((width) => "─".repeat(width)).join("─┼─");
  if (rule.length > WIDEST_GRID) return undefined;

  const [header, ...body] = rows.map((cells, row) => {
    const padded = cells.map((cell, column) => {
      const padding = " ".repeat((widths[column] ?? 0) - (sizes[row]?.[column] ?? 0));
      return table.align?.[column] === "right" ? padding + cell : cell + padding;
    });
    return padded.join(BETWEEN_CELLS).trimEnd();
  });
  return fence([header, rule, ...body].join("\n"));
}

/** A line for each row, with every value after its column's name. */
function writeRecords(table: Table): string {
  const [header = [], ...body] = cellsOf(table);
  const labels = header.map((cell) => escapeText(oneLine(plainText(cell))));
  if (body.length === 0) return mark("**", labels.join(BETWEEN_CELLS));
  const field = (cell: TableCell | undefined, column: number) =>
    `${mark("**", `${labels[column]}:`)} ${oneLine(writeInlines(cell?.children ?? []))}`;
  return body.map((cells) => `- ${cells.map(field).join(BETWEEN_CELLS)}`).join("\n");
}

/** Every row is as long as the longest. */
function cellsOf({ children: rows }: Table): (TableCell | undefined)[][] {
  const length = rows.reduce((most, row) => Math.max(most, row.children.length), 0);
  return rows.map((row) => Array.from({ length }, (_, column) => row.children[column]));
}

function hasLink(node: Nodes): boolean {
  return node.type === "link" || ("children" in node && node.children.some(hasLink));
}

function fence(code: string, language = ""): string {
  return `\`\`\`${language}\n${code.replace(/`{3,}/g, partBackticks)}\n\`\`\``;
}

function oneLine(text: string): string {
  return text.replace(/[\t\n]/g, " ");
}
