import { paragraphs } from "../base/markdown.ts";

/** What one reply may hold. `marks` bounds the markup, which is what parsing spends its time on. */
export interface Room {
  rows: number;
  characters: number;
  marks: number;
}

/** The front of a long text, and the rest. Each is whole Markdown. */
export interface Page {
  shown: string;
  rest: string;
  /** How much the rest is. */
  left: { unit: "rows" | "lines" | "characters"; count: number };
  /** The text's last short paragraphs, such as a total or a warning, which are shown at once. */
  closing: string;
}

/** A row is a table's, a list's or a line of text. Anything else belongs to the row above it. */
type LineKind = "table" | "item" | "line" | "other";

const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;
const TABLE_RULE = /^[ |:-]*\|[ |:-]*$/;
const ITEM = /^(?:[-*+]|\d{1,9}[.)]) /;
const MARK = /[\\`*_~[\]<>|&\n]/g;
const CLOSING = { characters: 1000, paragraphs: 3 };

/** Undefined if all of it fits. It goes by lines, since parsing a megabyte of Markdown would take seconds. */
export function firstPage(markdown: string, room: Room): Page | undefined {
  if (markdown.length <= Math.min(room.characters, room.marks, 2 * room.rows)) return undefined;
  const cut = findCut(markdown, room);
  if (!cut) return undefined;
  const { at, kind, reopening, fence } = cut;
  const closingAt = fence ? markdown.length : closingFrom(markdown, at);
  const rest = markdown.slice(at, closingAt).trimEnd();
  const count = kind === "other" ? rest.length : countOf(kind, rest);
  return {
    shown: markdown.slice(0, at).trimEnd() + (fence && `\n${fence}`),
    rest: reopening + rest,
    left: { unit: kind === "other" ? "characters" : kind === "line" ? "lines" : "rows", count },
    closing: markdown.slice(closingAt).trim(),
  };
}

export function withNote({ shown, closing }: Page, note: string): string {
  return paragraphs(shown, note, closing);
}

/** Each line, with what a text that began there would have to open with: its table's header, or its fence. */
function* linesOf(markdown: string) {
  let [header, fence, opening] = ["", "", ""];
  const endOf = (start: number) => markdown.indexOf("\n", start) + 1 || markdown.length;
  for (let start = 0; start < markdown.length; ) {
    let end = endOf(start);
    const text = markdown.slice(start, end).trimEnd();
    if (text === "") header = "";
    const opensTable =
      !fence && !header && text.includes("|") && TABLE_RULE.test(markdown.slice(end, endOf(end)).trim());
    if (opensTable) end = endOf(end);
    const marker = FENCE.exec(text)?.[1];
    const kind = fence || marker || opensTable ? "other" : kindOf(text, header !== "");
    yield { start, end, kind, fence, reopening: fence ? opening : header };

    if (opensTable) header = markdown.slice(start, end);
    else if (marker && !fence) [fence, opening] = [marker, `${text.slice(0, 80)}\n`];
    else if (fence && marker?.startsWith(fence)) fence = "";
    start = end;
  }
}

function kindOf(line: string, isInTable: boolean): LineKind {
  if (line === "" || line.startsWith(" ")) return "other";
  return ITEM.test(line) ? "item" : isInTable ? "table" : "line";
}

function findCut(markdown: string, room: Room) {
  const size = lengthThatFits(markdown, room);
  const counts = { table: 0, item: 0, line: 0, other: Number.NEGATIVE_INFINITY };
  for (const line of linesOf(markdown)) {
    const { start, end, kind } = line;
    if (++counts[kind] > room.rows) return { ...line, at: start };
    if (end <= size) continue;
    // A row that begins early and runs past the end is cut itself, so that each page gets somewhere.
    const isWhole = start > size / 2 && line.reopening.length < size / 4;
    if (isWhole) return { ...line, at: start };
    const reopening = line.fence && line.reopening;
    return { ...line, at: wordBoundary(markdown, size), kind: "other" as const, reopening };
  }
  return undefined;
}

function lengthThatFits(markdown: string, { characters, marks }: Room): number {
  const front = markdown.slice(0, characters);
  return [...front.matchAll(MARK)][marks]?.index ?? front.length;
}

/** Where there is no space, it at least stays out of an escape, an entity and a surrogate pair. */
function wordBoundary(markdown: string, length: number): number {
  const from = Math.max(1, length - 200);
  const near = markdown.slice(from, length);
  const space = near.lastIndexOf(" ");
  if (space >= 0) return from + space + 1;
  const whole = near.replace(/&#?\w{0,8}$|\p{Surrogate}$/u, "");
  let at = from + whole.length;
  let slashes = 0;
  while (markdown[at - 1 - slashes] === "\\") slashes++;
  if (slashes % 2 === 1) at++;
  return at;
}

/** Paragraphs count as a closing only if they follow a table or a list, or they would just be the last of many. */
function closingFrom(markdown: string, cutAt: number): number {
  let at = markdown.length;
  for (let taken = 0; taken < CLOSING.paragraphs; taken++) {
    at = markdown.lastIndexOf("\n\n", at - 1);
    if (at <= cutAt || markdown.length - at > CLOSING.characters) break;
    const before = markdown.slice(markdown.lastIndexOf("\n", at - 1) + 1, at);
    const isLoose = ITEM.test(before) && ITEM.test(markdown.slice(at + 2));
    if (!isLoose && (ITEM.test(before) || before.startsWith("|"))) return at;
  }
  return markdown.length;
}

function countOf(kind: Exclude<LineKind, "other">, rest: string): number {
  const starts = { table: /^\|(?![ |:-]*$)/gm, item: /^(?:[-*+]|\d{1,9}[.)]) /gm, line: /^\S/gm }[kind];
  let count = 0;
  while (starts.test(rest)) count++;
  return count;
}
