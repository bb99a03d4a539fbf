import { extname } from "node:path";

const KINDS = {
  ".md": "Markdown",
  ".markdown": "Markdown",
  ".txt": "text",
  ".html": "HTML",
  ".htm": "HTML",
  ".pdf": "PDF",
  ".docx": "Word",
} as const;

export type DocumentKind = (typeof KINDS)[keyof typeof KINDS];

export const EXTENSIONS = Object.keys(KINDS);

export function kindOf(file: string): DocumentKind | undefined {
  return Object.entries(KINDS).find(([extension]) => extension === extname(file).toLowerCase())?.[1];
}
