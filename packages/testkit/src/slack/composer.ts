import type { SayOptions } from "../emulator.ts";
import { BOT } from "./workspace.ts";

export interface SlackSayOptions extends SayOptions {
  /** The style of the whole text, as when it is pasted from a document. */
  style?: keyof typeof MARKS | undefined;
  /** The words of someone else's message, which is forwarded with this one. */
  forwarded?: string | undefined;
  /** The cells of a table that is pasted under the text. */
  table?: string[][] | undefined;
}

const MARKS = { bold: "*", italic: "_", strike: "~", code: "`" };
const ADDRESS = /(https?:\/\/[^\s|]+|[\w.+-]+@[\w-]+(?:\.[\w-]+)+)/;

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** Slack sends an emoji by its name. The emulator knows only these, and only as a whole message. */
const EMOJI = new Map([
  ["👍", { type: "emoji", name: "+1", unicode: "1f44d" }],
  ["👍🏼", { type: "emoji", name: "+1", unicode: "1f44d-1f3fc", skin_tone: 3 }],
]);

/** Typed text in pieces, with its addresses made into links. */
function piecesOf(text: string): { type: string; text?: string; url?: string; name?: string }[] {
  const emoji = EMOJI.get(text);
  if (emoji) return [emoji];
  return text.split(ADDRESS).flatMap((piece, index) => {
    if (index % 2 === 0) return piece ? { type: "text", text: piece } : [];
    return /^https?:/.test(piece)
      ? { type: "link", url: piece }
      : { type: "link", url: `mailto:${piece}`, text: piece };
  });
}

/** Typed text as Slack sends it on in `text`. */
export function markUp(typed: string): string {
  return piecesOf(typed)
    .map(({ name, text = name ? `:${name}:` : "", url }) =>
      url ? `<${escaped(url)}${text && `|${text}`}>` : escaped(text),
    )
    .join("");
}

function richText(elements: object[]): object[] {
  return elements.length > 0 ? [{ type: "rich_text", elements: [{ type: "rich_text_section", elements }] }] : [];
}

/** A message as Slack's composer makes it. A table or a forwarded message is in neither `text` nor `blocks`. */
export function compose(typed: string, { mention, style, forwarded, table }: SlackSayOptions) {
  const named = typeof mention === "object" ? mention.id : mention && BOT.user;
  const mark = style ? MARKS[style] : "";
  const pieces = piecesOf(typed).map((piece) => ({ ...piece, style: style && { [style]: true } }));
  const rows = table?.map((row) => row.map((text) => ({ type: "raw_text", text })));
  const attachments = [
    rows && { fallback: "[no preview available]", blocks: [{ type: "table", rows }] },
    forwarded && {
      is_share: true,
      is_msg_unfurl: true,
      text: markUp(forwarded),
      message_blocks: [{ message: { blocks: richText(piecesOf(forwarded)) } }],
    },
  ].filter(Boolean);
  return {
    text: `${named ? `<@${named}> ` : ""}${mark}${markUp(typed)}${mark}`,
    blocks: richText(named ? [{ type: "user", user_id: named }, { type: "text", text: " " }, ...pieces] : pieces),
    attachments: attachments.length > 0 ? attachments : undefined,
  };
}
