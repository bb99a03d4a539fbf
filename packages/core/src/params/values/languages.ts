import { LANGUAGES } from "../../language/languages.ts";
import { spaced } from "../../model/skill/label.ts";
import type { Field } from "../field.ts";

const NAMES = LANGUAGES.map(({ tag }) => new Intl.DisplayNames(tag, { type: "language", fallback: "none" }));
const TAG = /^[a-z]{2}(?:-[a-z]{4})?(?:-[a-z]{2})?$/i;

export function takesLanguage({ key }: Pick<Field, "key">): boolean {
  return /\b(?:lang|language|locale)s?(?: codes?)?$/i.test(spaced(key));
}

/** "British English", "English" and 英语 for EN-GB. */
export function languageNames(code: string): string[] {
  const tags = TAG.test(code) ? [code, code.slice(0, 2)] : [];
  return NAMES.flatMap((each) => tags.flatMap((tag) => each.of(tag) ?? []));
}

let byName: Map<string, string> | undefined;

/** The code of a language that is named, for a text whose `examples` are codes. It is written as they are. */
export function languageCode(field: Field, said: string): string | undefined {
  const [sample] = field.schema.examples ?? [];
  if (typeof sample !== "string" || !TAG.test(sample) || !takesLanguage(field)) return undefined;
  if (!byName) {
    const letters = [..."abcdefghijklmnopqrstuvwxyz"];
    const codes = letters.flatMap((first) => letters.map((second) => first + second));
    const current = codes.filter((code) => Intl.getCanonicalLocales(code)[0] === code);
    byName = new Map(current.flatMap((code) => languageNames(code).map((name) => [name.toLowerCase(), code] as const)));
  }
  const code = byName.get(said.trim().toLowerCase());
  return /^[A-Z]/.test(sample) ? code?.toUpperCase() : code;
}
