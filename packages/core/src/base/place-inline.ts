import { escapeMarkdown } from "./escape.ts";
import type { OutputLine } from "./places.ts";
import { SLOT } from "./places.ts";

const LINE_BREAK = /\r\n?|\n/g;
/** An escape, a code span, a run of backticks that opens none, a link's target, an autolink, or a value. */
const PLACE =
  /\\[^\0]|(?<ticks>`+)(?!`)(?<code>.*?[^`])\k<ticks>(?!`)|(?<stray>`+)|\]\((?<target>[^\s()`\\]*\0[^\s()`\\]*)(?=[ )])|<(?<address>[^\s<>`\\]*\0[^\s<>`\\]*)>|\0/gs;

/** What a line must know of the paragraph or table that it is in. */
export interface Paragraph {
  isTable: boolean;
  /** A code span may run over from an earlier line, so no backtick can be trusted to open one. */
  hasStrayTicks: boolean;
}

/** A line outside any code block, with each value escaped for its place. */
export function placeInline({ text, values }: OutputLine, around: Paragraph): string {
  let next = 0;
  const take = () => values[next++] ?? "";
  const asProse = (part: string) => part.replaceAll(SLOT, () => escapeMarkdown(take()));

  return text.replace(PLACE, (whole: string, ...rest) => {
    const { code, stray, target, address }: Partial<Record<string, string>> = rest.at(-1);
    // In a table, a bar ends the cell even between backticks.
    if (stray || (code && around.isTable && /(?<!\\)\|/.test(code))) around.hasStrayTicks = true;
    if (!whole.includes(SLOT) || around.hasStrayTicks) return asProse(whole);
    if (code) return codeSpan(code.replace(/^ (.+) $/, "$1"), take, around.isTable);
    if (target) return `](${urlOf(target, take).replace(/[*_~[\]]|&(?=#?\w+;)/g, "\\$&")}`;
    if (!address) return asProse(whole);
    const first = next;
    const url = urlOf(address, take);
    if (/^(https?:\/\/|mailto:)/i.test(url)) return `<${url}>`;
    next = first;
    return `\\${asProse(whole)}`;
  });
}

/** Nothing can be escaped in code, so the backticks around it outnumber any within. */
function codeSpan(template: string, take: () => string, isTable: boolean): string {
  const own = isTable ? template.replaceAll("\\|", "|") : template;
  const code = own.replaceAll(SLOT, () => take().replace(LINE_BREAK, " "));
  // A table has no way to write these two in code.
  if (isTable && code.includes("\\|")) return escapeMarkdown(code);
  const ticks = "`".repeat(longestRun(code, "`") + 1);
  const pad = /^`|`$|^ .*[^ ].* $/s.test(code) ? " " : "";
  return ticks + pad + (isTable ? code.replaceAll("|", "\\|") : code) + pad + ticks;
}

export function longestRun(text: string, mark: string): number {
  let longest = 0;
  for (const [run] of text.matchAll(mark === "`" ? /`+/g : /~+/g)) longest = Math.max(longest, run.length);
  return longest;
}

/** A value may be the whole address. Within a path or a query, it stays there. What is encoded already is left so. */
function urlOf(template: string, take: () => string): string {
  const [first = "", ...parts] = template.split(SLOT);
  return parts.reduce((url, part) => {
    const delimiters = /[?#]/.test(url) ? "&=#" : /\/\/[^/]*\//.test(url) ? "?#" : "";
    const encoded = [...take().trim()].map((each) =>
      delimiters.includes(each) || /[\s\p{Cc}"<>\\`|()]/u.test(each) ? percent(each) : each,
    );
    return url + encoded.join("") + part;
  }, first);
}

function percent(character: string): string {
  return Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
}
