// A PDF holds only text and where it stands. Headings, paragraphs and tables are told from sizes and gaps.
import { sentencesOf } from "@skillway/core/sentences";
import { type Block, oneLine } from "./block.ts";
import { linesOfPages, type Run } from "./pdf-lines.ts";

/** A paragraph, or a table's cell: lines below each other. `last` is the lowest. */
interface Cell extends Run {
  last: Run;
}

/** In multiples of the font's size. */
const GAPS = { line: 1.65, indent: 3, tallestRow: 8, tallestCell: 20 };
/** Type this much larger than the body's is a heading. */
const HEADING_SIZE = 1.08;
const LONGEST_HEADING = 150;
const ITEM = /^(?:[•◦▪‣·\uf0a7\uf0b7]\s*|[*–-] |(?=\d{1,2}[.)] ))/;
const HAN = /[\p{sc=Han}，。；：、]/u;
/** Prose that stops in the middle of a sentence. What is shorter is a label. */
const UNFINISHED = /^(?:.{40,}[\p{L}\p{N},-]|.{15,}[\p{sc=Han}，、])$/u;

/** `blank` holds the numbers of the pages that have no text but a header or a footer. */
export function blocksOfPages(pages: Run[][]): { blocks: Block[]; blank: number[] } {
  const lines = linesOfPages(pages);
  const body = commonestSize(lines.flat());
  const sizes = new Set(lines.flat().map(({ size }) => Math.round(size)));
  const headingSizes = [...sizes].filter((size) => size > body * HEADING_SIZE).sort((a, b) => b - a);
  const blocks = withWholeSentences(lines.map(rowsOf)).flatMap((rows, place) =>
    blocksOf(rows, headingSizes).map((block) => ({ ...block, page: place + 1 })),
  );
  return { blocks, blank: lines.flatMap((page, place) => (page.length === 0 ? place + 1 : [])) };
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
      Object.assign(cell, { text: joined(cell.text, line.text), end: Math.max(cell.end, line.end), last: line });
    } else if (cell && isBeside(cell, line)) row.push({ ...line, last: line });
    else rows.push([{ ...line, last: line }]);
  }
  return rows;
}

function joined(text: string, more: string): string {
  return text + (HAN.test(text.at(-1) ?? "") || /\p{L}-$/u.test(text) ? "" : " ") + more;
}

/** Half a sentence can say the opposite, so one that runs on into the next column or page is kept where it begins. */
function withWholeSentences(pages: Cell[][][]): Cell[][][] {
  let before: Cell | undefined;
  return pages.map((rows) =>
    rows.filter((row, place) => {
      const [open, cell] = [before, row.length === 1 ? row[0] : undefined];
      before = cell;
      if (!open || !cell || !(place === 0 || cell.y < open.last.y) || !runsOn(open, cell)) return true;
      const [end = "", ...rest] = place === 0 ? sentencesOf(cell.text) : [cell.text];
      Object.assign(open, { text: joined(open.text, end), last: cell.last });
      cell.text = rest.join("");
      if (!cell.text) before = open;
      return cell.text !== "";
    }),
  );
}

function runsOn(open: Cell, cell: Cell): boolean {
  // A list's items often end with no full stop.
  const isNew = ITEM.test(cell.text) || (ITEM.test(open.text) && !/^\p{Ll}/u.test(cell.text));
  return !isNew && Math.abs(open.size - cell.size) < 0.5 && UNFINISHED.test(open.text.trim());
}

function goesOn({ x, last }: Cell, line: Run): boolean {
  const drop = (line.y - last.y) / line.size;
  const isBelow = drop > 0.5 && drop <= GAPS.line && line.x < last.end && line.x > x - GAPS.indent * line.size;
  return isBelow && Math.abs(line.size - last.size) < 0.5 && !ITEM.test(line.text);
}

function isBeside(cell: Cell, line: Run): boolean {
  // A heading at the top of the next column.
  if (line.size > cell.size * HEADING_SIZE && line.y < cell.last.y - line.size) return false;
  // A paragraph that fills a column.
  if (cell.last.y - cell.y > GAPS.tallestCell * cell.size && UNFINISHED.test(cell.text)) return false;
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
