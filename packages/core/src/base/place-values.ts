import { longestRun, type Paragraph, placeInline } from "./place-inline.ts";
import type { OutputLine, OutputPiece } from "./places.ts";
import { linesOf, SLOT } from "./places.ts";

const QUOTE = "> ";
const QUOTE_MARK = /^ {0,3}> ?/;
const ITEM_MARK = /^ {0,3}(?:[-*+]|\d{1,9}[.)])(?: {1,4}(?=[^ ])| |$)/;
/** Any other item, within a paragraph, is only more of its text. */
const INTERRUPTING_ITEM = /^ {0,3}(?:[-*+]|1[.)]) +[^ ]/;
const RULE = /^ {0,3}([-*_])(?: *\1){2,} *$/;
const HEADING = /^ {0,3}#{1,6}(?: |$)/;
const OPENING_FENCE = /^( {0,3})(`{3,}(?!.*`)|~{3,})/;
const TABLE_RULE = /^(?=.*-)[ >]*[ |:-]*\|[ |:-]*$/;

interface Fence {
  marks: string;
  /** What each of its lines begins with. */
  margin: string;
  /** The place of its first line. */
  at: number;
}

/**
 * A template's output as Markdown, with each value escaped for where it lies (G7). It follows the blocks by itself,
 * since parsing a megabyte would take seconds. Where it is in doubt, a value is escaped as prose.
 */
export function placeValues(pieces: readonly OutputPiece[]): string {
  const lines = linesOf(pieces);
  const written: string[] = [];
  /** What continues each open quote and list item, the outermost first. */
  let containers: string[] = [];
  let fence: Fence | undefined;
  let prose: Paragraph | undefined;

  for (const [index, line] of lines.entries()) {
    const continued = within(containers, withoutTabs(line.text));
    const isInAll = continued.depth === containers.length;
    if (fence && isInAll) {
      const closes = continued.rest.match(/^ {0,3}(`+|~+) *$/)?.[1]?.startsWith(fence.marks);
      written.push(asCode(line, fence.margin));
      if (!closes) continue;
      strengthen(written, fence, true);
      fence = undefined;
      continue;
    }
    if (fence) strengthen(written, fence, false);
    fence = undefined;

    const { opened, rest } = opening(continued.rest, prose !== undefined && isInAll);
    const [, indent = "", marks] = OPENING_FENCE.exec(rest) ?? [];
    const endsProse = rest.trim() === "" || marks !== undefined || HEADING.test(rest) || RULE.test(rest);
    // A paragraph goes on even in a line that lacks its margin.
    const isLazy = prose && !prose.isTable && opened.length === 0 && !endsProse;
    if (!isLazy) containers = [...containers.slice(0, continued.depth), ...opened];
    if (endsProse || opened.length > 0 || (prose?.isTable && !isInAll)) prose = undefined;

    if (marks) {
      fence = { marks, margin: containers.join("") + indent, at: written.length };
      written.push(fill(line, (language) => language.replace(/[^\w+#.-]/g, "")));
    } else if (!prose && /^ {4}/.test(rest)) written.push(asCode(line, `${containers.join("")}    `));
    else {
      const around = prose ?? { isTable: false, hasStrayTicks: false };
      around.isTable ||= TABLE_RULE.test(lines[index + 1]?.text ?? "");
      written.push(placeInline(line, around));
      if (!endsProse) prose = around;
    }
  }
  if (fence) strengthen(written, fence, false);
  return written.join("\n");
}

/** How many of the containers a line goes on in, and what it holds beyond their margins. */
function within(containers: readonly string[], text: string): { depth: number; rest: string } {
  let rest = text;
  for (const [depth, margin] of containers.entries()) {
    const isIndented = rest.startsWith(margin) || rest.trim() === "";
    const width = margin === QUOTE ? QUOTE_MARK.exec(rest)?.[0].length : isIndented ? margin.length : undefined;
    if (width === undefined) return { depth, rest };
    rest = rest.slice(width);
  }
  return { depth: containers.length, rest };
}

/** The quotes and list items that a line opens. */
function opening(text: string, isInProse: boolean): { opened: string[]; rest: string } {
  const opened: string[] = [];
  for (let rest = text; ; ) {
    const mayBeItem = !RULE.test(rest) && (!isInProse || opened.length > 0 || INTERRUPTING_ITEM.test(rest));
    const [quote] = QUOTE_MARK.exec(rest) ?? [];
    const mark = quote ?? (mayBeItem ? ITEM_MARK.exec(rest)?.[0] : undefined);
    if (!mark) return { opened, rest };
    opened.push(quote ? QUOTE : " ".repeat(mark.endsWith(" ") ? mark.length : mark.length + 1));
    rest = rest.slice(mark.length);
  }
}

function withoutTabs(text: string): string {
  return text.includes("\t")
    ? text.split("\t").reduce((done, part) => done + " ".repeat(4 - (done.length % 4)) + part)
    : text;
}

function fill({ text, values }: OutputLine, place: (value: string) => string): string {
  let next = 0;
  return text.replaceAll(SLOT, () => place(values[next++] ?? ""));
}

function asCode(line: OutputLine, margin: string): string {
  return fill(line, (value) => value.replace(/\r\n?|\n/g, `\n${margin}`));
}

/** Makes a fence longer than any run of its mark that has come to lie within it, so that no value can close it. */
function strengthen(written: string[], { marks, at }: Fence, isClosed: boolean): void {
  const mark = marks.charAt(0);
  const longest = longestRun(written.slice(at + 1, isClosed ? -1 : undefined).join("\n"), mark);
  const longer = mark.repeat(Math.max(0, longest + 1 - marks.length)) + marks;
  for (const place of isClosed ? [at, written.length - 1] : [at])
    written[place] = (written[place] ?? "").replace(marks, longer);
}
