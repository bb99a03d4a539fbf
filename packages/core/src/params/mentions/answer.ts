import { GRAMMAR } from "../../language/grammar.ts";
import type { Word } from "../../language/sentence.ts";
import { standsAlone } from "../../language/vocabulary.ts";
import { asTyped, overlaps } from "../../language/words.ts";
import type { Extraction } from "../../model/form.ts";
import { type Field, isAbout } from "../field.ts";
import type { MarkedMessage } from "../message.ts";
import { unquoted } from "./stated.ts";

const OPENERS: readonly Word["role"][] = ["subject", "auxiliary", "preposition", "aside"];
/** Before a figure it may mean "more than". */
const QUOTE_MARK = /^> (?=\p{L})/u;

/** The answer to a question for free text is that text, whatever the other readers have found in it. */
export function wholeAnswer(message: MarkedMessage): Extraction | undefined {
  const field = message.fields.find((each) => message.isAsked(each));
  if (field?.kind !== "text" || message.context.asked.length > 1) return undefined;
  if (!saysSomething(message) || opensWithLabel(message, field)) return undefined;
  const isOwnText =
    field.isSensitive || field.schema["x-message"] || isAbout(field, "prose") || isAbout(field, "heading");
  if (isOwnText ? amendsOthers(message, field) : givesOthers(message, field) || framesValue(message, field))
    return undefined;

  // The items of a list have been told apart, unless they are sentences.
  if (
    field.list &&
    !isOwnText &&
    message.spanOf(field) &&
    message.extraction().unexplained.length === 0 &&
    !message.words.some(({ role }) => role === "auxiliary")
  )
    return undefined;

  const text = message.text.trim();
  const last = message.words.findLast(({ role }) => role !== "aside");
  // A name is without the "please" or the full stop after it.
  const isTrimmed = !isOwnText && last && text.length === message.head.trim().length;
  const said = unquoted(isTrimmed ? message.text.slice(0, asTyped(message.text, last).end).trim() : text);
  const bare = isOwnText ? said : said.replace(QUOTE_MARK, "");
  const value = field.list ? [bare] : bare;
  return { values: { [field.name]: value }, problems: [], guessed: [field.name], unexplained: [], unused: [] };
}

/** Not "hmm" or "let me think". "One" and "it doesn't work" are answers. */
function saysSomething({ words }: MarkedMessage): boolean {
  const [only, ...others] = words;
  if (only && others.length === 0) return standsAlone(only.word);
  const isDenial = words.some(({ denial }) => denial) && words.some(({ role }) => role === "filler");
  return isDenial || words.some(({ role }) => role === "content");
}

/** The message opens by naming what it gives: "title: …", "because …", "call it …". Or it drops the value. */
function opensWithLabel(message: MarkedMessage, field: Field): boolean {
  if (message.spanOf(field) && message.current(field) === null) return true;
  return message.fields.some((each) => {
    const span = message.spanOf(each);
    if (!span) return false;
    const opening = message.text.slice(0, span.start);
    const called = each === field ? GRAMMAR.called.exec(opening) : null;
    const lead = message.wordsIn({ start: 0, end: called?.index ?? span.start });
    const isKeyed = /[=:：]\s*$/.test(opening) || (each === field && lead.some((word) => !message.isFree(word)));
    return (
      (called !== null || isKeyed) && lead.every(({ role, stem }) => role !== "content" || each.names.includes(stem))
    );
  });
}

/** "Actually make it urgent", when a title was asked for. */
function amendsOthers(message: MarkedMessage, field: Field): boolean {
  const { values, problems, unexplained } = message.extraction();
  const gives = Object.keys(values).length + problems.length > 0;
  const opensWithValue = message.words[0]?.role === "content" || message.words[0]?.role === "determiner";
  return gives && !message.spanOf(field) && unexplained.length === 0 && !opensWithValue;
}

/** "Buy milk, tomorrow" gives two values. In "need checkout restarted" the other one is part of the text. */
function givesOthers(message: MarkedMessage, field: Field): boolean {
  const others = message.fields.flatMap((each) => (each === field ? [] : (message.spanOf(each) ?? [])));
  if (others.length > 0 && !message.spanOf(field) && message.extraction().unexplained.length === 0) return true;
  return others.some((span) => {
    const [lead] = message.wordsBefore(span);
    return span.start > 0 && (!lead || lead.role === "preposition" || lead.role === "determiner");
  });
}

/** Whether the message is a sentence that holds the value, as "it's in Lisbon" does, and is not the value itself. */
function framesValue(message: MarkedMessage, field: Field): boolean {
  const { words, phrasing } = message;
  const [first] = words;
  if (!first || words.length === 1) return false;
  if (isAbout(field, "place") || isAbout(field, "code")) return true;

  const isKind = isAbout(field, "kind");
  const isName = isKind || isAbout(field, "name") || isAbout(field, "maker");
  const opensSentence = OPENERS.includes(first.role) || (isKind && first.role === "filler");
  const isSentence = words.some(({ clause, role }) => clause !== first.clause || role === "auxiliary");
  if (isName && (opensSentence || isSentence)) return true;

  // Otherwise nothing may be lost with the frame.
  const span = message.spanOf(field);
  if (!span) return false;
  const frame = words.filter((word) => !overlaps(word, span));
  const isEmpty = (word: Word) =>
    word.role !== "content" ||
    phrasing.seen.has(word.stem) ||
    field.names.includes(word.stem) ||
    (isName && word.isVerb);
  const namesField = frame.some(({ role, stem }) => role === "content" && (isKind || field.names.includes(stem)));
  const standsOut = opensSentence || namesField || message.wordsIn(span).some((word) => word.isName);
  return standsOut && frame.every((word) => isEmpty(word) && !word.denial && message.isFree(word));
}
