import Slugger from "github-slugger";
import MarkdownIt, { type Token } from "markdown-it";
import { type Block, oneLine } from "./block.ts";
import { readHtml } from "./html.ts";

const FRONT_MATTER = /^---\n\w+:.*?\n---(?=\n)/s;
/** What only looks like a tag, such as <name>, is text. */
const TAG = /^<(?:!--|\/?(?:br|a|b|i|u|em|strong|span|kbd|img)\b)/i;

/** Not the parser of replies, which takes ten times as long over a large file. */
const parser = new MarkdownIt({ html: true });

export function readMarkdown(markdown: string): Block[] {
  // Blanked and not cut, so that the lines keep their numbers.
  const body = markdown.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ""));
  const tokens = parser.parse(body, {});
  const slugger = new Slugger();
  let rows: string[][] = [];

  return tokens.flatMap(({ type, tag, map, content }, place): Block | Block[] => {
    const line = (map?.[0] ?? 0) + 1;
    const text = () => textOf(tokens[place + 1]?.children ?? []);
    switch (type) {
      case "heading_open":
        return { kind: "heading", level: Number(tag[1]), text: text(), anchor: slugger.slug(text()), line };
      case "paragraph_open": {
        const before = tokens[place - 1];
        if (before?.type !== "list_item_open") return { kind: "paragraph", text: text(), line };
        return { kind: "item", text: before.info ? `${before.info}. ${text()}` : text(), line };
      }
      case "fence":
      case "code_block":
        return { kind: "paragraph", text: content.trimEnd().replaceAll("\t", "  "), line };
      case "html_block":
        return readHtml(content).map((block) => ({ ...block, line }));
      case "table_open":
        rows = [];
        return { kind: "table", rows, line };
      case "tr_open":
        rows.push([]);
        return [];
      case "th_open":
      case "td_open":
        rows.at(-1)?.push(text());
        return [];
      default:
        return [];
    }
  });
}

/** What is struck out no longer holds, and is left out. */
function textOf(tokens: Token[]): string {
  let isStruck = false;
  const parts = tokens.map(({ type, content }) => {
    if (type === "s_open" || type === "s_close") isStruck = type === "s_open";
    if (isStruck || type === "image") return "";
    return type.endsWith("break") || (type === "html_inline" && TAG.test(content)) ? " " : content;
  });
  return oneLine(parts.join(""));
}
