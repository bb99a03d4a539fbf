import { escapeMarkdown } from "./escape.ts";

/** A value in a template's output. Where text is asked of it, it is escaped as prose. */
export class Inserted {
  constructor(readonly text: string) {}

  toString(): string {
    return escapeMarkdown(this.text);
  }
}

/** What a template wrote itself, or a value that it put there. */
export type OutputPiece = string | Inserted;

/** Stands for a value while a line's markup is read. Templates' own text is cleared of it. */
export const SLOT = "\0";

/** One line of a template's output. */
export interface OutputLine {
  /** With a `SLOT` for each value. */
  text: string;
  values: string[];
}

/** The output as lines, trimmed at both ends. An empty value takes no slot, and digits may number a list. */
export function linesOf(pieces: readonly OutputPiece[]): OutputLine[] {
  const values: string[] = [];
  const marked = pieces.map((piece) => {
    if (typeof piece === "string") return piece.replaceAll(SLOT, "");
    if (/^\d*$/.test(piece.text)) return piece.text;
    values.push(piece.text);
    return SLOT;
  });
  let next = 0;
  return marked
    .join("")
    .trim()
    .split(/\r\n?|\n/)
    .map((text) => {
      const first = next;
      next += text.split(SLOT).length - 1;
      return { text, values: values.slice(first, next) };
    });
}
