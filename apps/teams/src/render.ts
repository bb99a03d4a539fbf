import { type Button, type Outgoing, parseMarkdown, plainText } from "@skillway/core";
import { inRows, sortButtons } from "@skillway/core/adapter-kit";
import type { List, Root, RootContent } from "mdast";
import { cardOf, type Element } from "./card.ts";
import { isThumb } from "./feedback.ts";
import type { Post } from "./sdk.ts";
import { table } from "./table.ts";
import { literal, paragraph, runs, withoutTags } from "./text-runs.ts";

/** Characters of JSON. With the most buttons, as UTF-16, it stays within Teams' 100 KB. */
export const MESSAGE_SIZE = 32_000;
export const MOST_BUTTONS = 52;
/** What Adaptive Cards allow by default. Teams would fold a seventh into a menu. */
const BUTTONS_IN_A_ROW = 5;
const LONGEST_SUMMARY = 200;
/** Deeper lists and quotes are written flat, well short of the depth at which JSON parsers give up. */
const DEEPEST = 5;

const AI_LABEL = {
  type: "https://schema.org/Message",
  "@type": "Message",
  "@context": "https://schema.org",
  "@id": "",
  additionalType: ["AIGeneratedContent"],
};

/** One Adaptive Card. `summary` is what the notification and the list of chats show. */
export function render({ markdown, buttons, generated }: Pick<Outgoing, "markdown" | "buttons" | "generated">): Post {
  const tree = parseMarkdown(markdown);
  const { answers, asides } = sortButtons(buttons.filter((button) => !isThumb(button)));
  const body = [...elements(tree.children), ...actionSets(answers), ...aside(asides)];
  const wide = tree.children.some(({ type }) => type === "table" || type === "code");
  return {
    type: "message",
    summary: withoutTags(summaryOf(tree), LONGEST_SUMMARY),
    attachments: [cardOf(body, wide ? { msteams: { width: "Full" } } : {})],
    ...(generated && { entities: [AI_LABEL] }),
    ...(buttons.some(isThumb) && { channelData: { feedbackLoop: { type: "default" } } }),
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
    if (node.type === "table") return table(node);
    if (node.type === "code") return [code(node.value)];
    if (node.type !== "list" && node.type !== "blockquote") return paragraph(runs(node));
    if (depth >= DEEPEST) return node.children.flatMap((child) => paragraph(runs(child)));
    if (node.type === "list") return list(node, depth + 1);
    return [{ type: "Container", style: "emphasis", items: elements(node.children, depth + 1) }];
  });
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

/**
 * A press then arrives as a message: `Action.Execute` would want its answer within the request. One that opens a form
 * arrives as an invoke, whose answer Teams shows in a dialog.
 */
function submit({ label, value, style, opensForm }: Button): Element {
  return {
    type: "Action.Submit",
    title: label,
    data: opensForm ? { form: value, msteams: { type: "task/fetch" } } : { press: value },
    ...(style === "primary" && { style: "positive" }),
  };
}
