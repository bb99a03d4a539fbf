import type { Trace } from "@skillway/core";

/** Text in the form that searches compare. Going down and then up also makes ß match SS, and ς match σ. */
export function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().toUpperCase();
}

/** What a search for a person looks through, on one line. */
export function foldPerson({ person }: Trace): string {
  return foldName([person?.name, person?.email].filter(Boolean).join(" "));
}

/** What a person's line must hold, in any order, since a directory may list "Ana Ruiz" as "Ruiz, Ana". */
export function nameWordsOf(search = ""): string[] {
  return foldName(search).match(/[^ ,]+/g) ?? [];
}

/** Few people type the accents of someone else's name. */
function foldName(name: string): string {
  return fold(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .replace(/[\s\0]+/g, " ")
    .trim();
}
