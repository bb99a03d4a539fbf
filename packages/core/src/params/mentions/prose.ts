import { GRAMMAR, spansOf } from "../../language/grammar.ts";
import type { Word } from "../../language/sentence.ts";
import { PADDING, TOPICS } from "../../language/vocabulary.ts";
import { overlaps, type Span, spanOf } from "../../language/words.ts";
import { type Field, isAbout, isTitle } from "../field.ts";
import type { MarkedMessage } from "../message.ts";
import { unquoted } from "./stated.ts";

/** The longest first sentence of an account that also serves as its title. */
const LONGEST_HEADING = 80;

/** A reason or a note runs to the end of the message, and the dates and numbers in it are only part of it. */
export function readProse(message: MarkedMessage): void {
  for (const field of message
    .open("text")
    .filter((each) => isAbout(each, "prose") && !each.list && !each.isSensitive)) {
    const text = message.rest();
    const cue = (isAbout(field, "reason") ? GRAMMAR.because.exec(text) : null) ?? GRAMMAR.saying.exec(text);
    const span = cue && { start: spanOf(cue).end, end: message.text.length };
    if (span && message.isFree(span) && message.wordsIn(span).some(({ role }) => role === "content")) {
      message.give(field, { value: unquoted(message.said(span).trim()) }, span);
      message.take({ start: cue.index, end: span.end });
    } else if (field.required && !message.account && !message.isAsked(field) && message.known(field) === undefined) {
      readAccount(message, field);
    }
  }
  // "Add a task: renew passport"
  const required = message.open("text").filter((field) => field.required);
  const titles = message.open("text").filter((field) => isTitle(field) && field.names.length === 1);
  const [needed, ...others] = message.fields.some((field) => field.required && field.kind !== "object")
    ? required
    : titles;
  const isFree = needed && !needed.list && !needed.isSensitive && !isAbout(needed, "place") && !isAbout(needed, "code");
  const isAnnounced = /^\W+$/.test(GRAMMAR.about.exec(message.rest())?.[0] ?? "");
  if (isFree && isAnnounced && others.length === 0 && !message.account && !message.isSequel)
    readAccount(message, needed);
}

/** "Open a ticket: the lift is stuck". And "my laptop won't start" asks for none in so many words: it is all account. */
function readAccount(message: MarkedMessage, field: Field): void {
  const cue = GRAMMAR.about.exec(message.rest());
  const isRequest =
    cue && message.wordsIn({ start: 0, end: cue.index }).some(({ stem }) => message.phrasing.seen.has(stem));
  const span = isRequest ? { start: spanOf(cue).end, end: message.text.length } : statementIn(message, field);
  if (!span || !message.isFree(span) || message.wordsIn(span).every(({ role }) => role !== "content")) return;
  const value = unquoted(message.said(span).trim());
  message.give(field, { value }, span);
  message.account = span;
  if (!isRequest) message.markGuessed(field);

  const heading = message
    .open("text")
    .find((each) => each.required && isAbout(each, "heading") && message.known(each) === undefined);
  const [sentence = ""] = value.split(/[.!?]\s|[\n。！？]/, 1);
  if (!heading || sentence.length > LONGEST_HEADING) return;
  message.give(heading, { value: sentence }, span);
  message.markGuessed(heading);
}

/** The clauses between those that only ask for the skill. */
function statementIn(message: MarkedMessage, field: Field): Span | undefined {
  if (message.isSequel || !isAbout(field, "account")) return undefined;
  const { asking } = message.phrasing;
  const greetings = spansOf(GRAMMAR.smallTalk, message.head).filter(({ start }) => start === 0);
  const isTelling = (word: Word) =>
    word.role === "content" &&
    ![asking, PADDING, TOPICS.account].some((set) => set.has(word.stem)) &&
    !greetings.some((span) => overlaps(span, word));
  const telling = [...new Set(message.words.map(({ clause }) => clause))].filter((clause) => {
    const said = message.words.filter((word) => word.clause === clause);
    const asks = clause?.form !== "statement" && said.some(({ role, stem }) => role === "content" && asking.has(stem));
    return !asks && said.some(isTelling);
  });
  const [first, last] = [telling[0], telling.at(-1)];
  if (!first || !last) return undefined;
  const isFollowed = message.words.some(
    ({ start, role, stem }) => start >= last.end && role === "content" && asking.has(stem),
  );
  const span = { start: first.start, end: isFollowed ? last.end : message.text.length };
  const said = message.wordsIn(span).filter((word) => isTelling(word) || word.denial);
  return said.length >= 2 ? span : undefined;
}

/** Gives the message as it stands to each `x-message` parameter, unless it only asks for the skill: "search the docs". */
export function readWhole(message: MarkedMessage): void {
  if (message.account) message.take(message.account);
  const fields = message.open("text").filter(({ schema, list }) => schema["x-message"] && !list);
  if (!message.freeWords().some(({ role, stem }) => role === "content" && !message.phrasing.asking.has(stem))) return;
  const whole = { start: 0, end: message.text.length };
  for (const field of fields) {
    message.give(field, { value: message.text.trim() }, whole);
    // Any message would fit, so this is no sign that it was meant for the skill.
    message.markGuessed(field);
    message.account = whole;
  }
}
