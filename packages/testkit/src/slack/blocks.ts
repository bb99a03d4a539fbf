import { z } from "zod";

export const text = (max = Number.POSITIVE_INFINITY) => z.string().min(1).max(max);
export const plainText = (max: number) => z.object({ type: z.literal("plain_text"), text: text(max) });
const textObject = z.object({ type: z.enum(["plain_text", "mrkdwn"]), text: text(3000) });
const blockId = text(255).optional();

const inline = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: text() }),
  z.object({ type: z.literal("link"), url: text(), text: text().optional() }),
  z.object({ type: z.enum(["user", "usergroup", "broadcast"]) }),
]);
const run = z.object({
  type: z.enum(["rich_text_section", "rich_text_quote", "rich_text_preformatted"]),
  elements: z.array(inline).min(1),
});
const list = z.object({
  type: z.literal("rich_text_list"),
  style: z.enum(["bullet", "ordered"]),
  indent: z.int().min(0).max(8).optional(),
  elements: z.array(run.extend({ type: z.literal("rich_text_section") })).min(1),
});
const richText = z.object({
  type: z.literal("rich_text"),
  block_id: blockId,
  elements: z.array(z.discriminatedUnion("type", [run, list])).min(1),
});
const cell = z.discriminatedUnion("type", [richText, z.object({ type: z.literal("raw_text"), text: text() })]);
const button = z.object({
  type: z.literal("button"),
  text: plainText(75),
  action_id: text(255),
  value: text(2000),
  style: z.enum(["primary", "danger"]).optional(),
});
const thumb = z.object({ text: plainText(75), value: text(2000) });
const feedback = z.object({
  type: z.literal("feedback_buttons"),
  action_id: text(255),
  positive_button: thumb,
  negative_button: thumb,
});
const block = z.discriminatedUnion("type", [
  richText,
  z.object({ type: z.literal("section"), block_id: blockId, text: textObject }),
  z.object({ type: z.literal("context"), block_id: blockId, elements: z.array(textObject).min(1).max(10) }),
  z.object({
    type: z.literal("table"),
    block_id: blockId,
    rows: z.array(z.array(cell).min(1).max(20)).min(1).max(100),
  }),
  z.object({ type: z.literal("actions"), block_id: blockId, elements: z.array(button).min(1).max(25) }),
  z.object({ type: z.literal("context_actions"), block_id: blockId, elements: z.array(feedback).min(1).max(5) }),
]);
type Block = z.infer<typeof block>;
type Control = z.infer<typeof button | typeof feedback>;

const blocksSchema = z
  .array(block)
  .max(50)
  .refine((blocks) => blocks.filter(({ type }) => type === "table").length <= 1, "A message holds one table")
  .refine((blocks) => blocks.flatMap(rowsOf).flat().join("").length <= 10_000, "A table holds 10,000 characters")
  .refine((blocks) => blocks.flatMap(linesOf).join("").length <= 13_000, "Blocks hold 13,000 characters")
  .refine((blocks) => {
    const ids = blocks.flatMap(controlsOf).map(({ action_id }) => action_id);
    return new Set(ids).size === ids.length;
  }, "Each action_id is used once");

export interface Content {
  text: string;
  rows: string[][];
  buttons: { label: string; value: string; actionId: string; type: Control["type"] }[];
  pings: boolean;
  /** Nothing but small print, which is how a bot shows that it is at work where Slack has no status line. */
  isIndicator: boolean;
}

const MENTION = /<[@!]/;

export function readText(markup: string): Content {
  const text = markup.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
  return { text, rows: [], buttons: [], pings: MENTION.test(markup), isIndicator: false };
}

/** What a reader sees of these blocks, or the limit that they break. */
export function readBlocks(raw: unknown): Content | { violation: string } {
  const { data: blocks, error } = blocksSchema.safeParse(raw);
  if (error) return { violation: z.prettifyError(error) };
  return {
    text: blocks.flatMap(linesOf).join("\n"),
    rows: blocks.flatMap(rowsOf),
    buttons: blocks.flatMap(controlsOf).flatMap(buttonsOf),
    pings: pings(blocks),
    isIndicator: blocks.every(({ type }) => type === "context"),
  };
}

function linesOf(block: Block): string[] {
  switch (block.type) {
    case "rich_text":
      return block.elements
        .flatMap((element) => (element.type === "rich_text_list" ? element.elements : [element]))
        .map(({ elements }) => elements.map(inlineText).join("").replace(/\n+$/, ""));
    case "section":
      return [block.text.text];
    case "context":
      return block.elements.map(({ text }) => text);
    case "table":
      return rowsOf(block).map((row) => row.join(" | "));
    case "actions":
    case "context_actions":
      return [];
  }
}

function inlineText(element: z.infer<typeof inline>): string {
  if (element.type === "link") return element.text ?? element.url;
  return element.type === "text" ? element.text : `@${element.type}`;
}

function rowsOf(block: Block): string[][] {
  if (block.type !== "table") return [];
  return block.rows.map((row) =>
    row.map((cell) => (cell.type === "raw_text" ? cell.text : linesOf(cell).join("\n")).trim()),
  );
}

function controlsOf(block: Block): Control[] {
  return block.type === "actions" || block.type === "context_actions" ? block.elements : [];
}

function buttonsOf(control: Control): Content["buttons"] {
  const faces = control.type === "button" ? [control] : [control.positive_button, control.negative_button];
  return faces.map(({ text, value }) => ({ label: text.text, value, actionId: control.action_id, type: control.type }));
}

function pings(node: unknown): boolean {
  if (typeof node !== "object" || node === null) return false;
  const { type, text } = node as { type?: string; text?: string };
  if (type === "user" || type === "usergroup" || type === "broadcast") return true;
  if (type === "mrkdwn") return /<[@!]|@(here|channel|everyone)\b/.test(text ?? "");
  return Object.values(node).some(pings);
}
