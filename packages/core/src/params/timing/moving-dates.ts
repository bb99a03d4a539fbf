import type { JsonObject } from "../../base/json.ts";
import { digest } from "../../base/json.ts";
import { DAY } from "../../base/limits.ts";
import type { Situation } from "../../model/form.ts";
import type { MovingDates } from "../../model/schedule.ts";
import type { Skill } from "../../model/skill/manifest.ts";
import { extract } from "../extract.ts";
import { fieldsOf } from "../field.ts";

/** By then even "this year" has moved. */
const MUCH_LATER = 400 * DAY;

/** What the words give their parameters at this moment. */
export function datesFrom({ text, params, asked }: MovingDates, skill: Skill, situation: Situation): JsonObject {
  const { input, title, description, examples } = skill;
  const phrasing = [title, description, ...examples];
  const { values } = extract(text, { input, options: {} }, { ...situation, asked, known: {}, phrasing });
  return Object.fromEntries(Object.entries(values).filter(([name]) => params.includes(name)));
}

/** Those of a call's dates that came from these words, and that the same words would give otherwise on another day. */
export function movingDatesIn(
  words: Omit<MovingDates, "params">,
  { skill, params: values }: { skill: Skill; params: JsonObject },
  situation: Situation,
): MovingDates | undefined {
  const fields = fieldsOf({ input: skill.input, options: {} }).filter(({ kind }) => kind.startsWith("date"));
  const all = { ...words, params: fields.map(({ name }) => name) };
  if (fields.length === 0) return undefined;
  const [now, later] = [0, MUCH_LATER].map((ms) => datesFrom(all, skill, { ...situation, now: situation.now + ms }));
  const params = all.params.filter((name) => {
    const [given, today, then] = [values, now, later].map((each) => digest(each?.[name] ?? null));
    return name in values && given === today && today !== then;
  });
  return params.length > 0 ? { ...words, params } : undefined;
}
