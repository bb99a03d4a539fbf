/** Text in the form that searches compare. Going down and then up also makes ß match SS, and ς match σ. */
export function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().toUpperCase();
}
