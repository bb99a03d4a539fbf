/** What every kind of document is read into. */
export type Block = (
  | { kind: "heading"; level: number; text: string; anchor?: string | undefined }
  | { kind: "paragraph" | "item"; text: string }
  | { kind: "table"; rows: string[][] }
) & { page?: number | undefined; line?: number | undefined };

/** Below every heading that a format marks as one. */
export const LOWEST_LEVEL = 7;

/** A fault of the document's own. Its message follows the file's name. */
export class Unreadable extends Error {}

/** Control characters are what a PDF gives for a glyph that it has no text for. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** Whether a line that stands alone, and that no style marks, reads as a heading. */
export function isLikeHeading(text: string): boolean {
  return text.length <= 70 && /\p{L}/u.test(text) && !/[\n:：]|[.,;。，；!！]$/.test(text);
}
