import { stemmer } from "stemmer";
import { type Clause, clausesOf, deedOf } from "../language/clauses.ts";
import type { Deed } from "../language/request-rules.ts";
import { isSlipOf } from "../language/slip.ts";
import { isFiller, TIME_WORDS } from "../language/vocabulary.ts";
import { stem, words } from "../language/words.ts";
import { spaced } from "../model/skill/label.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { fieldNamed, isAbout } from "../params/field.ts";
import { isChinese } from "./recall/terms.ts";

/** How a skill speaks of itself, and how its examples ask for it. */
export interface OwnWords {
  /** The stems of its name, title, description and examples. */
  stems: ReadonlySet<string>;
  /** Those stems cut further, so that "ordered" is "order". */
  roots: ReadonlySet<string>;
  /** The same texts as one, in lower case. */
  text: string;
  /** The stems that name it. */
  names: ReadonlySet<string>;
  /** Its examples, as their bare words. */
  phrases: ReadonlySet<string>;
  /** The clauses of its examples. */
  clauses: Clause[];
  /** The verbs of its description, its examples and its choices, in that order. */
  verbs: string[];
  deeds: ReadonlySet<Deed>;
}

const known = new WeakMap<Skill, OwnWords>();

export function ownWordsOf(skill: Skill): OwnWords {
  const own = known.get(skill) ?? collect(skill);
  known.set(skill, own);
  return own;
}

export function usesOwnWords(skill: Skill, said: readonly string[]): boolean {
  return said.every((word) => ownWordsOf(skill).stems.has(stem(word)));
}

/** Also another form of one of its words, or a slip of the fingers. */
export function isLikeOwnWord(skill: Skill, word: string): boolean {
  const { stems, roots, text } = ownWordsOf(skill);
  // Chinese can be cut into words in many ways.
  if (isChinese(word)) return text.includes(word);
  return roots.has(stemmer(stem(word))) || [...stems].some((own) => isSlipOf(word, own));
}

export function namesSkill(said: readonly string[], skill: Skill): boolean {
  return said.some((word) => ownWordsOf(skill).names.has(stem(word)));
}

export function isExampleOf(skill: Skill, text: string): boolean {
  // A long message is no example, and isn't cut into words once for every skill to find that out.
  const { phrases, text: all } = ownWordsOf(skill);
  return text.length <= 2 * all.length && phrases.has(words(text).join(" "));
}

/**
 * Whether a message says only what two skills share, as "my balance" does of a card balance and a leave balance.
 * Not if it is the first skill's whole name, or if an example shows that so little means that skill.
 */
export function fitsBoth(text: string, skill: Skill, rival: Skill): boolean {
  const tellingIn = (each: string) => words(each).filter((word) => !isFiller(word));
  const said = tellingIn(text);
  const stems = new Set(said.map(stem));
  return (
    [skill, rival].every((each) => namesSkill(said, each) && usesOwnWords(each, said)) &&
    [...ownWordsOf(skill).names].some((name) => !stems.has(name)) &&
    !skill.examples.some((example) => usesOwnWords(rival, tellingIn(example)))
  );
}

export function hasParams({ input }: Skill): boolean {
  return Object.values(input.properties ?? {}).some((schema) => !schema["x-caller"]);
}

/** Whether one of these parameters is a sentence of the person's own, such as a note or a reason. */
export function takesProse(skill: Skill | undefined, params: readonly string[]): boolean {
  const fields = params.map((name) => fieldNamed(skill?.input ?? {}, name));
  return fields.some((field) => field.kind === "text" && isAbout(field, "prose"));
}

function collect(skill: Skill): OwnWords {
  const { name, title, description, examples, input } = skill;
  const text = [spaced(name), title, description, ...examples].join("\n").toLowerCase();
  const clauses = examples.flatMap(clausesOf);
  // In "start, stop or restart" the choices are verbs. In "auth, search or payments" they aren't.
  const choices = Object.values(input.properties ?? {})
    .map((schema) => (schema.enum ?? []).map(String))
    .filter((values) => values.filter(deedOf).length * 2 >= values.length);
  const verbsOf = (some: Clause[]) =>
    some.flatMap(({ verb, form }) => (verb && form !== "forbidding" ? stem(verb) : []));
  // Past an "and" or a comma there may as well be a noun, so only a known verb counts there.
  const leads = ({ start, verb }: Clause) => start === 0 || deedOf(verb) !== undefined;
  const verbs = [...verbsOf([...clausesOf(description), ...clauses].filter(leads)), ...choices.flat()];
  const deeds = new Set(verbs.flatMap((verb) => deedOf(verb) ?? []));
  const stems = new Set(words(text).map(stem));
  const phrases = new Set(examples.map((example) => words(example).join(" ")));
  return {
    phrases,
    stems,
    roots: new Set([...stems].map(stemmer)),
    text,
    names: namesOf(skill),
    clauses,
    verbs,
    deeds,
  };
}

function namesOf({ name, title, examples }: Skill): Set<string> {
  const own = words(`${name} ${title}`.replace(/[_-]/g, " ")).filter(
    (word) => word.length > 2 || /\p{sc=Han}/u.test(word),
  );
  // A skill that is titled in English is named in Chinese by what its examples keep saying.
  const chinese = examples.flatMap((example) => words(example).filter((word) => /\p{sc=Han}{2}/u.test(word)));
  const repeated = chinese.filter((word, i) => chinese.indexOf(word) < i && !isFiller(word) && !TIME_WORDS.has(word));
  return new Set([...own, ...(/\p{sc=Han}/u.test(title) ? [] : repeated)].map(stem));
}
