import { type Block, isLikeHeading, LOWEST_LEVEL, oneLine } from "./block.ts";

const UNDERLINE = /\n\s*[=-]{3,}\s*$/;
const ITEM_START = /\n(?=\s*(?:[-*•]|\d+[.)])\s)/;

/** Blank lines part the paragraphs. A short line that stands alone is a heading, and the first one is the title. */
export function readText(text: string): Block[] {
  let next = 1;
  return text.split(/(?<=\n[^\S\n]*\n)/).flatMap((part): Block[] => {
    const line = next + (/^\s*/.exec(part)?.[0].split("\n").length ?? 1) - 1;
    next += part.split("\n").length - 1;
    const paragraph = part.trim().replace(UNDERLINE, "");
    if (isLikeHeading(paragraph)) {
      return [{ kind: "heading", level: line === 1 ? 1 : LOWEST_LEVEL, text: oneLine(paragraph), line }];
    }
    return paragraph
      .split(ITEM_START)
      .map((each, place) => ({ kind: place === 0 ? "paragraph" : "item", text: oneLine(each), line }));
  });
}
