import { type Field, isAbout } from "../field.ts";
import { spaced } from "../label.ts";
import type { Message } from "../message.ts";
import { repair } from "../repair.ts";
import { isFiller } from "../vocabulary.ts";
import { type Span, spanOf, stem, words } from "../words.ts";

export const QUOTED =
  /"([^"\n]{1,2000})"|“([^”\n]{1,2000})”|「([^」\n]{1,2000})」|(?<!\S)['‘]([^'’\n]{1,2000})['’](?!\w)/g;
const QUOTED_START = new RegExp(`^(?:${QUOTED.source.replace("(?<!\\S)", "")})`);

function namesOf({ name, schema }: Field): string {
  const literal = (text: string) => text.replace(/[^\p{L}\p{N} ]/gu, ".").replaceAll(" ", "[ _-]?");
  return [spaced(name), schema.title].flatMap((text) => (text ? literal(text) : [])).join("|");
}

/** `status=paid` and "reason: the address is wrong". */
export function readPairs(message: Message): void {
  if (!/[=:：]/.test(message.text)) return;
  const keys = message.fields
    .flatMap((field) => {
      const key = new RegExp(`(?<![\\w?&/-])(?:${namesOf(field)}) ?[=:：] *`, "gi");
      return [...message.text.matchAll(key)].map((match) => ({
        field,
        ...spanOf(match),
        isTight: match[0].includes("="),
      }));
    })
    .sort((a, b) => a.start - b.start);

  for (const [index, key] of keys.entries()) {
    const { field } = key;
    if (!message.isFree(key)) continue;
    const quoted = QUOTED_START.exec(message.text.slice(key.end, key.end + 2002));
    const room = message.text.slice(key.end, keys[index + 1]?.start);
    const said = quoted?.[0] ?? unquoted(room, field, key.isTight);
    const span = { start: key.start, end: key.end + said.length };
    const value = quoted ? said.slice(1, -1) : said;
    const reading = repair(field, value, message.context);
    // Prose after a colon that isn't the value as it stands, as in "seats: 4 please", is left to the other readers.
    const isVerbatim = field.kind === "text" || key.isTight || quoted !== null;
    if (value === "" || !isVerbatim) continue;
    message.give(field, reading, { start: key.end, end: span.end });
    message.take(span);
  }
}

function unquoted(room: string, field: Field, isTight: boolean): string {
  if (isTight && field.kind !== "text") return (/^\S*/.exec(room)?.[0] ?? "").replace(/[,;]$/, "");
  const [said = ""] = room.split(isAbout(field, "prose") || field.list ? "\n" : /[,;\n，；]/);
  return said.trimEnd().replace(/[,;]$/, "");
}

const ANY =
  /\b(?:any|all|every|whatever|whichever|regardless of(?: the)?) (\p{L}+)|(?:任何|所有|任意|不限)(\p{sc=Han}{2})/giu;
const INDIFFERENT =
  /^\W*(?:any|all|either|whatever|(?:it )?doesn['’]?t matter|(?:i )?don['’]?t (?:care|mind)|no preference|都行|随便)\W*$/i;

/** "Any status" drops a value, and so does "doesn't matter" as an answer. */
export function readDrops(message: Message): void {
  const drop = (field: Field, span: Span) => {
    message.give(field, { value: null }, span);
    message.take(span);
  };
  for (const match of message.rest().matchAll(ANY)) {
    const noun = stem((match[1] ?? match[2] ?? "").toLowerCase());
    // The head of a name comes last: "all orders" does not drop `order_status`.
    const named = message.fields.filter(
      (field) => words(spaced(field.name)).map(stem).at(-1) === noun || field.names.at(-1) === noun,
    );
    for (const field of named) drop(field, spanOf(match));
  }
  if (message.text.length > 40 || !INDIFFERENT.test(message.text)) return;
  for (const field of message.fields.filter((field) => message.isAsked(field) && !field.required)) {
    drop(field, { start: 0, end: message.text.length });
  }
}

const BECAUSE =
  /\b(?:because(?: of)?|due to|(?:the )?reason (?:is|being)|(?:since|as)(?= (?:the|it|they|we|he|she)\b(?! \d)))\s+|因为|原因是/i;
const SAYING = /\b(?:saying(?: that)?|that says|to say(?: that)?|with the (?:note|message|comment))\s+|备注|内容是/i;

/** A reason or a note runs to the end of the message, and the dates and numbers in it are only part of it. */
export function readProse(message: Message): void {
  const prose = message.open("text").filter((field) => isAbout(field, "prose") && !field.list);
  const text = message.rest();
  for (const field of prose) {
    const cue =
      (field.names.some((name) => ["reason", "note", "comment"].includes(name)) ? BECAUSE.exec(text) : null) ??
      SAYING.exec(text);
    const isAnswer = message.isAsked(field) && message.context.asked.length === 1 && text === message.text;
    const leads = cue && (!isAnswer || words(text.slice(0, cue.index)).every(isFiller));
    if (!leads && !isAnswer) continue;

    const span = { start: leads ? spanOf(cue).end : 0, end: text.length };
    const said = message.said(span).trim();
    if (!message.isFree(span) || words(said).every(isFiller)) continue;
    const isQuoted = QUOTED_START.exec(said)?.[0] === said;
    message.give(field, { value: isQuoted ? said.slice(1, -1) : said }, span);
    message.take({ start: leads ? cue.index : 0, end: span.end });
    if (!leads && !isQuoted) message.markGuessed(field);
  }
}
