import { GRAMMAR, spansOf } from "../../language/grammar.ts";
import { after, before, type Span, spanOf, stem, words } from "../../language/words.ts";
import { spaced } from "../../model/skill/label.ts";
import { type Field, isAbout } from "../field.ts";
import type { MarkedMessage } from "../message.ts";
import { repair } from "../repair.ts";
import { denies } from "./denials.ts";

export const QUOTED =
  /"[^"\n]{1,2000}"|“[^”\n]{1,2000}”|「[^」\n]{1,2000}」|`[^`\n]{1,2000}`|(?<!\S)['‘][^'’\n]{1,2000}['’](?!\w)/g;
const QUOTED_START = new RegExp(`^(?:${QUOTED.source.replace("(?<!\\S)", "")})`);
/** A message holds no more labels than this, however long it is. */
const MOST_KEYS = 50;

/** A text without the quotes that enclose it. */
export function unquoted(said: string): string {
  return QUOTED_START.exec(said)?.[0] === said ? said.slice(1, -1) : said;
}

interface Key extends Span {
  field: Field;
  link: "=" | ":" | "words";
}

/** `status=paid`, "reason: the address is wrong" and "change the title to Lunch and learn". */
export function readPairs(message: MarkedMessage): void {
  const found = message.fields.flatMap((field) => keysOf(message, field)).sort((a, b) => a.start - b.start);
  // The "id:" of "service id:" is no label of its own.
  const keys = found.filter((key, index) => key.start >= (found[index - 1]?.end ?? 0));
  for (const [index, key] of keys.entries()) {
    const { field, link } = key;
    if (!message.isFree(key)) continue;
    const quoted = QUOTED_START.exec(message.text.slice(key.end, key.end + 2002))?.[0];
    const said = quoted ?? valueIn(message.text.slice(key.end, keys[index + 1]?.start), key);
    // "My password is expired" gives no password.
    const isSecret =
      quoted !== undefined || (/^\S+$/.test(said) && (link !== "words" || /[\d\p{S}#@_]|.\p{Lu}/u.test(said)));
    if (said === "" || (field.isSensitive && !isSecret)) continue;
    const span = { start: key.end, end: key.end + said.length };
    const forbidden = link === "words" && prohibitionOf(message, { start: key.start, end: span.end });
    if (forbidden && !field.isSensitive) {
      message.leaveOut(forbidden);
      continue;
    }
    if (field.isNullable && GRAMMAR.nothing.test(said)) {
      message.clear(field, span);
      message.take({ start: key.start, end: span.end });
      continue;
    }
    const meaning = repair(field, unquoted(said), message.context);
    // Words after a colon that aren't the value as they stand, as in "seats: 4 please", are left to the other readers.
    const isVerbatim = field.kind === "text" || link === "=" || quoted !== undefined;
    if (!isVerbatim && !(field.kind === "choice" && "value" in meaning)) continue;
    message.give(field, meaning, span);
    message.take({ start: key.start, end: span.end });
  }
}

/** A pattern for each way to write a field's name. */
function namesOf({ name, key, label, schema }: Field): string {
  const names = new Set([spaced(name), label, spaced(key), schema.title ?? label]);
  const literal = (each: string) => each.replace(/[^\p{L}\p{N} ]/gu, ".").replaceAll(" ", "[ _-]?");
  return `(?<![\\w?&/-])(?:${[...names].map(literal).join("|")})`;
}

function keysOf(message: MarkedMessage, field: Field): Key[] {
  const { text } = message;
  const isOwnText =
    field.kind === "text" && (field.isSensitive || isAbout(field, "prose") || isAbout(field, "heading"));
  const matches = [...text.matchAll(new RegExp(`${namesOf(field)}( ?[=:：][ \\t]*)?`, "gi"))];
  return matches.slice(0, MOST_KEYS).flatMap((match): Key | [] => {
    const span = spanOf(match);
    if (match[1]) return { ...span, field, link: match[1].includes("=") ? "=" : ":" };
    const link = GRAMMAR.labelLink.exec(after(text, span));
    if (!link || span.start > message.head.length) return [];
    const isCleared = field.isNullable && GRAMMAR.nothing.test(after(text, span).slice(link[0].length));
    if (!isCleared && (field.kind !== "text" || isAbout(field, "place"))) return [];
    const isKey = link.groups?.amends ? GRAMMAR.amendment.test(before(text, span)) : isOwnText;
    return isKey ? { start: span.start, end: span.end + link[0].length, field, link: "words" } : [];
  });
}

/** Prose runs up to the next label, a line to its end, and anything else to the end of its clause. */
function valueIn(room: string, { field, link }: Key): string {
  if (link === "=" && field.kind !== "text") return (/^\S*/.exec(room)?.[0] ?? "").replace(/[,;]$/, "");
  if (field.isSensitive) return (room.split("\n")[0] ?? "").trimEnd();
  const isLine = field.list || (isAbout(field, "heading") && link === ":");
  const [said = ""] = isAbout(field, "prose") ? [room] : room.split(isLine ? "\n" : /[,;\n，；]/);
  return said.trimEnd().replace(/[,;]$/, "");
}

/** Where a change is forbidden, as in "don't clear the due date": from the denial to the end of the change. */
function prohibitionOf(message: MarkedMessage, change: Span): Span | undefined {
  for (const word of message.wordsBefore(change)) {
    if (word.denial && denies(message, word)) return { start: word.denial.start, end: change.end };
    // In "not urgent clear the date", the denial has its own object.
    if (word.role === "conjunction" || !message.isFree(word) || message.phrasing.labels.has(word.stem)) break;
  }
  return undefined;
}

/** "Clear the due date and the owner" gives null to the fields that take it. For others, the words are left out. */
export function readClearings(message: MarkedMessage): void {
  for (const verb of spansOf(GRAMMAR.clearing, message.rest())) {
    const isOwnVerb = message.phrasing.asking.has(message.wordsIn(verb)[0]?.stem ?? "");
    // A value that was given earlier is dropped instead.
    const isAtStake = (field: Field) => !isOwnVerb && !field.required && message.known(field) === undefined;
    const meant = message.fields.filter((field) => field.isNullable || (isAtStake(field) && field.kind !== "boolean"));
    const forbidden = prohibitionOf(message, verb);
    for (const { field, span } of namesAfter(message, verb, meant)) {
      if (forbidden) message.leaveOut({ start: forbidden.start, end: span.end });
      else if (field.isNullable) message.clear(field, span);
      else message.leaveOut(span);
      message.take(span);
    }
  }
}

/** The fields that are listed after a lead, each with its words. The first one's take in the lead. */
function namesAfter(message: MarkedMessage, lead: Span, fields: Field[]): { field: Field; span: Span }[] {
  const rest = message.rest().slice(lead.end);
  const named = fields.flatMap((field) => {
    const [said] = new RegExp(`^${namesOf(field)}(?![a-z\\d])`, "i").exec(rest) ?? [];
    return said ? { field, span: { start: lead.start, end: lead.end + said.length } } : [];
  });
  const [longest] = named.toSorted((a, b) => b.span.end - a.span.end);
  if (!longest || message.spanOf(longest.field)) return [];
  const { end } = longest.span;
  const [next, trail] = [message.wordAfter(longest.span), after(message.text, longest.span)];
  // "Remove the tag urgent" keeps the other tags, and "clear the keeper, due date on Friday" gives a date.
  const opensClause = message.said(lead).startsWith(",") && message.wordsIn(lead)[0]?.role !== "conjunction";
  const goesOn = opensClause ? next && next.role !== "conjunction" : next?.role === "content";
  if (goesOn || GRAMMAR.labelLink.test(trail) || /^ ?[=:：]/.test(trail)) return [];
  const [link] = GRAMMAR.andAlso.exec(trail) ?? [];
  const others = fields.filter((field) => field !== longest.field);
  return [longest, ...(link ? namesAfter(message, { start: end, end: end + link.length }, others) : [])];
}

/** "Any status" and "no title" drop a value, and so does "doesn't matter" as an answer. */
export function readDrops(message: MarkedMessage): void {
  const drop = (field: Field, span: Span) => {
    message.give(field, { value: null }, span);
    message.take(span);
  };
  const dropNamed = (lead: Span, isDroppable: (field: Field) => boolean) => {
    const noun = message.wordAfter(lead);
    if (!noun) return;
    // The head of a name comes last: "all orders" does not drop `order_status`.
    const named = message.fields.filter(({ key, names }) =>
      [stem(words(spaced(key)).at(-1) ?? ""), names.at(-1)].includes(noun.stem),
    );
    const span = { start: lead.start, end: noun.end };
    const forbidden = prohibitionOf(message, span);
    for (const field of named.filter(isDroppable)) forbidden ? message.leaveOut(forbidden) : drop(field, span);
  };
  for (const lead of spansOf(GRAMMAR.anyValue, message.rest())) dropNamed(lead, () => !message.account);
  for (const lead of spansOf(GRAMMAR.noValue, message.rest())) {
    // "No projector" is false, and "no guests" is 0.
    dropNamed(
      lead,
      (field) => message.known(field) !== undefined && field.kind !== "boolean" && field.kind !== "number",
    );
  }
  if (message.text.length > 40 || !GRAMMAR.indifferent.test(message.text)) return;
  for (const field of message.fields.filter((field) => message.isAsked(field) && !field.required)) {
    drop(field, { start: 0, end: message.text.length });
  }
}
