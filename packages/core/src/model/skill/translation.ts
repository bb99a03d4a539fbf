import { z } from "zod";

const texts = z.record(z.string(), z.string());

const translation = z.strictObject({
  title: z.string().min(1, "must not be empty").optional(),
  description: z.string().trim().min(1, "must not be empty").optional(),
  /** They are added to the skill's own, whatever the conversation's language. */
  examples: z.array(z.string()).optional(),
  /** For the name of a parameter, or a key of the output, what it is called. */
  labels: texts.optional(),
  /** For a value of a parameter or of a column, what it is called. */
  choices: texts.optional(),
  /** For the name of a parameter, its question. */
  "x-ask": texts.optional(),
  reply: z.string().optional(),
  /** For the label of one of `actions`, as it is written, its translation. */
  actions: texts.optional(),
  errors: texts.optional(),
});

export type Translation = z.output<typeof translation>;

/** A skill's words in other languages, by tag. */
export const translationsSchema = z.record(
  z.string().regex(/^[a-z]{2,3}(?:-[A-Za-z\d]{2,8})*$/, "must be a language tag, such as zh or pt-BR"),
  translation,
);

/** What `pt-BR` doesn't give comes from `pt`. Undefined if the skill has neither. */
export function translationFor(
  { translations = {} }: { translations?: Record<string, Translation> | undefined },
  tag = "",
): Translation | undefined {
  const fitting = Object.entries(translations)
    .filter(([own]) => `${tag}-`.toLowerCase().startsWith(`${own.toLowerCase()}-`))
    .sort(([a], [b]) => a.length - b.length)
    .map(([, each]) => each);
  if (fitting.length === 0) return undefined;
  const merged = (key: "labels" | "choices" | "x-ask" | "actions" | "errors") =>
    Object.assign({}, ...fitting.map((each) => each[key]));
  return Object.assign({}, ...fitting, {
    labels: merged("labels"),
    choices: merged("choices"),
    "x-ask": merged("x-ask"),
    actions: merged("actions"),
    errors: merged("errors"),
  });
}

/** The word for a name or a value, in `labels` or `choices`. */
export function wordFor(words: Record<string, string> | undefined, name: unknown): string | undefined {
  return words && typeof name !== "object" && Object.hasOwn(words, String(name)) ? words[String(name)] : undefined;
}
