// A PDF holds only text and where it stands. Headings, paragraphs and tables are told from sizes and gaps.
import { type Block, oneLine } from "./block.ts";

/** Text on one line. `y` is its baseline, and grows down the page. */
export interface Run {
  text: string;
  x: number;
  end: number;
  y: number;
  size: number;
}

/** A paragraph, or a table's cell: lines below each other. `last` is the lowest. */
interface Cell extends Run {
  last: Run;
}

/** In multiples of the font's size. */
const GAPS = { word: 0.15, column: 0.9, line: 1.65, indent: 3, tallestRow: 8 };
/** Type this much larger than the body's is a heading. */
const HEADING_SIZE = 1.08;
const LONGEST_HEADING = 150;
const MARKER = /^(?:[•◦▪‣·*–\-\uf0a7\uf0b7]|\(?\w{1,2}[.)]|\d+(?:\.\d+)+\.?)$/;
const ITEM = /^(?:[•◦▪‣·\uf0a7\uf0b7]\s*|[*–-] |(?=\d{1,2}[.)] ))/;
const HAN = /[\p{sc=Han}，。；：、]/u;

export function blocksOfPages(pages: Run[][]): Block[] {
  const lines = withoutRunningText(pages.map(linesOf));
  const body = commonestSize(lines.flat());
  const sizes = new Set(lines.flat().map(({ size }) => Math.round(size)));
  const headingSizes = [...sizes].filter((size) => size > body * HEADING_SIZE).sort((a, b) => b - a);
  return lines.flatMap((page, place) =>
    blocksOf(rowsOf(page), headingSizes).map((block) => ({ ...block, page: place + 1 })),
  );
}

/** Joins the runs that follow each other with no more than a space between them. */
function linesOf(runs: Run[]): Run[] {
  const lines: Run[] = [];
  for (const run of runs) {
    const line = lines.at(-1);
    const size = Math.max(run.size, line?.size ?? 0);
    const gap = line && Math.abs(run.y - line.y) < size / 2 ? (run.x - line.end) / size : Infinity;
    const reach = MARKER.test(line?.text.trim() ?? "") ? GAPS.indent : GAPS.column;
    if (!line || gap > reach || gap < -1) {
      lines.push({ ...run });
      continue;
    }
    // A footnote's mark must not become a digit of the figure before it.
    const isRaised = line.y - run.y > size / 5 && /^\d/.test(run.text);
    Object.assign(line, {
      text: line.text + (isRaised ? "^" : gap > GAPS.word ? " " : "") + run.text,
      end: run.end,
      size,
    });
  }
  return lines;
}

/** Drops headers, footers and page numbers: a top or bottom line that most pages have in the same place. */
function withoutRunningText(pages: Run[][]): Run[][] {
  const keyOf = ({ text, y }: Run, page: number) =>
    `${Math.round(y)} ${text.replace(new RegExp(`\\b${page + 1}\\b`), "#")}`;
  const isAtEdge = (line: Run, page: Run[]) =>
    page.every(({ y }) => y >= line.y - 1) || page.every(({ y }) => y <= line.y + 1);
  const edges = pages.map((page) => page.filter((line) => isAtEdge(line, page)));
  const counts = new Map<string, number>();
  for (const key of edges.flatMap((edge, place) => edge.map((line) => keyOf(line, place)))) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const isRunning = (line: Run, place: number) => (counts.get(keyOf(line, place)) ?? 0) > Math.max(1, pages.length / 2);
  // A table's first row is often repeated too, but the next row follows it closely.
  const standsApart = (line: Run, page: Run[]) =>
    page.every(({ y }) => Math.abs(y - line.y) < 1 || Math.abs(y - line.y) > line.size * 2.5);
  return pages.map((page, place) => page.filter((line) => !(isRunning(line, place) && standsApart(line, page))));
}

function commonestSize(lines: Run[]): number {
  const lengths = new Map<number, number>();
  for (const { size, text } of lines) lengths.set(Math.round(size), (lengths.get(Math.round(size)) ?? 0) + text.length);
  return [...lengths].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

/** Writers give a table cell by cell, so a line goes on in its cell, opens the next to the right, or opens a row. */
function rowsOf(lines: Run[]): Cell[][] {
  const rows: Cell[][] = [];
  for (const line of lines) {
    const row = rows.at(-1) ?? [];
    const cell = row.at(-1);
    if (cell && goesOn(cell, line)) {
      const joint = HAN.test(cell.text.at(-1) ?? "") || /\p{L}-$/u.test(cell.text) ? "" : " ";
      Object.assign(cell, { text: cell.text + joint + line.text, end: Math.max(cell.end, line.end), last: line });
    } else if (cell && isBeside(cell, line)) row.push({ ...line, last: line });
    else rows.push([{ ...line, last: line }]);
  }
  return rows;
}

function goesOn({ x, last }: Cell, line: Run): boolean {
  const drop = (line.y - last.y) / line.size;
  const isBelow = drop > 0.5 && drop <= GAPS.line && line.x < last.end && line.x > x - GAPS.indent * line.size;
  return isBelow && Math.abs(line.size - last.size) < 0.5 && !ITEM.test(line.text);
}

function isBeside(cell: Cell, line: Run): boolean {
  const isLevel = line.y <= cell.last.y + line.size && cell.last.y - line.y <= GAPS.tallestRow * line.size;
  return line.x > cell.end && (isLevel || Math.abs(line.y - cell.y) < line.size / 2);
}

function blocksOf(rows: Cell[][], headingSizes: number[]): Block[] {
  const parts: (Cell | Cell[][])[] = [];
  for (const row of rows) {
    const last = parts.at(-1);
    if (row.length === 1) parts.push(...row);
    else if (Array.isArray(last)) last.push(row);
    else parts.push([row]);
  }
  return parts.map((part): Block => {
    if (Array.isArray(part)) {
      const rows = inColumns(part);
      return rows.length > 1 ? { kind: "table", rows } : { kind: "paragraph", text: oneLine(rows.flat().join(" ")) };
    }
    const text = oneLine(part.text);
    const level = headingSizes.indexOf(Math.round(part.size)) + 1;
    if (level > 0 && text.length <= LONGEST_HEADING) return { kind: "heading", level, text };
    return { kind: ITEM.test(text) ? "item" : "paragraph", text: text.replace(ITEM, "") };
  });
}

/** An empty cell leaves no trace, so the cells of a shorter row go by where they stand. */
function inColumns(rows: Cell[][]): string[][] {
  const widest = rows.reduce((a, b) => (b.length > a.length ? b : a));
  const distance = (a: Cell, b: Cell) => Math.max(a.x - b.end, b.x - a.end);
  const columnOf = (cell: Cell) => widest.reduce((a, b) => (distance(b, cell) < distance(a, cell) ? b : a));
  return rows.map((row) =>
    widest.map((column, place) => {
      const cells = row.filter((cell, own) =>
        row.length === widest.length ? own === place : columnOf(cell) === column,
      );
      return oneLine(cells.map(({ text }) => text).join(" "));
    }),
  );
}
