import { plainText } from "@skillway/core";
import type { Link, PhrasingContent } from "mdast";

/** A zero-width space. It parts characters that would be markup together, where a backslash would show. */
export const GAP = "\u200b";

/** Discord makes a link of an address, and would take a backslash for part of it. */
const ADDRESS = /(https?:\/\/[^\s<>*~|`\\]*[^\s<>*~|`\\.,:;!?"')\]])/;
const MARKUP = /[\\*_~`|[\]<]|@(?=everyone|here)|:(?=[\w+-]+:|\/\/)/g;
const LINE_MARKUP = /^([ \t]*(?:\d+(?=\.(?:\s|$)))?)(?=[#>+.-])/gm;
const MARKS = { strong: "**", emphasis: "*", delete: "~~" };

/** Phrasing in Discord's dialect of Markdown, in which text stays text (G7). */
export function writeInlines(nodes: readonly PhrasingContent[]): string {
  const pieces = nodes.map(writeInline);
  const touches = (piece: string, before = "") => /^[*~`]/.test(piece) && before.at(-1) === piece[0];
  return pieces.map((piece, index) => (touches(piece, pieces[index - 1]) ? GAP + piece : piece)).join("");
}

export function escapeText(text: string): string {
  return text
    .split(ADDRESS)
    .map((piece, index) => (index % 2 ? `<${piece}>` : piece.replace(MARKUP, "\\$&")))
    .join("")
    .replace(LINE_MARKUP, "$1\\");
}

/** Discord reads no mark that has a space on its inner side. */
export function mark(marks: string, inner: string): string {
  const text = inner.trim();
  return text === "" ? inner : inner.replace(text, () => marks + text + marks);
}

/** Nothing escapes a backtick within code. */
export function partBackticks(code: string): string {
  return code.replace(/`(?=`)/g, `\`${GAP}`);
}

function writeInline(node: PhrasingContent): string {
  switch (node.type) {
    case "strong":
    case "emphasis":
    case "delete":
      return mark(MARKS[node.type], writeInlines(node.children));
    case "inlineCode":
      return node.value.includes("`") ? `\`\` ${partBackticks(node.value)} \`\`` : `\`${node.value}\``;
    case "link":
      return writeLink(node);
    case "break":
      return "\n";
    default:
      return escapeText(plainText(node));
  }
}

/** Escapes are off within a link's label, and Discord hides no link behind an emoji or what looks like an address. */
function writeLink(link: Link): string {
  const label = plainText(link);
  const isEmail = /^mailto:/i.test(link.url);
  const url = link.url.replace(/[\s<>()*~|`\\]/g, percentEncode);
  const target = isEmail ? escapeText(link.url.slice("mailto:".length)) : `<${url}>`;
  if (label.trim() === "" || link.url === label || link.url === `mailto:${label}`) return target;
  const canHide = !isEmail && escapeText(label) === label && !/\w\.\w|\n|\p{Extended_Pictographic}/u.test(label);
  return canHide ? `[${label}](${target})` : `${writeInlines(link.children)} (${target})`;
}

function percentEncode(character: string): string {
  return Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
}
