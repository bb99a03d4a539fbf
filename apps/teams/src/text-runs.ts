import { plainText } from "@skillway/core";
import { truncate } from "@skillway/core/adapter-kit";
import type { Nodes } from "mdast";
import type { Element } from "./card.ts";

export interface Style {
  weight?: "Bolder";
  size?: "Small" | "Medium" | "Large";
  italic?: true;
  strikethrough?: true;
  isSubtle?: true;
  fontType?: "Monospace";
  color?: "Accent" | "Attention";
  selectAction?: { type: "Action.OpenUrl"; url: string };
}

/** Teams reads Markdown in a `TextBlock`, but neither Markdown nor HTML in a run (G7). */
export interface Run extends Style {
  type: "TextRun";
  text: string;
}

export function runs(node: Nodes, style: Style = {}): Run[] {
  const within = (children: Nodes[], added?: Style) => children.flatMap((child) => runs(child, { ...style, ...added }));
  switch (node.type) {
    case "heading":
      return within(node.children, { weight: "Bolder", size: node.depth === 1 ? "Large" : "Medium" });
    case "strong":
      return within(node.children, { weight: "Bolder" });
    case "emphasis":
      return within(node.children, { italic: true });
    case "delete":
      return within(node.children, { strikethrough: true });
    case "inlineCode":
      return literal(node.value, { ...style, fontType: "Monospace" });
    case "link": {
      const link: Style = { color: "Accent", selectAction: { type: "Action.OpenUrl", url: node.url } };
      return plainText(node) ? within(node.children, link) : literal(node.url, { ...style, ...link });
    }
    case "break":
      return literal("\n");
    case "thematicBreak":
      return literal("———", { isSubtle: true });
    default:
      return "children" in node ? within(node.children) : literal(plainText(node), style);
  }
}

/** Even a run evaluates `{{DATE(…)}}` and `{{TIME(…)}}`, unless its braces fall in different runs. */
export function literal(text: string, style: Style = {}): Run[] {
  return text
    .split(/(?<=\{)(?=\{(?:DATE|TIME))/)
    .filter(Boolean)
    .map((piece) => ({ type: "TextRun", text: piece, ...style }));
}

export function paragraph(content: Run[]): Element[] {
  return linesOf(content).map((line, index) => ({
    type: "RichTextBlock",
    inlines: line.length > 0 ? line : literal("\u00a0"),
    ...(index > 0 && { spacing: "None" }),
  }));
}

/** Clients differ on a line end within a run, so each line is to be a block of its own. */
function linesOf(all: Run[]): Run[][] {
  const lines: Run[][] = [[]];
  for (const run of all) {
    for (const [index, text] of run.text.split("\n").entries()) {
      if (index > 0) lines.push([]);
      if (text) lines.at(-1)?.push({ ...run, text });
    }
  }
  return lines;
}

/** For the few places that take no runs, where Teams might read a tag. */
export function withoutTags(text: string, longest: number): string {
  return truncate(text.replaceAll("<", "‹").replaceAll(">", "›"), longest);
}
