export interface Finding {
  rule:
    | "confusable"
    | "similar-names"
    | "vague-description"
    | "long-description"
    | "few-examples"
    | "undescribed-parameter"
    | "catch-all-input"
    | "invalid-default";
  /** The skill, and then any that it collides with. */
  skills: string[];
  /** What is wrong, and what to do. */
  message: string;
  /** For `confusable`: a text of the first skill, and the nearest of the second. */
  collisions?: [string, string][];
}

/** In lower case. Chinese is split into words too. */
export function wordsOf(text: string): string[] {
  const segments = new Intl.Segmenter("en", { granularity: "word" }).segment(text.toLowerCase().replaceAll("_", " "));
  return [...segments].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}
