import { Info } from "luxon";
import { stemmer } from "stemmer";
import stopword from "stopword";

/** The segmenter's cost grows with the square of its input, so a run with no space in it is cut into pieces. */
const RUN = /[\p{L}\p{M}\p{N}]{1,200}/gu;
const ASCII = /^[a-z\d]+$/;
const IDEOGRAPH = /\p{Script=Han}/gu;
const segmenter = new Intl.Segmenter("und", { granularity: "word" });

const REQUEST_WORDS = "please show tell give want need let know just will when why its ones one not no yes ok okay";
const TIME_WORDS = "today tomorrow yesterday last next ago day days week weeks month months year years";

/** They tell how a thing is asked for, or for when, but not which thing. */
const FILLERS: ReadonlySet<string> = new Set([
  ...stopword.eng,
  ...`${REQUEST_WORDS} ${TIME_WORDS}`.split(" "),
  ...Info.weekdays("long", { locale: "en-US" }).map((day) => day.toLowerCase()),
]);

/** What a text is searched by. One made of fillers alone ("who are you?") keeps them, to match its like. */
export function termsOf(text: string): string[] {
  const words = wordsOf(text);
  const telling = words.filter(namesSomething);
  return (telling.length > 0 ? telling : words).flatMap((word) => {
    // Chinese words are short and cut in many ways, and their characters carry meaning of their own.
    const characters = word.length > 1 ? (word.match(IDEOGRAPH) ?? []) : [];
    return [stemmer(word), ...characters];
  });
}

/** True of "last week", "42" and "what about those?", which more likely go on with a request than make one. */
export function namesNothing(text: string): boolean {
  return !wordsOf(text).some(namesSomething);
}

function namesSomething(word: string): boolean {
  return !FILLERS.has(word) && !/^(\d+|[a-z])$/.test(word);
}

function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|['’](s|t|d|m|ll|re|ve)\b/gi, "")
    .normalize("NFC")
    .toLowerCase();
  return (plain.match(RUN) ?? []).flatMap((run) =>
    ASCII.test(run) ? run : Array.from(segmenter.segment(run), ({ segment }) => segment),
  );
}
