import { type Button, parseMarkdown } from "@skillway/core";
import { inRows, sortButtons, truncate } from "@skillway/core/adapter-kit";
import type { types } from "@slack/bolt";
import type { Root, Table, TableCell } from "mdast";
import { escapeText } from "./markup.ts";
import { inlines, richText } from "./rich-text.ts";

/** Slack's limit for a table's cells. Counted over the blocks' JSON, it also keeps them under the limit for all text. */
export const MESSAGE_SIZE = 10_000;
/** Two for each row of the longest reply. */
export const MOST_BUTTONS = 100;
const BUTTONS_IN_BLOCK = 25;
/** Starts the `action_id` of a button that opens a form. */
export const OPENS_FORM = "form";
/** Starts that of a result's button, which anyone may press. */
export const LASTING = "lasting";
const MOST_ROWS = 100;
const MOST_COLUMNS = 20;
/** For a section, and within the 4,000 that an edit's `text` may have. */
const LONGEST_TEXT = 3000;

export interface Rendered {
  /** What notifications and screen readers get. */
  text: string;
  blocks: types.KnownBlock[];
}

export interface Reply {
  /** Becomes the first block's id, by which the message can be found again. */
  id: string;
  markdown: string;
  buttons: Button[];
}

export function render(reply: Reply): Rendered {
  const tree = parseMarkdown(reply.markdown);
  return assemble(reply.id, textOf(tree), [...blocksOf(tree), ...controls(reply.buttons)]);
}

/** The same words with no formatting, for when Slack refuses the formatted blocks. */
export function renderPlain(reply: Reply): Rendered {
  const text = textOf(parseMarkdown(reply.markdown));
  const pieces = text.match(new RegExp(`.{1,${LONGEST_TEXT / 2}}`, "gsu")) ?? [];
  const blocks = pieces.map((piece): types.SectionBlock => ({ type: "section", text: literal(piece) }));
  return assemble(reply.id, text, [...blocks, ...actions(reply.buttons)]);
}

export function renderIndicator(text: string): Rendered {
  return { text, blocks: [{ type: "context", elements: [literal(text)] }] };
}

/** A second table, or too many rows for one, counts as too large, so that the core starts another message. */
export function measure(tree: Root): number {
  const tables = tree.children.filter((node) => node.type === "table");
  const rows = tables[0]?.children.length ?? 0;
  const size = Math.max(JSON.stringify(blocksOf(tree)).length, (rows * MESSAGE_SIZE) / MOST_ROWS);
  return size + Math.max(0, tables.length - 1) * MESSAGE_SIZE;
}

function assemble(id: string, text: string, blocks: types.KnownBlock[]): Rendered {
  const [first = { type: "section", text: literal(" ") }, ...rest] = blocks;
  return { text: summary(text), blocks: [{ ...first, block_id: id }, ...rest] };
}

function blocksOf({ children }: Root): types.KnownBlock[] {
  const table = children.filter((node) => node.type === "table").find(fits);
  const at = table ? children.indexOf(table) : children.length;
  const [before, after] = [children.slice(0, at), children.slice(at + 1)].map((nodes): types.KnownBlock[] => {
    const elements = richText(nodes);
    return elements.length > 0 ? [{ type: "rich_text", elements }] : [];
  });
  return [before ?? [], table ? [tableBlock(table)] : [], after ?? []].flat();
}

function fits({ children: rows }: Table): boolean {
  return rows.length <= MOST_ROWS && rows.every(({ children }) => children.length <= MOST_COLUMNS);
}

function tableBlock({ children: rows, align }: Table): types.TableBlock {
  const columns = Array.from({ length: Math.max(...rows.map(({ children }) => children.length)) }, (_, index) => index);
  return {
    type: "table",
    column_settings: columns.map((index) => ({ align: align?.[index] ?? "left", is_wrapped: true })),
    rows: rows.map(({ children }) => columns.map((index) => cellOf(children[index]))),
  };
}

function cellOf(cell: TableCell | undefined): types.RichTextBlock | types.RawTextElement {
  const elements = cell ? inlines(cell) : [];
  if (elements.some(({ type, style }) => type === "link" || style)) {
    return { type: "rich_text", elements: [{ type: "rich_text_section", elements }] };
  }
  // Slack refuses an empty cell.
  return { type: "raw_text", text: elements.map(({ text }) => text).join("") || " " };
}

/** Slack's buttons come in one size, but for thumbs it has small icons of its own. */
function controls(buttons: Button[]): types.KnownBlock[] {
  const { answers, asides } = sortButtons(buttons);
  const [up, down, ...others] = asides;
  if (up?.label !== "👍" || down?.label !== "👎") return actions([...answers, ...asides]);
  const thumbs: types.FeedbackButtons = {
    type: "feedback_buttons",
    action_id: "thumbs",
    positive_button: { text: literal(up.label), value: up.value },
    negative_button: { text: literal(down.label), value: down.value },
  };
  return [...actions([...answers, ...others]), { type: "context_actions", elements: [thumbs] }];
}

function actions(buttons: Button[]): types.ActionsBlock[] {
  const elements = buttons.map(
    ({ label, value, style, opensForm, lasting }, index): types.Button => ({
      type: "button",
      action_id: `${opensForm ? OPENS_FORM : lasting ? LASTING : "button"}-${index}`,
      text: literal(label),
      value,
      ...(style === "primary" && { style }),
    }),
  );
  return inRows(elements, BUTTONS_IN_BLOCK).map((row) => ({ type: "actions", elements: row }));
}

export function literal(text: string): types.PlainTextElement {
  return { type: "plain_text", text, emoji: false };
}

function textOf(tree: Root): string {
  return inlines(tree)
    .map(({ text }) => text)
    .join("");
}

function summary(text: string): string {
  // The cut may fall within an entity.
  return truncate(escapeText(text), LONGEST_TEXT).replace(/&\w*…$/, "…") || " ";
}
