/** A full stop after one of these, or after an initial, ends no sentence. */
const ABBREVIATION = /(?:^|[\s(])(?:\p{Lu}|Mrs?|Ms|Dr|Prof|St|No|vs|e\.g|i\.e|approx)\.\s*$/u;

let segmenter: Intl.Segmenter | undefined;

/** The sentences of a text, with the space after each, so that together they are the text. A line's end ends one. */
export function sentencesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter("und", { granularity: "sentence" });
  const sentences: string[] = [];
  for (const { segment } of segmenter.segment(text)) {
    const last = sentences.at(-1);
    if (last && !last.endsWith("\n") && ABBREVIATION.test(last)) sentences.splice(-1, 1, last + segment);
    else sentences.push(segment);
  }
  return sentences;
}
