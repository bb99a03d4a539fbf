import { LRUCache } from "lru-cache";
import { stemmer } from "stemmer";
import { matchesOf } from "../language/clauses.ts";
import { classOf, PADDING } from "../language/vocabulary.ts";

const RUN = /\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}]){1,40}/gu;
const HAN = /^\p{sc=Han}/u;
/** The share of a word's weight that one such as "get" or "show" has, and a lone Chinese character. */
const WEIGHTS = { light: 0.3, character: 0.5 };

/** The stemmer is most of the cost of indexing, and most words come again and again. */
const STEMS = new LRUCache<string, string>({ max: 50_000, memoMethod: (word) => stemOf(word) });

export interface SearchTerm {
  key: string;
  /** From 0 to 1, before its rarity counts. */
  weight: number;
  /** The word, if it has a capital in mid-sentence. No other word can stand for a name. */
  name?: string | undefined;
}

/** What a text is indexed under. Chinese can be cut into words in many ways, so it goes by characters and their pairs. */
export function keysOf(text: string): string[] {
  const keys: string[] = [];
  for (const run of plain(text).match(RUN) ?? []) {
    if (HAN.test(run)) keys.push(...run, ...pairsOf(run));
    else keys.push(STEMS.memo(run));
  }
  return keys.filter(Boolean);
}

/** The words of a question that say what it is about. */
export function searchTermsOf(question: string): SearchTerm[] {
  const text = plain(question);
  const hasCase = /\p{Ll}/u.test(text);
  const terms = [...text.matchAll(RUN)].flatMap(({ 0: run, index }): SearchTerm[] => {
    if (HAN.test(run)) return chineseTerms(run);
    const word = run.toLowerCase();
    const isLight = classOf(word) === "filler" || PADDING.has(word);
    const isName = hasCase && /^\p{Lu}/u.test(run) && /[\p{L}\p{N},] $/u.test(text.slice(0, index));
    const weight = isLight && !isName ? WEIGHTS.light : 1;
    return [{ key: STEMS.memo(hasCase ? run : word), weight, name: isName ? run : undefined }];
  });
  return [...new Map(terms.filter(({ key }) => key).map((term) => [term.key, term])).values()];
}

function chineseTerms(run: string): SearchTerm[] {
  const asked = matchesOf("question", run).reduce((rest, [word]) => rest.replace(word, " "), run);
  const words = Array.from(new Intl.Segmenter("zh", { granularity: "word" }).segment(asked), ({ segment }) => segment);
  const telling = words.filter((word) => HAN.test(word) && classOf(word) === "content");
  const term = (key: string, weight: number) => ({ key, weight });
  return telling.flatMap((word) => {
    const [characters, pairs] = [[...word], pairsOf(word)];
    return [
      ...characters.map((each) => term(each, WEIGHTS.character / characters.length)),
      ...pairs.map((each) => term(each, 1 / Math.sqrt(pairs.length))),
    ];
  });
}

/** Empty for a word that only holds a sentence together. "IT" and "US" are no such words. */
function stemOf(word: string): string {
  const lower = word.toLowerCase();
  if (["content", "filler"].includes(classOf(lower))) return stemmer(lower);
  return /^\p{Lu}{2,}$/u.test(word) ? word : "";
}

function pairsOf(run: string): string[] {
  const characters = [...run];
  return characters.slice(1).map((character, place) => characters[place] + character);
}

function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|n['’]t\b|['’](?:s|d|m|ll|re|ve)\b|(?<=\d),(?=\d{3})/gi, "")
    .normalize("NFC");
}
