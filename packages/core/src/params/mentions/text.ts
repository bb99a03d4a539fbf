import { GRAMMAR } from "../../language/grammar.ts";
import { before, type Span, spanOf } from "../../language/words.ts";
import { type Field, isTitle } from "../field.ts";
import type { Meaning } from "../meaning.ts";
import type { MarkedMessage } from "../message.ts";
import { assign } from "./assign.ts";
import { type Chunk, chunksOf } from "./chunks.ts";
import type { Ground } from "./evidence.ts";
import { groundFor } from "./evidence.ts";
import type { Mention, Offer } from "./mention.ts";
import { QUOTED } from "./stated.ts";

const WEIGHTS: Record<Ground, number> = { label: 3, cue: 6, lead: 2, answer: 0, shape: 0, object: 0 };

/** What stands in quotes is text, whatever it says. */
export function readQuoted(message: MarkedMessage): void {
  const fields = message.open("text");
  const mentions = [...message.rest().matchAll(QUOTED)].map((match) => {
    const value = match[0].slice(1, -1);
    const isChoice = message
      .open("choice")
      .some(({ choices }) => choices.some(({ label }) => label.toLowerCase() === value.toLowerCase()));
    return {
      ...spanOf(match),
      offers: isChoice
        ? []
        : fields.map((field) => ({ field, read: () => ({ value }), bonus: titleBonus(message, spanOf(match), field) })),
    };
  });
  assign(message, mentions);
}

/** What a thing is "called" is its name or title. Among optional fields, so is a quotation that nothing leads to. */
function titleBonus(message: MarkedMessage, span: Span, field: Field): number {
  if (!isTitle(field)) return 0;
  const exactness = field.names.length === 1 ? 0.5 : 0.25;
  return GRAMMAR.called.test(before(message.text, span)) ? 1 + exactness : exactness;
}

/** Names and other free text, from the words that no other reader has taken. */
export function readText(message: MarkedMessage): void {
  const fields = message.open("text", "choice", "shaped");
  if (fields.length === 0) return;
  const chunks = chunksOf(message);
  const mentions: Mention[] = [];
  for (const chunk of chunks) {
    const offers = fields.flatMap(
      (field) => nextItem(message, mentions.at(-1), chunk, field) ?? offerFor(message, chunks, chunk, field) ?? [],
    );
    mentions.push({ ...chunk, offers });
  }
  assign(message, mentions);
}

/** In "tags network, vpn", what announces the first item announces the next. */
function nextItem(
  message: MarkedMessage,
  previous: Mention | undefined,
  chunk: Chunk,
  field: Field,
): Offer | undefined {
  const offer = field.list && field.kind === "text" && previous?.offers.find((each) => each.field === field);
  const link = message.text.slice(previous?.end, chunk.start);
  const follows = /^, ?$/.test(link) || GRAMMAR.listed.test(link);
  return offer && follows ? { ...offer, read: () => ({ value: message.said(chunk) }) } : undefined;
}

function offerFor(message: MarkedMessage, chunks: readonly Chunk[], chunk: Chunk, field: Field): Offer | undefined {
  const said = message.said(chunk);
  const read = (): Meaning =>
    field.kind === "choice" ? { kind: "not-a-choice", choices: field.choices } : { value: said };
  if (field.kind === "shaped") {
    // An answer that looks like a mistyped code is passed on, so that the review says what is wrong with it.
    return message.isAsked(field) && /[\d@]/.test(said) ? { field, read, isGuess: true } : undefined;
  }
  if (field.kind === "choice" && !field.live) {
    return message.isAsked(field) && chunks.length === 1 ? { field, read, bonus: -1 } : undefined;
  }
  const ground = groundFor(message, chunk, field, chunks.length === 1);
  if (!ground) return undefined;
  const isFamiliar = message.wordsIn(chunk).every(({ stem }) => message.phrasing.seen.has(stem));
  const bonus = WEIGHTS[ground] + (chunk.isName ? 3 : 0) - Number(isFamiliar) - Number(field.kind === "choice");
  return {
    field,
    read,
    bonus: bonus + (ground === "label" ? titleBonus(message, chunk, field) : 0),
    isGuess: ground === "answer" && field.kind === "text",
  };
}
