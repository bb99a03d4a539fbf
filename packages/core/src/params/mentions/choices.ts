import type { Field } from "../field.ts";
import type { Choice } from "../form.ts";
import type { Message } from "../message.ts";
import { oneOf } from "../reading.ts";
import { choicesByName, closest, keyOf } from "../values/choices.ts";
import { isFiller, TIME_WORDS } from "../vocabulary.ts";
import { longest, type Span, stem, type Token } from "../words.ts";
import { assign, type Mention } from "./assign.ts";
import { cueStrength, surroundings } from "./cues.ts";
import type { Phrasing } from "./phrasing.ts";

const LONGEST_NAME = 8;

/** Enums and live choices, by a whole label, value or synonym. */
export function readChoices(message: Message): void {
  const fields = message.open("choice");
  if (fields.length === 0) return;
  const tokens = message.freeTokens();
  const keys = tokens.map(({ word }) => keyOf(word));

  const mentions = fields.flatMap((field) => {
    const index = choicesByName(field);
    return tokens.flatMap(({ start }, first) =>
      tokens.slice(first, first + LONGEST_NAME).flatMap(({ end }, extra): Mention | [] => {
        const choices = index.get(keys.slice(first, first + extra + 1).join(" "));
        const span = { start, end: end + (/^[+#]*/.exec(message.text.slice(end, end + 2))?.[0].length ?? 0) };
        if (!choices || !message.isFree(span) || !standsOut(message, span, field)) return [];
        return { ...span, offers: [{ field, read: () => closest(choices, message.said(span)) }] };
      }),
    );
  });
  assign(message, merged(mentions));
}

/** A choice that is also an everyday word or a number ("all", "US", 7) needs a further sign that it is meant. */
function standsOut(message: Message, span: Span, field: Field): boolean {
  const said = message.said(span);
  const isNumber = /^\d{1,3}$/.test(said);
  if (!isNumber && !isFiller(said.toLowerCase())) return true;
  const isAlone = message.tokens.length <= 3 && message.isAsked(field);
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

/** Choices by part of their label: "Acme" for "Acme Trading". Other words right beside it would name something else. */
export function readPartialChoices(message: Message, { asking }: Phrasing): void {
  const fields = message.open("choice").filter((field) => field.live || field.required || message.isAsked(field));
  if (fields.length === 0) return;
  const isContent = ({ word }: Token) => !isFiller(word) && !asking.has(stem(word)) && !TIME_WORDS.has(stem(word));
  const runs: Span[] = [];
  for (const token of message.freeTokens().filter(isContent)) {
    const run = runs.at(-1);
    if (run && /^ ?$/.test(message.text.slice(run.end, token.start))) run.end = token.end;
    else runs.push({ start: token.start, end: token.end });
  }

  const mentions = fields.flatMap((field) => {
    const labels = field.choices.map((choice) => ({ choice, parts: new Set(keyOf(choice.label).split(" ")) }));
    const anyPart = new Set(labels.flatMap(({ parts }) => [...parts]));
    return runs.flatMap((run): Mention | [] => {
      const said = keyOf(message.said(run)).split(" ");
      if (!said.every((word) => anyPart.has(word)) || !/\p{L}/u.test(message.said(run))) return [];
      const choices: Choice[] = labels
        .filter(({ parts }) => said.every((word) => parts.has(word)))
        .map(({ choice }) => choice);
      return choices.length > 0 ? { ...run, offers: [{ field, read: () => oneOf(choices) }] } : [];
    });
  });
  assign(message, merged(mentions));
}

/** One mention for words that several parameters offer to take. */
function merged(mentions: readonly Mention[]): Mention[] {
  const bySpan = new Map<string, Mention>();
  for (const mention of mentions) {
    const key = `${mention.start}-${mention.end}`;
    bySpan.set(key, { ...mention, offers: [...(bySpan.get(key)?.offers ?? []), ...mention.offers] });
  }
  return longest([...bySpan.values()]);
}
