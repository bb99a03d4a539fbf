// Not the whole core, which would take longer to load than most folders take to read.
import { CELL_BREAK, type ReadDocument } from "@skillway/core/documents";
import { sentencesOf } from "@skillway/core/sentences";
import type { Block } from "./block.ts";

type Heading = Extract<Block, { kind: "heading" }>;
type Draft = Omit<ReadDocument["passages"][number], "id">;

/** In Latin characters: the most that a passage holds, and the size below which the next paragraph joins it. */
const SIZES = { longest: 700, short: 200 };
/** A Chinese character says about as much as this many Latin ones. */
const HAN_SIZE = 2.5;
const LONGEST_HEADING = 200;

/** Cuts a document into passages that can be quoted alone. None crosses a heading or a page. */
export function passagesOf(file: string, blocks: Block[]): ReadDocument["passages"] {
  const drafts: Draft[] = [];
  let trail: Heading[] = [];
  let open: Draft | undefined;

  for (const block of withTitle(blocks).map((each, place, all) => demoted(each, all[place + 1]))) {
    if (block.kind === "heading") {
      trail = [...trail.filter(({ level }) => level < block.level), block];
      open = undefined;
      continue;
    }
    const { page, line } = block;
    const anchor = page === undefined ? trail.at(-1)?.anchor : `page=${page}`;
    const place = { headings: trail.map(({ text }) => text.slice(0, LONGEST_HEADING)), page, line, anchor };
    if (block.kind === "table") {
      const [first, ...rest] = cutTable(block.rows);
      // A short paragraph above a table says what it holds, and alone would answer nothing.
      if (first && open && open.page === page && sizeOf(open.text) < SIZES.short) open.text += `\n${first}`;
      else if (first) drafts.push({ ...place, text: first });
      for (const text of rest) drafts.push({ ...place, text });
      open = undefined;
      continue;
    }
    for (const text of block.text ? cutProse(block.kind === "item" ? asItem(block.text) : block.text) : []) {
      const joins = open && open.page === page && (block.kind === "item" || sizeOf(open.text) < SIZES.short);
      if (open && joins && sizeOf(open.text + text) < SIZES.longest) open.text += `\n${text}`;
      else {
        open = { ...place, text };
        drafts.push(open);
      }
    }
  }
  return withIds(file, drafts);
}

/** A first heading with another right under it is the title of all the rest, whatever its level. */
function withTitle(blocks: Block[]): Block[] {
  const [first, second] = blocks;
  return first?.kind === "heading" && second?.kind === "heading" ? blocks.with(0, { ...first, level: 0 }) : blocks;
}

/** A heading with nothing under it may be all that there is to say, such as a phone number in large type. */
function demoted(block: Block, next: Block | undefined): Block {
  const isBare = block.kind === "heading" && (!next || (next.kind === "heading" && next.level <= block.level));
  return isBare ? { kind: "paragraph", text: block.text, page: block.page, line: block.line } : block;
}

function asItem(text: string): string {
  return /^(?:[-*•]|\d+[.)]) /.test(text) ? text : `• ${text}`;
}

function withIds(file: string, drafts: Draft[]): ReadDocument["passages"] {
  const uses = new Map<number, number>();
  return drafts.map((draft, place) => {
    const at = draft.line ?? place + 1;
    const use = (uses.get(at) ?? 0) + 1;
    uses.set(at, use);
    return { id: `${file}:${at}${use > 1 ? `.${use}` : ""}`, ...draft };
  });
}

function cutProse(text: string): string[] {
  if (sizeOf(text) <= SIZES.longest) return [text];
  // The segmenter's cost grows with the square of its input.
  const sentences = inPieces(text, 20 * SIZES.longest).flatMap(sentencesOf);
  return evenly(
    sentences.flatMap((sentence) => inPieces(sentence, SIZES.longest)),
    SIZES.longest,
  ).map((group) => group.join("").trim());
}

function cutTable(rows: string[][]): string[] {
  const filled = rows.filter((row) => row.some(Boolean));
  // What stands above the first row of several cells is the table's title.
  const top = filled.findIndex((row) => new Set(row).size > 1) + 1;
  const lines = filled.map((row, place) => (place < top - 1 ? row[0] : row.join(CELL_BREAK)) ?? "");
  const head = lines.slice(0, top).join("\n");
  const isPlain = top > 0 && lines.length > top && sizeOf(head) < SIZES.longest;
  if (!isPlain || lines.some((line) => sizeOf(line) > 3 * SIZES.longest)) {
    return lines.flatMap((line) => cutProse(line.replaceAll(CELL_BREAK, " | ")));
  }
  const room = Math.max(SIZES.longest - sizeOf(head), SIZES.short);
  return evenly(
    lines.slice(top).map((line) => `\n${line}`),
    room,
  ).map((group) => head + group.join(""));
}

/** Groups parts in order, within `most` where a part allows, and so that the last group isn't a scrap. */
function evenly(parts: string[], most: number): string[][] {
  const total = parts.reduce((sum, part) => sum + sizeOf(part), 0);
  const aim = total / Math.ceil(total / most);
  const groups: string[][] = [];
  let size = Infinity;
  for (const part of parts) {
    if (size >= aim || size + sizeOf(part) > most) {
      groups.push([]);
      size = 0;
    }
    groups.at(-1)?.push(part);
    size += sizeOf(part);
  }
  return groups;
}

/** Cuts after a space or a comma where there is one. */
function inPieces(text: string, most: number): string[] {
  return text.match(new RegExp(`.{1,${most}}$|.{1,${most - 1}}[\\s，。]|.{1,${most}}`, "gsu")) ?? [];
}

function sizeOf(text: string): number {
  return text.length + (HAN_SIZE - 1) * (text.match(/\p{sc=Han}/gu)?.length ?? 0);
}
