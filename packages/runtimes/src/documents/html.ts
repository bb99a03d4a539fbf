import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { DomUtils, parseDocument } from "htmlparser2";
import { type Block, isLikeHeading, LOWEST_LEVEL, oneLine } from "./block.ts";

const UNREAD = new Set(["head", "title", "script", "style", "template", "noscript", "svg", "nav"]);
const INLINE = new Set(
  "a abbr b bdi bdo cite code data dfn em font i ins kbd label mark q samp small span strong sub sup time u var wbr".split(
    " ",
  ),
);
const STRUCK_OUT = new Set(["del", "s", "strike"]);
const WIDEST_SPAN = 100;

export function readHtml(html: string): Block[] {
  return blocksIn(parseDocument(html).children, "paragraph");
}

function blocksIn(nodes: AnyNode[], kind: "paragraph" | "item"): Block[] {
  const parts: Block[][] = [];
  let run: AnyNode[] = [];
  const endRun = () => {
    const text = textOf(run);
    const isHeading = kind === "paragraph" && isBold(run) && isLikeHeading(text);
    if (text) parts.push([isHeading ? { kind: "heading", level: LOWEST_LEVEL, text } : { kind, text }]);
    run = [];
  };
  for (const node of nodes.filter(isShown)) {
    if (isTag(node) && !isInline(node)) {
      endRun();
      parts.push(blocksOf(node, kind));
    } else run.push(node);
  }
  endRun();
  return parts.flat();
}

function blocksOf(element: Element, kind: "paragraph" | "item"): Block[] {
  const { name, children, attribs } = element;
  if (/^h[1-6]$/.test(name)) {
    return [{ kind: "heading", level: Number(name[1]), text: textOf(children), anchor: attribs.id }];
  }
  const rows = name === "table" ? rowsOf(element) : [];
  // A table of one column, or with headings or tables in it, only lays a page out.
  const holdsLayout = () => DomUtils.existsOne((inner) => /^(table|h[1-3])$/.test(inner.name), children);
  if (rows.some(({ length }) => length > 1) && !holdsLayout()) return [{ kind: "table", rows }];
  return blocksIn(children, name === "li" ? "item" : kind);
}

/** A merged cell is repeated in each place that it covers, so that every row stands alone. */
function rowsOf(table: Element): string[][] {
  const lines = DomUtils.getElementsByTagName("tr", table).filter(isShown);
  const rows = lines.map((): (string | undefined)[] => []);
  const spanOf = (given = "") => Math.min(Number.parseInt(given, 10) || 1, WIDEST_SPAN);
  for (const [top, line] of lines.entries()) {
    let column = 0;
    for (const { children, attribs } of line.children.filter(isTag)) {
      while (rows[top]?.[column] !== undefined) column++;
      const text = textOf(children);
      for (const row of rows.slice(top, top + spanOf(attribs.rowspan))) {
        for (let across = 0; across < spanOf(attribs.colspan); across++) row[column + across] = text;
      }
    }
  }
  const [caption] = DomUtils.getElementsByTagName("caption", table);
  const cells = rows.map((row) => Array.from(row, (cell = "") => cell));
  return caption ? [[textOf(caption.children)], ...cells] : cells;
}

function textOf(nodes: AnyNode[]): string {
  const rawText = (node: AnyNode): string => {
    if (isText(node)) return node.data;
    if (!isTag(node) || !isShown(node)) return "";
    const inner = node.children.map(rawText).join("");
    // A footnote's mark must not become a digit of the figure before it.
    if (node.name === "sup" && /^\d/.test(inner)) return `^${inner}`;
    return INLINE.has(node.name) ? inner : ` ${inner} `;
  };
  return oneLine(nodes.map(rawText).join(""));
}

function isInline({ name, children }: Element): boolean {
  return INLINE.has(name) && children.every((child) => !isTag(child) || !isShown(child) || isInline(child));
}

function isShown(node: AnyNode): boolean {
  if (!isTag(node)) return isText(node);
  const { name, attribs } = node;
  const isHidden = "hidden" in attribs || /display:\s*none/.test(attribs.style ?? "");
  return !isHidden && !UNREAD.has(name) && !STRUCK_OUT.has(name);
}

function isBold(run: AnyNode[]): boolean {
  return run.every((node) => (isTag(node) && /^(b|strong)$/.test(node.name)) || textOf([node]) === "");
}
