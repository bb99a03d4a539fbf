import { GRAMMAR, spansOf } from "../../language/grammar.ts";
import type { Skill } from "../../model/skill/manifest.ts";
import type { Schema } from "../../model/skill/schema.ts";

const MESSAGE_END = 500;

/** A request stands before or after what was pasted with it, so the middle of a long message isn't read. */
export function gistOf(message: string): string {
  const text = message.trim();
  return text.length > 2 * MESSAGE_END ? `${text.slice(0, MESSAGE_END)}\n${text.slice(-MESSAGE_END)}` : text;
}

/** The "create a task" of `create a task "Buy milk"`, "… named Buy milk", "…: buy milk" and "… with priority 2". An id becomes 0. */
export function withoutValues(text: string): string {
  const [lead] = spansOf(GRAMMAR.valuesFollow, text);
  return text
    .slice(0, lead?.start)
    .replace(/"[^"\n]*"|“[^”\n]*”/g, " ")
    .replace(/\S+/g, (word) => (/^[\w#-]+$/.test(word) && /\d/.test(word) ? "0" : word));
}

/** What a skill is and takes, as one sentence for the embedding model. */
export function summaryOf({ title, description, input }: Skill): string {
  const names = parametersOf(input).map(([name]) => asWords(name));
  return `${asWords(title)}: ${description}${names.length > 0 ? ` (${names.join(", ")})` : ""}`;
}

/** The names, descriptions and choices of the parameters, at any depth. */
export function offeredBy(schema: Schema): string[] {
  const choices = [...(schema.enum ?? []), ...Object.values(schema["x-synonyms"] ?? {}).flat()];
  return [
    ...[schema.title, schema.description, ...choices].filter((text) => typeof text === "string"),
    ...parametersOf(schema).flatMap(([name, parameter]) => [asWords(name), ...offeredBy(parameter)]),
    ...(schema.items ? offeredBy(schema.items) : []),
  ];
}

/** Nobody types a value that comes from their identity. */
function parametersOf(schema: Schema): [string, Schema][] {
  return Object.entries(schema.properties ?? {}).filter(([, parameter]) => !parameter["x-caller"]);
}

function asWords(identifier: string): string {
  return identifier.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/[_-]+/g, " ");
}
