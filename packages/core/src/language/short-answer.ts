import { LANGUAGES } from "./languages.ts";
import type { ShortAnswer, ShortAnswers } from "./short-answers.ts";

/** The plain yes and no of major languages that have no rules here, so that neither is ever taken for a request. */
const ELSEWHERE: Partial<ShortAnswers> = {
  yes: "ja|jawohl|oui|ouais|d'accord|s[iíì]|sim|vale|claro|tak|да|так|evet|はい|ええ|お願いします|네|예|응|نعم|أجل|כן|हाँ|हां|जी हाँ|जी|হ্যাঁ|iya|vâng|có|ใช่|ναι|kyllä|ano|igen",
  no: "nein|non|não|nao|nee|nej|nei|nie|нет|ні|hayır|いいえ|아니요|아니오|아니|لا|לא|नहीं|না|tidak|không|ไม่|ไม่ใช่|όχι|ei|ne|nem",
  courtesy:
    "bitte|danke|merci|s'il (?:te|vous) pla[iî]t|por favor|gracias|obrigad[oa]|per favore|grazie|graag|пожалуйста|спасибо|lütfen",
};

const LONGEST = 80;

const anyOf = (...ideas: (keyof ShortAnswers)[]) =>
  [...LANGUAGES.map(({ shortAnswers }) => shortAnswers), ELSEWHERE]
    .flatMap((answers) => ideas.flatMap((idea) => answers[idea] ?? []))
    .join("|");

/** One or more of `core`, with any of `around` before and after. */
const only = (core: string, around: string) =>
  new RegExp(`^(?:(?:${around}) )*(?:${core})(?: (?:${core}|${around}))*$`, "u");

const PATTERNS: [ShortAnswer, RegExp][] = [
  ["cancel", only(anyOf("cancel"), anyOf("no", "courtesy", "interjection"))],
  ["thanks", only(anyOf("thanks"), anyOf("interjection", "noted"))],
  ["noted", only(anyOf("noted"), anyOf("interjection"))],
  ["ok", only(anyOf("ok"), anyOf("courtesy"))],
  ["yes", only(anyOf("yes", "ok"), anyOf("courtesy", "noted"))],
  ["no", only(anyOf("no"), anyOf("courtesy"))],
  ["help", only(anyOf("help"), anyOf("courtesy"))],
];
const OBJECT = new RegExp(`^(?:${anyOf("object")})$`, "u");
const INCIDENTAL = new RegExp(`^(?:${anyOf("object", "pointer", "courtesy")})$`, "u");
const ASKS_FOR_STATUS = only(anyOf("status"), anyOf("courtesy", "interjection", "help"));
const opening = (words: string) =>
  new RegExp(`^(?:(?:${anyOf("interjection", "courtesy")}) )*(?:${words})(?: |$|(?<=\\p{sc=Han}{2}))`, "u");
const OPENS_WITH_YES = opening(anyOf("yes", "ok"));
const OPENS_WITH_NO = opening(anyOf("no", "cancel"));
const ASKS_FOR_MORE = only(anyOf("more"), anyOf("courtesy", "interjection"));
const ASKS_FOR_FILE = only(anyOf("file"), anyOf("courtesy", "interjection"));
const FILE_IN_REQUEST = new RegExp(anyOf("fileInRequest"), "giu");
const LONGEST_REQUEST = 500;
const ASKS_FOR_PERSON = only(anyOf("askForPerson"), anyOf("courtesy"));

/**
 * What a message says when it says nothing else. "No, Tuesday" is a correction, and so is none of these.
 * Words that only name the pending request add nothing: "yes, book it", "cancel the booking".
 */
export function shortAnswer(text: string, namesRequest = (_word: string) => false): ShortAnswer | undefined {
  if (text.length > LONGEST) return undefined;
  const plain = plainOf(text);
  if (plain === "") return "help";
  const said = plain.split(" ");
  const bare = said.some(namesRequest) ? said.filter((word) => !namesRequest(word) && !OBJECT.test(word)) : said;
  return kindOf(plain) ?? kindOf(bare.join(" "));
}

/** What is asked about may be named, or be "it". */
export function asksForStatus(text: string, namesJob: (word: string) => boolean): boolean {
  if (text.length > LONGEST) return false;
  const said = plainOf(text)
    .split(" ")
    .filter((word) => !OBJECT.test(word));
  return [said, said.filter((word) => !namesJob(word))].some((each) => ASKS_FOR_STATUS.test(each.join(" ")));
}

/** "Yes, and make it quick" is no plain yes, but it is no new request either. */
export function opensWithYes(text: string): boolean {
  return OPENS_WITH_YES.test(plainOf(text.slice(0, LONGEST)));
}

export function opensWithNo(text: string): boolean {
  return OPENS_WITH_NO.test(plainOf(text.slice(0, LONGEST)));
}

/** The words of a short order, without "please", "it" and "this". None for a question, a command or a long message. */
export function bareRequest(text: string): string[] {
  if (text.length > LONGEST || /^\s*[!！]|[?？]/.test(text)) return [];
  // The "A" of "Option A" is no article.
  return plainOf(text)
    .split(" ")
    .filter((word) => word.length === 1 || (word !== "" && !INCIDENTAL.test(word)));
}

export function asksForMore(text: string): boolean {
  return text.length <= LONGEST && ASKS_FOR_MORE.test(plainOf(text));
}

export function asksForFile(text: string): boolean {
  return text.length <= LONGEST && ASKS_FOR_FILE.test(plainOf(text));
}

/** "Last month's orders as a CSV": the request, and the words that ask for a file. */
export function splitOffFile(text: string): { request: string; wish: string } | undefined {
  const wish = text.length <= LONGEST_REQUEST && text.match(FILE_IN_REQUEST)?.join(" ");
  const request = wish && text.replace(FILE_IN_REQUEST, "").trim();
  return wish && request ? { request, wish } : undefined;
}

export function asksForPerson(text: string): boolean {
  return text.length <= LONGEST && ASKS_FOR_PERSON.test(plainOf(text));
}

function kindOf(plain: string): ShortAnswer | undefined {
  // Patterns that repeat try every way to read a run of the same word, so a run counts as one.
  const once = plain.replace(/(^| )(\S+)(?: \2)+(?= |$)/g, "$1$2");
  return PATTERNS.find(([, pattern]) => pattern.test(once))?.[0];
}

function plainOf(text: string): string {
  return text
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[\s,.!?¡，。、！？\p{Emoji_Modifier}]+/gu, " ")
    .trim();
}
