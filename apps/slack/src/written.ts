import { z } from "zod";
import { fileSchema } from "./files.ts";
import { escapeText } from "./markup.ts";

const STRUCK = /(?<![^\s(*_])~[^\s~](?:[^~\n]*[^\s~])?~(?![\w~])/g;

const text = z.string().optional();

/** Any part of a block. Slack adds kinds often, so nothing in it is required. */
const nodeSchema = z.looseObject({
  type: text,
  get elements() {
    return z.array(nodeSchema).optional();
  },
  get rows() {
    return z.array(z.array(nodeSchema.nullable())).optional();
  },
});
type Node = z.infer<typeof nodeSchema>;

const struckSchema = z.object({ style: z.object({ strike: z.literal(true) }) });

const blocks = z.array(nodeSchema).catch([]);

const attachmentSchema = z.object({
  is_share: z.boolean().optional(),
  is_msg_unfurl: z.boolean().optional(),
  from_url: text,
  text,
  blocks,
  message_blocks: z.array(z.object({ message: z.object({ blocks }) })).catch([]),
  files: z.array(fileSchema).catch([]),
});
type Attachment = z.infer<typeof attachmentSchema>;

/** All that a person put into a message. */
export const writtenSchema = z.object({
  text: z.string().default(""),
  blocks,
  attachments: z.array(attachmentSchema).catch([]),
  files: z.array(fileSchema).catch([]),
});
type Written = z.infer<typeof writtenSchema>;

/**
 * The message in Slack's markup, with no styles but striking out and quoting. `text` can't give that: it marks bold
 * with stars that can't be told from typed ones, and has no pasted table or forwarded message.
 */
export function markupOf(message: Written): { own: string; forwarded: string } {
  const forwards = message.attachments.filter((each) => isForward(each, message));
  const tables = message.attachments.flatMap((each) => (forwards.includes(each) ? [] : tablesIn(each.blocks)));
  return {
    own: [wordsOf(message.blocks, message.text), ...tables].filter(Boolean).join("\n"),
    forwarded: forwards
      .map(({ message_blocks, blocks, text = "" }) => wordsOf(message_blocks[0]?.message.blocks ?? blocks, text))
      .join("\n"),
  };
}

export function filesOf(message: Written): Written["files"] {
  return [...message.files, ...message.attachments.flatMap((each) => (isForward(each, message) ? each.files : []))];
}

/** The preview of a pasted link to a message looks much the same, but there the link is what was meant. */
function isForward({ is_share, is_msg_unfurl, from_url = "" }: Attachment, { text }: Written): boolean {
  const [link] = from_url.split("?");
  return is_share === true || (is_msg_unfurl === true && !(link && text.includes(link)));
}

function wordsOf(blocks: Node[], text: string): string {
  const typed = blocks.filter(({ type }) => type === "rich_text");
  const words =
    typed.length > 0 && typed.every(isReadable) ? withLabels(lines(typed), text) : text.replace(STRUCK, "~$&~");
  return [words, ...tablesIn(blocks)].filter(Boolean).join("\n");
}

/** With tabs between the cells, as a spreadsheet copies them. */
function tablesIn(blocks: Node[]): string[] {
  const cellOf = (cell: Node | null) => (cell ? read(cell).replace(/[\t\n]+/g, " ") : "");
  return blocks.flatMap(({ rows }) => rows?.map((row) => row.map(cellOf).join("\t")).join("\n") ?? []);
}

function isReadable(node: Node): boolean {
  return node.elements?.every(isReadable) ?? readInline(node) !== undefined;
}

/** Each part of a rich text begins on a new line. A list or code inside a quotation has a border. */
function lines(parts: Node[]): string {
  return parts.map((part) => (part.border ? quoted(read(part)) : read(part)).replace(/\n$/, "")).join("\n");
}

function read(node: Node): string {
  const { type, elements, style, indent, offset } = node;
  if (!elements) return readInline(node) ?? "";
  if (type === "rich_text") return lines(elements);
  if (type === "rich_text_quote") return quoted(runOf(elements));
  if (type !== "rich_text_list") return runOf(elements);
  const marker = (index: number) => (style === "ordered" ? `${Number(offset ?? 0) + index + 1}.` : "•");
  return elements.map((item, index) => `${"  ".repeat(Number(indent ?? 0))}${marker(index)} ${read(item)}`).join("\n");
}

function quoted(markup: string): string {
  return markup.replace(/^(?=.)/gm, "&gt; ");
}

/** Neighbours that are struck out share one pair of marks. */
function runOf(elements: Node[]): string {
  const struck = elements.map((each) => struckSchema.safeParse(each).success);
  const markBefore = (index: number) => (!struck[index] === !struck[index - 1] ? "" : "~~");
  const parts = elements.map((each, index) => markBefore(index) + (emojiAt(elements, index) ?? read(each)));
  return parts.join("") + markBefore(elements.length);
}

/** The emoji itself, where it stands apart. Inside a word, as in `a:b:c`, Slack has made it of what was typed. */
function emojiAt(elements: Node[], index: number): string | undefined {
  const [before, node, after] = [elements[index - 1], elements[index], elements[index + 1]];
  const isInWord = /\w$/.test(String(before?.text ?? "")) || /^\w/.test(String(after?.text ?? ""));
  const points = node?.type === "emoji" && !isInWord ? String(node.unicode).split("-") : [];
  if (points.length === 0 || !points.every((point) => /^[\da-f]{2,5}$/i.test(point))) return undefined;
  return String.fromCodePoint(...points.map((point) => Number.parseInt(point, 16)));
}

/** Undefined for a kind with no words to be found, which leaves the message to its `text`. */
function readInline(node: Node): string | undefined {
  const field = (name: string) => (node[name] === undefined ? undefined : escapeText(String(node[name])));
  const labelled = (target: string | undefined, label: string | undefined) =>
    target && (label ? `<${target.replaceAll("|", "%7C")}|${label}>` : `<${target.replaceAll("|", "%7C")}>`);
  switch (node.type) {
    case "user":
      return `<@${field("user_id")}>`;
    case "channel":
      return `<#${field("channel_id")}>`;
    case "usergroup":
      return `<!subteam^${field("usergroup_id")}>`;
    case "broadcast":
      return `<!${field("range")}>`;
    case "emoji":
      return `:${field("name")}:`;
    case "date":
      return field("fallback");
    default:
      return labelled(field("url"), field("text")) ?? field("text") ?? field("value");
  }
}

/** Rich text has only the ids of channels and user groups. `text` has their names too. */
function withLabels(markup: string, text: string): string {
  const labelled = new Map(Array.from(text.matchAll(/<([#!][^<>|]+)\|[^<>]*>/g), ([token, target]) => [target, token]));
  return markup.replace(/<([#!][^<>|]+)>/g, (token, target) => labelled.get(target) ?? token);
}
