import { isJsonObject, type Json, type JsonObject, withValueAt } from "../base/json.ts";
import type { ColumnTopic } from "../language/table-words.ts";
import { type Rows, rowsOf, shownBy } from "../model/rows.ts";
import { labelOf } from "../model/skill/label.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Schema } from "../model/skill/schema.ts";
import { type Translation, translationFor, wordFor } from "../model/skill/translation.ts";
import { type Cells, cellsOf } from "./cells.ts";
import { CUES, spellingOfKey, topicOf } from "./lexicon.ts";
import { isCurrency, isCurrencyCode } from "./quantity.ts";

export type Column = {
  /** A nested one is written `customer.name`. */
  key: string;
  label: string;
  /** Its title in each language that the skill has one in. */
  titles: string[];
  /** What the skill's `output` says of it. */
  schema: Schema;
  /** Whether the skill's own reply shows it. */
  isShown: boolean;
  topic: ColumnTopic | undefined;
} & Cells;

/** A result's rows, with what each column turns out to hold. */
export interface Table {
  /** The key that holds the rows, such as `orders`. Empty when the output is the list. */
  name: string;
  titles: string[];
  rows: Json[];
  columns: Column[];
  /** The flags that are set beside the rows, such as `has_more`. */
  flags: string[];
  /** The totals that the skill gave beside the rows, which it may have counted in its own way. */
  totals: { label: string; value: number }[];
  /** What the skill calls its values in the language of the reply. */
  choices: Translation["choices"];
}

const CURRENCY_KEY = /currency(?:_?code)?$/i;

/** A sensitive column that the skill's own reply doesn't show is no part of it. */
export function tableOf(
  output: Json,
  skill: Pick<Skill, "output" | "reply" | "translations">,
  timezone: string,
  language?: string,
): Table | undefined {
  const list = rowsOf(output);
  if (!list) return undefined;
  const listSchema = pathOf(list).reduce((above, key) => above?.properties?.[key], skill.output);
  const { labels, choices } = translationFor(skill, language) ?? {};
  const titlesOf = (key: string, { title }: Schema = {}) =>
    [title, ...Object.values(skill.translations ?? {}).map((each) => wordFor(each.labels, key))].filter(
      (each) => each !== undefined,
    );
  const shows = shownBy(skill);
  const columns = [...cellsOf(list, timezone)].flatMap(([key, cells]) => {
    const path = key.split(".");
    const schemas = path.map((_, depth) =>
      path.slice(0, depth + 1).reduce((above, name) => above?.properties?.[name], listSchema?.items),
    );
    const schema = schemas.at(-1) ?? {};
    const isShown = path.every(shows);
    if (!isShown && schemas.some((each) => each?.["x-sensitive"])) return [];
    const label = wordFor(labels, key) ?? labelOf(path.join(" "), schema);
    return { ...cells, key, label, schema, isShown, titles: titlesOf(key, schema), topic: topicOf(key) };
  });
  const labelBeside = (key: string) => wordFor(labels, key) ?? labelOf(key, skill.output?.properties?.[key]);
  const beside = Object.entries(besideRows(output));
  const shared = beside.find(([, value]) => value !== true)?.[1];
  return {
    name: list.name,
    titles: titlesOf(list.name, listSchema),
    rows: list.items,
    columns: columns.map((each) => withCurrency(each, columns, shared)),
    flags: beside.flatMap(([key, value]) => (value === true ? labelBeside(key) : [])),
    totals: Object.entries(isJsonObject(output) ? output : {}).flatMap(([key, value]) =>
      typeof value === "number" &&
      spellingOfKey(key)
        .split(" ")
        .some((word) => CUES.get(word) === "sum")
        ? { label: labelBeside(key), value }
        : [],
    ),
    choices,
  };
}

/**
 * The output with only these rows, under the same key, so that the skill's schema still says which parts are sensitive.
 * What stood beside the rows goes, since a total may no longer be true. The currency and the flags stay.
 */
export function withRows(output: Json, rows: Json[]): Json {
  const list = rowsOf(output);
  return list?.name ? { ...Object(withValueAt({}, pathOf(list), rows)), ...besideRows(output) } : rows;
}

function pathOf({ within = [], name }: Rows): string[] {
  return name ? [...within, name] : [];
}

function besideRows(output: Json): JsonObject {
  const fields = Object.entries(isJsonObject(output) ? output : {});
  return Object.fromEntries(
    fields.filter(([key, value]) => value === true || (CURRENCY_KEY.test(key) && typeof value === "string")),
  );
}

/** Where rows differ in currency, any number but a count may be money, and is kept apart as if it were. */
function withCurrency(column: Column, columns: readonly Column[], shared: Json | undefined): Column {
  if (column.kind !== "number" || (column.topic && column.topic !== "money")) return column;
  const holders = columns.filter(holdsCurrencies);
  const holder = holders.find(({ key }) => key.startsWith(column.key.replace(/\.[^.]*$/, ""))) ?? holders[0];
  const codes = column.cells.map((_, row) => String(holder?.cells[row] ?? shared ?? "").toUpperCase());
  if (!column.topic && new Set(codes).size < 2) return column;
  const quantities = column.quantities.map(
    (quantity, row) =>
      quantity && { ...quantity, unit: /\p{L}/u.test(quantity.unit) ? quantity.unit : codes[row] || quantity.unit },
  );
  return { ...column, quantities };
}

function holdsCurrencies({ key, kind, cells }: Column): boolean {
  const filled = cells.filter((cell) => cell !== null);
  const areCodes = filled.length > 0 && filled.every((cell) => isCurrencyCode(String(cell)));
  return kind === "text" && (areCodes || CURRENCY_KEY.test(key));
}

export function holdsMoney(column: Column): boolean {
  if (column.kind !== "number") return column.isMasked && column.topic === "money";
  return column.topic === "money" || column.quantities.some((each) => isCurrency(each?.unit ?? ""));
}
