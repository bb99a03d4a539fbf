import { type JsonObject, valueAt } from "../base/json.ts";
import { GRAMMAR } from "../language/grammar.ts";
import { isFiller } from "../language/vocabulary.ts";
import { words } from "../language/words.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { parametersOf } from "../model/skill/parameters.ts";
import { type Extraction, extract } from "../params/index.ts";
import type { Question } from "./decision.ts";
import { type Pointer, pointerIn } from "./pointer.ts";
import { resolveReference, samePlace } from "./references.ts";

export type Readable = Pick<Question, "text" | "session" | "situation" | "formOf"> & Partial<Pick<Question, "recent">>;

export interface Reading extends Extraction {
  /** The text gives a value, or tries to. */
  gives: boolean;
  /** One of the values comes from an earlier result. */
  refers: boolean;
}

/** What a message says about one skill's parameters, in its own words or by pointing at an earlier result. */
export async function read(
  { text, session, situation, formOf, recent = [] }: Readable,
  skill: Skill,
  { asked = [], known = {} }: { asked?: readonly string[]; known?: JsonObject } = {},
): Promise<Reading> {
  const { input, title, description, examples } = skill;
  const found = extract(text, await formOf(skill), {
    ...situation,
    asked,
    known,
    phrasing: [title, description, ...examples],
  });

  // "The second one" may answer any question, but "it broke after the desk move" is a text of its own.
  const isText = words(text.slice(0, 200)).filter((word) => !isFiller(word)).length > 2;
  const stated = (name: string) =>
    found.values[name] !== undefined && (!found.guessed.includes(name) || (isText && asked.includes(name)));
  const pointer = pointerIn(text) ?? rowNumbersIn(text, found);
  // In "make it urgent", "it" is what was already chosen, not a new choice.
  const isIdle = (pointer?.kind === "it" || pointer?.kind === "all") && Object.keys(found.values).length > 0;
  const declared = parametersOf(input);
  const knownOf = (name: string) => valueAt(known, declared.get(name)?.path ?? [name]);
  const required = [...declared.values()]
    .filter((each) => each.required && each.parts.length === 0)
    .map(({ name }) => name);
  const open = [...asked, ...required.filter((name) => !isIdle || knownOf(name) === undefined)].filter(
    (name) => !stated(name) && !declared.get(name)?.schema["x-caller"],
  );
  const params = Object.fromEntries(Object.entries(found.values).filter(([name]) => stated(name)));
  const earlier = { results: session.results, skills: recent };
  const reference =
    (GRAMMAR.there.test(text) ? samePlace(input, open, earlier) : undefined) ??
    resolveReference({ text, skill, params, unused: found.unused, pointer, situation }, open, earlier);
  const referred = [...Object.keys(reference?.values ?? {}), ...(reference?.problems ?? []).map(({ param }) => param)];
  const own = Object.entries(found.values).filter(([name]) => !referred.includes(name));

  const pointed = Object.entries(reference?.values ?? {}).map(([name, value]) => {
    const before = knownOf(name);
    const adds = Array.isArray(before) && Array.isArray(value) && GRAMMAR.addition.test(text);
    return [name, adds ? [...new Set([...before, ...value])] : value] as const;
  });

  const values = Object.fromEntries([...own, ...pointed]);
  const problems = [...(reference?.problems ?? []), ...found.problems.filter(({ param }) => !referred.includes(param))];
  const guessed = found.guessed.filter((name) => !referred.includes(name));
  const gives = Object.keys(values).length + problems.length > 0;
  // A skill that takes no rows can't keep to the few that a query has left: "export those".
  const ignored = open.length === 0 && session.results[0]?.derived && pointer?.word ? [pointer.word] : [];
  const unused = reference?.unused ?? [...found.unused, ...ignored];
  return { ...found, values, problems, guessed, unused, gives, refers: reference !== undefined };
}

/** "Escalate 1 and 3": small numbers that no parameter takes are rows. */
function rowNumbersIn(text: string, { unexplained }: Extraction): Pointer | undefined {
  const numbers = GRAMMAR.rowNumbers.exec(text.trim())?.groups?.rows?.match(/\d+/g);
  if (!numbers?.every((number) => unexplained.includes(number))) return undefined;
  const scope = { start: 0, end: text.length };
  return { kind: "nth", positions: numbers.map((number) => Number(number) - 1), scope, spent: [scope] };
}
