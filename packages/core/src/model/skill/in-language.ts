import type { Skill } from "./manifest.ts";
import type { Schema } from "./schema.ts";
import { type Translation, translationFor, wordFor } from "./translation.ts";

/** So that each is one object, as a skill is, and its schema is compiled once. */
const TRANSLATED = new WeakMap<Skill, Map<string, Skill>>();

/** The skill as it words itself in a language. What it has no translation of stays as it is. */
export function inLanguage(skill: Skill, tag: string | undefined): Skill {
  const translation = translationFor(skill, tag);
  if (!translation) return skill;
  const known = TRANSLATED.get(skill) ?? new Map<string, Skill>();
  // A tag is whatever a browser sends, so it can't key a cache.
  const key = JSON.stringify(translation);
  const translated = known.get(key) ?? translate(skill, translation);
  TRANSLATED.set(skill, known.set(key, translated));
  return translated;
}

function translate(skill: Skill, { title, description, examples = [], reply, errors, ...words }: Translation): Skill {
  const properties = Object.entries(skill.input.properties ?? {}).map(([name, schema]): [string, Schema] => {
    const [label, question] = [wordFor(words.labels, name), wordFor(words["x-ask"], name)];
    // The bot's own question, in the right language, is better than the skill's in the wrong one.
    const { "x-ask": _, ...unasked } = schema;
    return [name, { ...(label ? { ...unasked, title: label } : schema), ...(question && { "x-ask": question }) }];
  });
  return {
    ...skill,
    title: title ?? skill.title,
    description: description ?? skill.description,
    examples: [...new Set([...examples, ...skill.examples])],
    input: { ...skill.input, properties: Object.fromEntries(properties) },
    reply: reply ?? skill.reply,
    actions: skill.actions?.map((action) => ({
      ...action,
      label: wordFor(words.actions, action.label) ?? action.label,
    })),
    errors: { ...skill.errors, ...errors },
  };
}
