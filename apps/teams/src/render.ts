import { type Button, type Outgoing, parseMarkdown, plainText } from "@skillway/core";
import { inRows, sortButtons } from "@skillway/core/adapter-kit";
import type { List, Root, RootContent, Table } from "mdast";
import type { Post } from "./sdk.ts";
import { linesOf, literal, type Run, runs, withoutTags } from "./text-runs.ts";

/** Characters of JSON. With the buttons, as UTF-16, it stays within the 80 KB that Microsoft advises. */
export const MESSAGE_SIZE = 32_000;
export const MOST_BUTTONS = 12;
/** Teams folds a seventh into a menu. */
const BUTTONS_IN_A_ROW = 6;
const LONGEST_SUMMARY = 200;
/** Deeper lists and quotes are written flat, well short of the depth at which JSON parsers give up. */
const DEEPEST = 5;

type Element = { type: string; [property: string]: unknown };

/** One Adaptive Card. `summary` is what the notification and the list of chats show. */
export function render({ markdown, buttons }: Pick<Outgoing, "markdown" | "buttons">): Post {
  const tree = parseMarkdown(markdown);
  const { answers, asides } = sortButtons(buttons);
  const card = {
    type: "AdaptiveCard",
    version: "1.5",
    body: [...elements(tree.children), ...actionSets(answers), ...aside(asides)],
    ...(tree.children.some(({ type }) => type === "table" || type === "code") && { msteams: { width: "Full" } }),
  };
  return {
    type: "message",
    summary: withoutTags(summaryOf(tree), LONGEST_SUMMARY),
    attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", content: card }],
  };
}

export function measure({ children }: Root): number {
  return JSON.stringify(elements(children)).length;
}

function summaryOf({ children: [first] }: Root): string {
  return first?.type === "table" || first?.type === "list"
    ? first.children.flatMap(({ children }) => children.map((part) => plainText(part))).join(" ")
    : plainText(first);
}

function elements(nodes: RootContent[], depth = 0): Element[] {
  return nodes.flatMap((node): Element[] => {
    if (node.type === "table") return [table(node)];
    if (node.type === "code") return [code(node.value)];
    if (node.type !== "list" && node.type !== "blockquote") return paragraph(runs(node));
    if (depth >= DEEPEST) return node.children.flatMap((child) => paragraph(runs(child)));
    if (node.type === "list") return list(node, depth + 1);
    return [{ type: "Container", style: "emphasis", items: elements(node.children, depth + 1) }];
  });
}

function paragraph(content: Run[]): Element[] {
  return linesOf(content).map((line, index) => ({
    type: "RichTextBlock",
    inlines: line.length > 0 ? line : literal("\u00a0"),
    ...(index > 0 && { spacing: "None" }),
  }));
}

/** Phones have no `CodeBlock`, and show the fallback. */
function code(source: string): Element {
  const fallback = { type: "RichTextBlock", inlines: literal(source || " ", { fontType: "Monospace" }) };
  return { type: "CodeBlock", codeSnippet: source, language: "PlainText", fallback };
}

function list({ children, ordered, start }: List, depth: number): Element[] {
  return children.map((item, index) => ({
    type: "ColumnSet",
    spacing: index === 0 ? "Small" : "None",
    columns: [
      { type: "Column", width: "auto", items: paragraph(literal(ordered ? `${(start ?? 1) + index}.` : "•")) },
      { type: "Column", width: "stretch", items: elements(item.children, depth) },
    ],
  }));
}

function table({ children: rows, align }: Table): Element {
  const columns = rows[0]?.children.map((_, index) => index) ?? [];
  return {
    type: "Table",
    columns: columns.map((index) => ({
      // Columns share the width by these weights, and don't fit themselves to their text.
      width: Math.min(30, Math.max(6, ...rows.map(({ children }) => plainText(children[index]).length))),
      horizontalCellContentAlignment: align?.[index] ?? "left",
    })),
    rows: rows.map(({ children }, row) => ({
      type: "TableRow",
      cells: columns.map((index) => {
        const cell = children[index];
        return { type: "TableCell", items: paragraph(cell ? runs(cell, row === 0 ? { weight: "Bolder" } : {}) : []) };
      }),
    })),
  };
}

function actionSets(buttons: Button[]): Element[] {
  return inRows(buttons, BUTTONS_IN_A_ROW).map((row) => ({ type: "ActionSet", actions: row.map(submit) }));
}

/** Small, faint labels at the end of the card, with no frame. */
function aside(buttons: Button[]): Element[] {
  const columns = buttons.map((button) => ({
    type: "Column",
    width: "auto",
    selectAction: submit(button),
    items: paragraph(literal(button.label, { size: "Small", isSubtle: true })),
  }));
  return columns.length > 0 ? [{ type: "ColumnSet", horizontalAlignment: "Right", spacing: "Small", columns }] : [];
}

/** A press then arrives as a message. `Action.Execute` would want its answer within the request. */
function submit({ label, value, style }: Button): Element {
  return {
    type: "Action.Submit",
    title: label,
    data: { press: value },
    ...(style === "primary" && { style: "positive" }),
  };
}
