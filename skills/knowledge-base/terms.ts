import { stemmer } from "stemmer";
import { eng, zho } from "stopword";

/** Words that frame a question, and say nothing of its subject. */
const FRAMING =
  "does why when will need know tell explain please mean happen search find look say says doc docs documentation manual handbook knowledge base summarise summarize summary i me my we 文档 知识 库 手册 搜索 查 总结 怎么 如何 什么";
const IGNORED = new Set([...eng, ...zho, ...FRAMING.split(" ")]);
const WORDS = new Intl.Segmenter("en", { granularity: "word" });

/** The stems of the words that matter. `WAREHOUSE_CHANNEL` and `skill.yaml` are two words each. */
export function termsOf(text: string): string[] {
  const pieces =
    text
      .toLowerCase()
      .replace(/['’]\p{L}{1,2}\b/gu, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return pieces
    .flatMap((piece) => (/\p{sc=Han}/u.test(piece) ? [...WORDS.segment(piece)].map(({ segment }) => segment) : piece))
    .filter((word) => !IGNORED.has(word))
    .map(stemmer);
}

/** Neighbouring words as one, each with its own terms, so that "roll back" finds "rollback". */
export function compoundsOf(query: string): Map<string, string[]> {
  const pairs = query.toLowerCase().matchAll(/\b(?=([a-z]{2,})[ -]([a-z]{2,}))/g);
  return new Map([...pairs].map(([, first, second]) => [`${first}${second}`, termsOf(`${first} ${second}`)]));
}
