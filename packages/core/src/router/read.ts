import { resolveReference } from "../dialogue/references.ts";
import type { JsonObject } from "../json.ts";
import { type Extraction, extract } from "../params/index.ts";
import type { Skill } from "../skill/manifest.ts";
import type { Question } from "./decision.ts";

export type Readable = Pick<Question, "text" | "session" | "situation" | "formOf">;

export interface Reading extends Extraction {
  /** The text gives a value, or tries to. */
  gives: boolean;
  /** One of the values comes from an earlier result. */
  refers: boolean;
}

/** What a message says about one skill's parameters, in its own words or by pointing at an earlier result. */
export async function read(
  { text, session, situation, formOf }: Readable,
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

  const stated = (name: string) => found.values[name] !== undefined && !found.guessed.includes(name);
  const open = [...asked, ...(input.required ?? [])].filter(
    (name) => !stated(name) && !input.properties?.[name]?.["x-caller"],
  );
  const reference = resolveReference(text, input, open, session.results);
  const referred = [...Object.keys(reference?.values ?? {}), ...(reference?.problems ?? []).map(({ param }) => param)];
  const own = Object.entries(found.values).filter(([name]) => !referred.includes(name));

  const values = { ...Object.fromEntries(own), ...reference?.values };
  const problems = [...(reference?.problems ?? []), ...found.problems.filter(({ param }) => !referred.includes(param))];
  const guessed = found.guessed.filter((name) => !referred.includes(name));
  const gives = Object.keys(values).length + problems.length > 0;
  return { values, problems, guessed, unexplained: found.unexplained, gives, refers: reference !== undefined };
}
