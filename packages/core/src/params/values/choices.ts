import type { Json } from "../../base/json.ts";
import { stem, words } from "../../language/words.ts";
import type { Choice } from "../../model/form.ts";
import { spaced } from "../../model/skill/label.ts";
import type { Field } from "../field.ts";
import { type Meaning, oneOf } from "../meaning.ts";
import { areCurrencies, currencyNames } from "./currencies.ts";
import { languageNames, takesLanguage } from "./languages.ts";

/** What names are compared by, so that "In progress" is `in_progress` and "desk lamps" is "Desk lamp". */
export function keyOf(name: string): string {
  return words(name.replace(/[_-]/g, " ")).map(stem).join(" ");
}

/** A parameter's choices under each of their labels, values and synonyms. */
export function choicesByName({ key: name, choices, schema }: Field): Map<string, Choice[]> {
  const synonyms = new Map(Object.entries(schema["x-synonyms"] ?? {}));
  const index = new Map<string, Choice[]>();
  const isMoney = areCurrencies(choices);
  const isLanguage = takesLanguage({ key: name });
  for (const choice of choices) {
    const value = String(choice.value);
    const names = [
      choice.label,
      value,
      spaced(value),
      ...(synonyms.get(value) ?? []),
      ...(isMoney ? currencyNames(value) : []),
      ...(isLanguage ? languageNames(value) : []),
    ];
    for (const key of new Set(names.map((name) => keyOf(String(name))))) {
      if (key !== "") index.set(key, [...(index.get(key) ?? []), choice]);
    }
  }
  return index;
}

/** Of choices whose names compare alike, such as "C" and "C++", the one that is written as it was said. */
export function closest(choices: Choice[], said: string): Meaning {
  const exact = choices.filter(({ label }) => label.toLowerCase() === said.toLowerCase());
  return oneOf(exact.length > 0 ? exact : choices);
}

/** The choice that a value names. Part of a live choice's label is enough, if no other has it. */
export function choiceValue(field: Field, given: Json): Meaning {
  const { choices, live } = field;
  if (choices.some(({ value }) => JSON.stringify(value) === JSON.stringify(given))) return { value: given };
  if (typeof given === "object") return { kind: "not-a-choice", choices };
  const said = String(given).trim();
  const exact = choices.filter(({ label }) => label.toLowerCase() === said.toLowerCase());
  if (exact.length > 0) return oneOf(exact);
  // Signs are no part of a key, but "-1" is not "1" and "C#" is not "C".
  const key = /^[-+<>]|[-+#]$/.test(said) ? "" : keyOf(said);
  const named = choicesByName(field).get(key);
  if (named) return oneOf(named);
  const partly = live && key ? choices.filter(({ label }) => ` ${keyOf(label)} `.includes(` ${key} `)) : [];
  return partly.length > 0 ? oneOf(partly) : { kind: "not-a-choice", choices };
}
