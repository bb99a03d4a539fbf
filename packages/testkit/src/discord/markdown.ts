/** What a reader sees of a message's content. */
export interface Seen {
  text: string;
  rows: string[][];
}

const CODE_BLOCK = /(?<!\\)```(?:[\w+#.-]*\n)?([\s\S]+?)\n?```/;
const INLINE = new RegExp(
  [
    /\\(?<escaped>[^\w\s]|_)/,
    /(?<ticks>``?)(?<code>[\s\S]*?[^`])\k<ticks>(?!`)/,
    /\[(?<label>[^[\]]+)\]\(<?https?:\/\/[^\s)]+\)/,
    /<(?<address>https?:\/\/[^\s>]+)>/,
    /https?:\/\/[^\s<]+/,
    /(?<marks>\*\*|__|~~|\|\||[*_](?!\s))(?<inner>(?:\\[\s\S]|[^\\])+?)\k<marks>(?!\*)/,
    /(?<pill><(?:@[!&]?|#|t:|a?:\w+:)\d+(?::\w)?>|@everyone|@here|:[a-z_]+:)/,
    /(?<line>^(?:#{1,3}|-#|>{1,3}) )/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);
const CELL_BORDER = /(?:^| )│(?: |$)/;

/**
 * Reads Discord's Markdown. What Discord would draw as a mention, an emoji or a time comes out as `[pill]`.
 * It has no tables, so their rows are known by the `│` between cells.
 */
export function readContent(content: string): Seen {
  const pieces = content.split(CODE_BLOCK).map((piece, index) => (index % 2 ? readCode(piece) : readProse(piece)));
  const text = pieces.map((piece) => piece.text).join("");
  return { text: text.replaceAll("\u200b", ""), rows: pieces.flatMap(({ rows }) => rows) };
}

function readCode(code: string): Seen {
  const [header = "", rule = "", ...body] = code.split("\n");
  if (!/^[─┼]+$/.test(rule)) return { text: code, rows: [] };
  const rows = [header, ...body].map((line) => line.split(CELL_BORDER).map((cell) => cell.trim()));
  return { text: rows.map((cells) => cells.join(" ")).join("\n"), rows };
}

function readProse(prose: string): Seen {
  const rows = prose.split("\n\n").flatMap((block) => {
    const records = block.split("\n").map(readRecord);
    if (!records.every((fields) => fields.length > 0)) return [];
    return [records[0]?.map(([name]) => name) ?? [], ...records.map((fields) => fields.map(([, value]) => value))];
  });
  return { text: readInline(prose), rows };
}

/** The names and values of a line such as `- **Id:** 7 │ **State:** paid`. Empty for any other line. */
function readRecord(line: string): [name: string, value: string][] {
  if (!line.startsWith("- **") || !line.includes(" │ ")) return [];
  return line
    .slice(2)
    .split(" │ ")
    .map((field) => {
      const [, name = "", value = ""] = /^\*\*(.*?):\*\* ?(.*)$/.exec(field) ?? [];
      return [readInline(name), readInline(value)];
    });
}

function readInline(markup: string): string {
  return markup.replace(INLINE, (whole, ...rest) => {
    const { escaped, code, label, address, inner, pill, line }: Partial<Record<string, string>> = rest.at(-1);
    if (inner) return readInline(inner);
    if (line) return "";
    return pill ? "[pill]" : (escaped ?? code?.replace(/^ (.*`.*) $/, "$1") ?? label ?? address ?? whole);
  });
}
