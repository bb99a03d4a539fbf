import { plainText } from "@skillway/core";
import type { types } from "@slack/bolt";
import type { List, Nodes, RootContent, Table } from "mdast";

type Style = NonNullable<types.RichTextText["style"]>;
export type Inline = types.RichTextText | types.RichTextLink;
type Element = types.RichTextBlockElement;

const DEEPEST_INDENT = 8;

/** Slack parses nothing in rich text, so no mention or markup in it can come alive (G7). */
export function richText(nodes: readonly RootContent[]): Element[] {
  return nodes.flatMap((node, index): Element[] => {
    if (node.type === "list") return listElements(node, 0);
    const elements = inlines(node);
    if (elements.length === 0) return [];
    if (node.type === "code") return [{ type: "rich_text_preformatted", elements, border: 0 }];
    if (node.type === "blockquote") return [{ type: "rich_text_quote", elements }];
    // Sections run on into each other unless they end their own line.
    const next = nodes[index + 1]?.type;
    const gap = next === "list" || next === "code" || next === "blockquote" ? "\n" : "\n\n";
    return [{ type: "rich_text_section", elements: next ? [...elements, ...text(gap)] : elements }];
  });
}

export function inlines(node: Nodes, style?: Style): Inline[] {
  const within = (children: Nodes[], added?: Style) =>
    children.flatMap((child) => inlines(child, added ? { ...style, ...added } : style));
  switch (node.type) {
    case "strong":
    case "heading":
      return within(node.children, { bold: true });
    case "emphasis":
      return within(node.children, { italic: true });
    case "delete":
      return within(node.children, { strike: true });
    case "inlineCode":
      return text(node.value, { ...style, code: true });
    case "link":
      return [{ type: "link", url: node.url, text: plainText(node) || node.url, ...(style && { style }) }];
    case "break":
      return text("\n");
    case "thematicBreak":
      return text("———");
    case "table":
      return tableAsLines(node);
    case "list":
      return lines(node.children.map((item, index) => [...text(markerOf(node, index)), ...inlines(item)]));
    case "root":
    case "blockquote":
    case "listItem":
      return lines(node.children.map((child) => inlines(child)));
    default:
      return "children" in node ? within(node.children) : text(plainText(node), style);
  }
}

/** Slack's lists are flat: a nested one is a separate, indented list, after which the outer one resumes. */
function listElements(list: List, indent: number): Element[] {
  const elements: Element[] = [];
  let open: types.RichTextList | undefined;
  for (const [index, { children }] of list.children.entries()) {
    if (!open) {
      const offset = (list.start ?? 1) - 1 + index;
      const numbering = list.ordered && offset > 0 ? { offset } : {};
      open = { type: "rich_text_list", style: list.ordered ? "ordered" : "bullet", indent, ...numbering, elements: [] };
      elements.push(open);
    }
    const last = children.at(-1);
    const nested = last?.type === "list" && indent < DEEPEST_INDENT ? last : undefined;
    const own = lines(children.filter((child) => child !== nested).map((child) => inlines(child)));
    open.elements.push({ type: "rich_text_section", elements: own.length > 0 ? own : text(" ") });
    if (nested) {
      elements.push(...listElements(nested, indent + 1));
      open = undefined;
    }
  }
  return elements;
}

/** For a table that Slack can't draw. */
function tableAsLines(table: Table): Inline[] {
  const rows = table.children.map(({ children }, index) =>
    children.map((cell) => inlines(cell, index === 0 ? { bold: true } : undefined)),
  );
  return lines(rows.map((cells) => joined(cells, " | ")));
}

function markerOf({ ordered, start }: List, index: number): string {
  return ordered ? `${(start ?? 1) + index}. ` : "• ";
}

function lines(parts: Inline[][]): Inline[] {
  return joined(parts, "\n");
}

function joined(parts: Inline[][], separator: string): Inline[] {
  return parts.flatMap((part, index) => (index === 0 ? part : [...text(separator), ...part]));
}

/** Slack refuses an empty text element. */
function text(text: string, style?: Style): Inline[] {
  return text === "" ? [] : [{ type: "text", text, ...(style && { style }) }];
}
