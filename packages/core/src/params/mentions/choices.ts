import { GRAMMAR, spansOf } from "../../language/grammar.ts";
import { isSlipOf } from "../../language/slip.ts";
import { isFiller, PADDING, TIME_WORDS } from "../../language/vocabulary.ts";
import { hasHan, longest, overlaps, type Span, stem, type Token } from "../../language/words.ts";
import type { Choice } from "../../model/form.ts";
import type { Field } from "../field.ts";
import { isAbout } from "../field.ts";
import { oneOf } from "../meaning.ts";
import type { MarkedMessage } from "../message.ts";
import { choicesByName, closest, keyOf } from "../values/choices.ts";
import { assign } from "./assign.ts";
import { cueStrength, surroundings } from "./cues.ts";
import type { Mention } from "./mention.ts";

const LONGEST_NAME = 8;
/** Slips are looked for in short messages, and in names too long to be mistaken for another word. */
const SLIPS = { mostWords: 20, fewestLetters: 6 };
/** Breaks a tie in favour of the request itself: "payments is slow, restart auth". */
const IN_REMARK = -0.1;

/** Enums and live choices, by a whole label, value or synonym. */
export function readChoices(message: MarkedMessage): void {
  const fields = message.open("choice");
  if (fields.length === 0) return;
  const tokens = message.freeWords();
  const keys = tokens.map(({ word }) => keyOf(word));

  const mentions = fields.flatMap((field) => {
    const index = choicesByName(field);
    const found = tokens.flatMap(({ start }, first) =>
      tokens.slice(first, first + LONGEST_NAME).flatMap(({ end }, extra): Mention | [] => {
        const choices = index.get(keys.slice(first, first + extra + 1).join(" "));
        const span = { start, end: end + (/^[+#]*/.exec(message.text.slice(end, end + 2))?.[0].length ?? 0) };
        if (!choices || !message.isFree(span)) return [];
        const compound = compoundOf(message, span, field, choices);
        if (compound)
          return { ...compound, offers: [{ field, read: () => ({ kind: "not-a-choice", choices: field.choices }) }] };
        const bonus = message.wordsIn(span)[0]?.clause?.form === "statement" ? IN_REMARK : 0;
        return { ...span, offers: [{ field, read: () => closest(choices, message.said(span)), bonus }] };
      }),
    );
    const plain = found.filter((span) => standsOut(message, span, field));
    return found.filter((span) => plain.includes(span) || plain.some((other) => isRival(message, span, other, field)));
  });
  const named = merged([...mentions, ...fields.flatMap((field) => unspaced(message, field))]);
  assign(message, named);
  assign(message, merged(message.open("choice").flatMap((field) => slips(message, field))));
  for (const mention of named) settle(message, mention);
}

/** In a script without spaces, a name may end inside what the segmenter takes for a word: the 打车 of 打车费. */
function unspaced(message: MarkedMessage, field: Field): Mention[] {
  const text = message.rest();
  if (!hasHan(text)) return [];
  return [...choicesByName(field)].flatMap(([key, choices]) => {
    const name = key.replaceAll(" ", "");
    const start = /^\p{sc=Han}{2,}$/u.test(name) ? text.indexOf(name) : -1;
    return start < 0
      ? []
      : { start, end: start + name.length, offers: [{ field, read: () => closest(choices, name) }] };
  });
}

/** "Desk" may be short for "standing desk", but "desk lamps" are something else. */
function compoundOf(message: MarkedMessage, span: Span, field: Field, choices: readonly Choice[]): Span | undefined {
  const next = message.wordAfter(span);
  const said = keyOf(message.said(span));
  const isShort = choices.every(({ label }) => keyOf(label) !== said && keyOf(label).endsWith(` ${said}`));
  const isPlural = message.wordsIn(span).some(({ word, stem }) => word !== stem);
  if (!next || !isShort || isPlural || isAbout(field, "kind") || !message.isForeign(next)) return undefined;
  const isInflected = [GRAMMAR.participle, GRAMMAR.gerund, GRAMMAR.adverb].some((ending) => ending.test(next.word));
  const isNoun = /^[a-z]+$/.test(next.word) && !isInflected && !PADDING.has(next.stem) && !TIME_WORDS.has(next.stem);
  return isNoun ? { start: span.start, end: next.end } : undefined;
}

/** A class explains the noun that it is said with: "a train ticket". A second choice for one parameter is left out. */
function settle(message: MarkedMessage, mention: Mention): void {
  const offer = mention.offers.find(({ field }) => message.spanOf(field));
  if (!offer || (message.account && overlaps(message.account, mention))) return;
  const { field, read } = offer;
  const meaning = read();
  if (message.isFree(mention)) {
    // A required choice is what the request is about, however common its word is, in the language or in the examples.
    const isOwn = field.required
      ? message.phrasing.describes(message.said(mention))
      : message.wordsIn(mention).every(({ stem, role }) => role !== "content" || message.phrasing.asking.has(stem));
    if (!("value" in meaning) || meaning.value === message.current(field)) message.take(mention);
    else if (!isOwn && message.open("text").length === 0) message.leaveOut(mention);
  } else if (isAbout(field, "kind")) {
    const [previous] = field.required ? message.wordsBefore(mention) : [];
    const next = message.wordAfter(mention);
    for (const word of [previous, next]) {
      const isNoun = word && message.isForeign(word) && !word.isName && !word.denial && !/\d/.test(word.word);
      if (!isNoun || TIME_WORDS.has(word.stem) || GRAMMAR.participle.test(word.word)) continue;
      message.explain(word);
    }
  }
}

/** "Keybaords". Not for live choices, among which a name that is nearly the same is somebody else. */
function slips(message: MarkedMessage, field: Field): Mention[] {
  if (field.live || message.words.length > SLIPS.mostWords) return [];
  const names = [...choicesByName(field)].filter(([key]) => key.length >= SLIPS.fewestLetters);
  return message.freeWords().flatMap((token) => {
    const choices = new Set(names.flatMap(([key, named]) => (isSlipOf(stem(token.word), key) ? named : [])));
    return choices.size > 0 ? { ...token, offers: [{ field, read: () => oneOf([...choices]) }] } : [];
  });
}

/** A choice that is also an everyday word or a number ("all", "US", 7) needs a further sign that it is meant. */
function standsOut(message: MarkedMessage, span: Span, field: Field): boolean {
  const said = message.said(span);
  const isNumber = /^\d{1,3}$/.test(said);
  // "Create a new task" asks for no status that is called "new".
  const fresh = spansOf(GRAMMAR.fresh, message.head).some(({ end }) => end === span.end);
  const noun = message.wordAfter(span);
  if (fresh && noun && noun.word === noun.stem && message.phrasing.asking.has(noun.stem) && !message.needs(field))
    return false;
  if (!isNumber && !isFiller(said.toLowerCase())) return true;
  const [word] = message.wordsIn(span);
  if (
    !isNumber &&
    word?.role === "filler" &&
    !word.isVerb &&
    message.wordsBefore(span).some(({ role }) => role === "content" || role === "filler")
  )
    return true;
  const isCorrected = message.isCorrection && word?.role === "filler" && message.known(field) !== undefined;
  const isAlone = message.words.length <= 3 && (message.isAsked(field) || isCorrected);
  if (isAlone || /^\p{Lu}{2,}$/u.test(said)) return true;
  const { leading, trailing } = surroundings(message.text, span);
  const isNamed = cueStrength({ leading: leading.slice(0, 1), trailing }, field) >= 1.5;
  return (
    isNamed ||
    (!isNumber &&
      said.length > 1 &&
      field.required &&
      field.choices.every(({ label }) => isFiller(label.toLowerCase())))
  );
}

/** Another choice of its parameter is such a sign, as in "auth and search". To pass it over would do half the request. */
function isRival(message: MarkedMessage, span: Span, other: Span, field: Field): boolean {
  const [word] = message.wordsIn(span);
  if (word?.role !== "filler" || word.isVerb || overlaps(span, other)) return false;
  const between = message.text.slice(Math.min(span.end, other.end), Math.max(span.start, other.start));
  return GRAMMAR.listed.test(between.toLowerCase()) || (field.required && other.start < span.start);
}

/** Choices by part of their label: "Acme" for "Acme Trading". Other words right beside it would name something else. */
export function readPartialChoices(message: MarkedMessage): void {
  const { asking, seen } = message.phrasing;
  const fields = message.open("choice").filter((field) => field.live || field.required || message.isAsked(field));
  if (fields.length === 0) return;
  const labels = new Map(fields.map((field) => [field, field.choices.map(withParts)]));
  const anyPart = new Set([...labels.values()].flat().flatMap(({ parts }) => [...parts]));
  const isOwn = (word: string) => asking.has(word) || TIME_WORDS.has(word) || (seen.has(word) && !anyPart.has(word));
  const isContent = ({ word }: Token) => !isFiller(word) && !isOwn(stem(word));
  const runs: Span[] = [];
  for (const token of message.freeWords().filter(isContent)) {
    const run = runs.at(-1);
    // In "what did Acme buy", the capitals show where the name ends.
    const endsName = run && run.start > 0 && /^\p{Lu}/u.test(message.said(run)) && /^\p{Ll}/u.test(message.said(token));
    if (run && !endsName && /^ ?$/.test(message.text.slice(run.end, token.start))) run.end = token.end;
    else runs.push({ start: token.start, end: token.end });
  }

  const mentions = fields.flatMap((field) => {
    return runs.flatMap((run): Mention | [] => {
      const said = keyOf(message.said(run)).split(" ");
      if (!said.every((word) => anyPart.has(word)) || !/\p{L}/u.test(message.said(run))) return [];
      const choices: Choice[] = (labels.get(field) ?? [])
        .filter(({ parts }) => said.every((word) => parts.has(word)))
        .map(({ choice }) => choice);
      return choices.length > 0 ? { ...run, offers: [{ field, read: () => oneOf(choices) }] } : [];
    });
  });
  assign(message, merged(mentions));
}

function withParts(choice: Choice) {
  return { choice, parts: new Set(keyOf(choice.label).split(" ")) };
}

/** One mention for words that several parameters offer to take. */
function merged(mentions: readonly Mention[]): Mention[] {
  const bySpan = new Map<string, Mention>();
  for (const mention of mentions) {
    const key = `${mention.start}-${mention.end}`;
    const known = bySpan.get(key)?.offers ?? [];
    bySpan.set(key, {
      ...mention,
      offers: [...known, ...mention.offers.filter(({ field }) => !known.some((offer) => offer.field === field))],
    });
  }
  return longest([...bySpan.values()]);
}
