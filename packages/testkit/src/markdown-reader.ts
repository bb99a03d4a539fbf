import { parseMarkdown, plainText } from "@skillway/core";
import type { BotMessage } from "./emulator.ts";

/** What a reader sees of a message, for the emulator of a platform that takes Markdown as it is. */
export function readMarkdown(markdown: string): Pick<BotMessage, "text" | "rows"> {
  const blocks = parseMarkdown(markdown).children.map((node) => {
    if (node.type !== "table") return { lines: [plainText(node)], rows: [] };
    const rows = node.children.map(({ children }) => children.map((cell) => plainText(cell)));
    return { lines: rows.map((cells) => cells.join(" | ")), rows };
  });
  return { text: blocks.flatMap(({ lines }) => lines).join("\n"), rows: blocks.flatMap(({ rows }) => rows) };
}
