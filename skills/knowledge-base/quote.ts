import type { Passage } from "./passages.ts";
import { termsOf } from "./terms.ts";

const LONGEST_QUOTE = 600;
const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });

export function sourceOf({ id, file, heading, line }: Passage) {
  return { id, file, heading, line };
}

/** Each sentence, with how many of the query's words it has. A row or a block of code stays whole. */
export function sentencesOf({ text, isProse }: Passage, query: string) {
  const wanted = new Set(termsOf(query));
  const parts = isProse ? [...SENTENCES.segment(text)] : [{ segment: text, index: 0 }];
  return parts.map(({ segment, index }) => ({
    text: segment.trim(),
    index,
    matches: new Set(termsOf(segment).filter((term) => wanted.has(term))).size,
  }));
}

/** A long passage is quoted from the sentence that fits the query best. */
export function quote(passage: Passage, query: string): string {
  if (passage.text.length <= LONGEST_QUOTE) return passage.text;
  const start = sentencesOf(passage, query).sort((a, b) => b.matches - a.matches)[0]?.index ?? 0;
  return (start > 0 ? "… " : "") + shorten(passage.text.slice(start));
}

export function shorten(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join("")}…` : text;
}
