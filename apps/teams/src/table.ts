import { plainText } from "@skillway/core";
import type { PhrasingContent, Table, TableRow } from "mdast";
import type { Element } from "./card.ts";
import { paragraph, runs } from "./text-runs.ts";

/** About as many characters as fit across a card on a phone. */
const PHONE_WIDTH = 34;

/** A grid and, if a phone would have to break its words and figures, the same rows as lines for a narrow screen. */
export function table({ children: rows, align }: Table): Element[] {
  const headings = rows[0]?.children.map((cell) => plainText(cell)) ?? [];
  const weights = headings.map((_, index) => weightOf(rows.map(({ children }) => plainText(children[index]))));
  const grid = {
    type: "Table",
    columns: weights.map((width, index) => ({ width, horizontalCellContentAlignment: align?.[index] ?? "left" })),
    rows: rows.map(({ children }, row) => ({
      type: "TableRow",
      cells: headings.map((_, index) => {
        const cell = children[index];
        return { type: "TableCell", items: paragraph(cell ? runs(cell, row === 0 ? { weight: "Bolder" } : {}) : []) };
      }),
    })),
  };
  if (rows.length === 1 || weights.reduce((sum, weight) => sum + weight, 0) <= PHONE_WIDTH) return [grid];
  return [
    { ...grid, targetWidth: "atLeast:standard" },
    { type: "Container", targetWidth: "atMost:narrow", items: rows.slice(1).flatMap((row) => line(row, headings)) },
  ];
}

/**
 * Columns share the width by weights, and a word or number that doesn't fit is broken anywhere. So a column gets room
 * for its padding and its longest word, and only a little for text that can wrap.
 */
function weightOf(cells: string[]): number {
  const longest = (texts: string[]) => Math.max(0, ...texts.map(({ length }) => length));
  const word = Math.min(longest(cells.flatMap((cell) => cell.split(/\s/))), 16);
  return 3 + word + Math.min(Math.floor((longest(cells) - word) / 6), 12);
}

/** Each value after its heading, the first in bold. */
function line({ children: cells }: TableRow, headings: string[]): Element[] {
  const [first = [], ...rest] = headings.flatMap((heading, index): PhrasingContent[][] => {
    const value = cells[index]?.children ?? [];
    return value.length > 0 ? [[{ type: "text", value: heading && `${heading}: ` }, ...value]] : [];
  });
  const others = rest.flatMap((part): PhrasingContent[] => [{ type: "text", value: " · " }, ...part]);
  return paragraph(
    runs({ type: "paragraph", children: [{ type: "strong", children: joined(first) }, ...joined(others)] }),
  );
}

/** Each run takes some of the message's size, so neighbouring texts share one. */
function joined(nodes: PhrasingContent[]): PhrasingContent[] {
  const result: PhrasingContent[] = [];
  for (const node of nodes) {
    const last = result.at(-1);
    if (last?.type === "text" && node.type === "text") last.value += node.value;
    else result.push({ ...node });
  }
  return result;
}
