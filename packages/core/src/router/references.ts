import { isJsonObject, type Json, type JsonObject } from "../base/json.ts";
import { textOf } from "../base/template.ts";
import { stem } from "../language/words.ts";
import type { Situation } from "../model/form.ts";
import type { Result } from "../model/result.ts";
import { type Rows, rowsOf } from "../model/rows.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { parametersOf } from "../model/skill/parameters.ts";
import type { Schema } from "../model/skill/schema.ts";
import { fieldNamed, isAbout } from "../params/field.ts";
import { labelOf, type Problem, validator, words } from "../params/index.ts";
import { listings } from "../table/follow-up.ts";
import { LONGEST_QUERY } from "../table/read-query.ts";
import type { SkillRequest } from "../table/read-rest.ts";
import { unusedBeside } from "../table/read-rest.ts";
import { tableOf } from "../table/table.ts";
import { pointedRows } from "./pointed-rows.ts";
import type { Places, Pointer } from "./pointer.ts";

export interface Reference {
  values: JsonObject;
  problems: Problem[];
  /** The request's unused phrases, less those that chose the rows. */
  unused?: string[];
}

interface Earlier {
  results: readonly Result[];
  skills: readonly Skill[];
}

/** A request that may point at an earlier result. */
interface Pointing extends SkillRequest {
  skill: Skill;
  pointer: Pointer | undefined;
  situation: Situation;
}

/** Fills the first of `open` that an earlier result can supply: "flag those". `skills` lend their synonyms. */
export function resolveReference(
  request: Pointing,
  open: readonly string[],
  { results, skills }: Earlier,
): Reference | undefined {
  const { text, skill, situation } = request;
  const declared = parametersOf(skill.input);
  const properties = Object.fromEntries([...declared].map(([name, { schema }]) => [name, schema]));
  const keyOf = (name: string) => declared.get(name)?.key ?? name;
  // "Cancel my pending request" has no word that points. It may pick a row of the last list, for its id alone.
  const pointer = request.pointer ?? { kind: "described", scope: { start: 0, end: text.length }, spent: [] };
  const isCode = (name: string) =>
    fieldNamed(skill.input, name).kind === "shaped" || / ?\bid$/.test(nameOf(keyOf(name)));
  const wanted = request.pointer ? open : open.filter(isCode);
  if (wanted.length === 0 || text.length > LONGEST_QUERY) return undefined;
  const isLatest = pointer.kind === "all" || pointer.kind === "it";

  for (const result of isLatest ? results : listings(results).slice(0, request.pointer ? undefined : 1)) {
    const { output, focus } = result;
    const listed = rowsOf(output);
    const asRecord = isJsonObject(output) ? { name: "", items: [output] } : undefined;
    // The latest list was empty, so there is nothing to point at. An older one isn't what is meant.
    if (listed?.items.length === 0) return undefined;
    for (const param of wanted) {
      const schema = properties[param] ?? {};
      for (const rows of [listed, asRecord]) {
        const column = rows && columnFor(keyOf(param), schema, rows);
        if (!column) continue;
        const source = skills.find(({ name }) => name === result.skill) ?? {
          name: result.skill,
          title: "",
          input: {},
          reply: undefined,
        };
        const table = tableOf(rows === listed ? output : rows.items, source, situation.timezone);
        const pointed = table && pointedRows(pointer, request, { table, skill: source, situation }, focus);
        const picked = pointed?.places.map((place) => rows.items[place] ?? null) ?? [];
        const reference = bind(param, schema, [...new Set(picked.map(column))], pointer, text);
        if (!pointed || !reference) return undefined;
        const records = picked.map((row) => ({ ...result.params, ...(isJsonObject(row) && row) }));
        const values = { ...sharedChoices(records, open, properties), ...reference.values };
        return { ...reference, values, unused: unusedBeside(request, pointed.accounted) };
      }
    }
    // After "payments logs in staging", "restart it" is about that service, there.
    const values =
      pointer.kind === "it" && result === results[0] ? sharedChoices([result.params], open, properties) : {};
    if (Object.keys(values).length > 0 && !listed) return { values, problems: [] };
  }
  return undefined;
}

/** The choices on which all the records agree, such as the environment of the service that was pointed at. */
function sharedChoices(records: JsonObject[], open: readonly string[], properties: Record<string, Schema>): JsonObject {
  const shared = open.flatMap((name) => {
    const [value, ...others] = new Set(records.map((record) => record[name]));
    return value !== undefined && others.length === 0 && properties[name]?.enum?.includes(value) ? [[name, value]] : [];
  });
  return Object.fromEntries(shared);
}

/** "What time is it there?" means the place that the last call was about. */
export function samePlace(
  input: Schema,
  open: readonly string[],
  { results: [last], skills }: Earlier,
): Reference | undefined {
  const placeAmong = (names: readonly string[], schema: Schema) =>
    names.find((name) => isAbout(fieldNamed(schema, name), "place"));
  const before = skills.find(({ name }) => name === last?.skill)?.input;
  const source = before && placeAmong(before.required ?? [], before);
  const place = source && last?.params[source];
  const param = placeAmong(open, input);
  return param && place ? { values: { [param]: place }, problems: [] } : undefined;
}

function bind(param: string, schema: Schema, values: Json[], pointer: Places, text: string): Reference | undefined {
  const [first] = values;
  if (first === undefined) return undefined;
  const isList = schema.type === "array";
  if (values.length === 1) return { values: { [param]: isList ? values : first }, problems: [] };
  if (isList && pointer.kind !== "it") return { values: { [param]: values }, problems: [] };
  const choices = values.map((value) => ({ value, label: textOf(value) }));
  return { values: {}, problems: [{ kind: "ambiguous", param, given: text, choices }] };
}

/** How to read a parameter from a row: `order_ids` is `order_id`, or the `id` of `orders`, or what fits its pattern. */
function columnFor(param: string, schema: Schema, { name, items }: Rows): ((row: Json) => Json) | undefined {
  const item = schema.type === "array" ? (schema.items ?? {}) : schema;
  const [sample] = items;
  const wanted = nameOf(param);
  const hasShape = (value: Json) => item.pattern !== undefined && validator(item)(value).length === 0;
  if (sample === undefined) return undefined;
  if (!isJsonObject(sample))
    return [nameOf(name), `${nameOf(name)} id`].includes(wanted) || hasShape(sample) ? (row) => row : undefined;

  const keys = Object.keys(sample).filter((key) => typeof sample[key] !== "object");
  const key =
    keys.find((each) => nameOf(each) === wanted) ??
    keys.find((each) => `${nameOf(name)} ${nameOf(each)}` === wanted) ??
    keys.find((each) => hasShape(sample[each] ?? null)) ??
    keys.find((each) => each === "id" && (nameOf(name) === wanted || (name === "" && wanted.endsWith(" id"))));
  return key === undefined ? undefined : (row) => (isJsonObject(row) ? (row[key] ?? null) : null);
}

function nameOf(identifier: string): string {
  return words(labelOf(identifier, undefined))
    .map((word) => (word === "ids" ? "id" : stem(word)))
    .join(" ");
}
