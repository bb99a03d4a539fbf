import { type Block, Unreadable } from "./block.ts";
import { readHtml } from "./html.ts";
import { readMarkdown } from "./markdown.ts";
import { passagesOf } from "./passages.ts";
import { readPdf } from "./pdf.ts";
import type { ReadOutcome, ReadRequest } from "./protocol.ts";
import { readText } from "./text.ts";
import { readWord } from "./word.ts";

const NAMED_PAGES = 10;

export async function readDocument(request: ReadRequest): Promise<ReadOutcome> {
  try {
    const { blocks, blank = [] } = await blocksOf(request);
    const passages = passagesOf(request.file, blocks);
    if (passages.length === 0) throw new Unreadable("has no text");
    if (blank.length === 0) return { passages };
    const pages = blank.slice(0, NAMED_PAGES).join(", ") + (blank.length > NAMED_PAGES ? " and more" : "");
    return { passages, fault: `has no text on page ${pages}, which may be scanned` };
  } catch (error) {
    if (error instanceof Unreadable) return { passages: [], fault: error.message };
    const [cause] = (error instanceof Error ? error.message : String(error)).split(/ : |\n/);
    return { passages: [], fault: `is damaged, or is no ${request.kind} file (${cause?.slice(0, 200)})` };
  }
}

async function blocksOf({ kind, bytes }: ReadRequest): Promise<{ blocks: Block[]; blank?: number[] }> {
  if (kind === "PDF") return readPdf(bytes);
  if (kind === "Word") return { blocks: await readWord(bytes) };
  const read = { Markdown: readMarkdown, HTML: readHtml, text: readText }[kind];
  return { blocks: read(decode(bytes).replace(/\r\n?/g, "\n")) };
}

/** UTF-8, or the UTF-16 that Notepad calls Unicode. */
function decode(bytes: Buffer): string {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {}
  throw new Unreadable("isn't UTF-8 text. Save it as UTF-8");
}
