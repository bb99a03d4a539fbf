import { mapInSlices } from "../base/event-loop.ts";
import { isJsonObject, type Json, type JsonObject, type JsonPath } from "../base/json.ts";
import { inline } from "./values.ts";

/** The most columns that a chat can show, and how many a table that has more is cut down to. */
const COLUMNS = { most: 12, kept: 8 };
/** Rows that share no keys would make a table grow with the square of the output. */
const MOST_PATHS = 500;
const LONG_TEXT = 200;

const NAMING = /^(?:name|title|subject|summary|label|login|(?:full|display|user)_?name|email)$/i;
const IDENTIFYING = /^(?:g?id|key|number)$/i;
const TELLING = /status|state|priority|severity|urgency|amount|total|price|currency|due|assignee|owner|^created/i;

export interface Leaf {
  path: JsonPath;
  value: Json;
}

/** The values of an object and of the objects within it. A list is one value. */
export function leavesIn(record: JsonObject, above: JsonPath = []): Leaf[] {
  return Object.entries(record).flatMap(([key, value]) =>
    isJsonObject(value) && Object.keys(value).length > 0
      ? leavesIn(value, [...above, key])
      : { path: [...above, key], value },
  );
}

/** Each column that some row has, with a value of it. Undefined when there are too many to make a table of. */
export async function columnsIn(rows: readonly JsonObject[]): Promise<Leaf[] | undefined> {
  const columns = new Map<string, Leaf>();
  await mapInSlices(rows, (row) => {
    for (const leaf of columns.size > MOST_PATHS ? [] : leavesIn(row)) {
      const key = leaf.path.join("\0");
      if (isBlank(columns.get(key)?.value ?? null)) columns.set(key, leaf);
    }
  });
  if (columns.size > MOST_PATHS) return undefined;
  // The `owner` that is null in one row is `owner.name` in another.
  const keys = [...columns.keys()];
  return [...columns].flatMap(([key, leaf]) =>
    isBlank(leaf.value) && keys.some((each) => each.startsWith(`${key}\0`)) ? [] : leaf,
  );
}

/** Of too many columns, those that say most about a row, in their own order. */
export function tellingColumns(columns: Leaf[]): Leaf[] {
  if (columns.length <= COLUMNS.most) return columns;
  const best = columns.toSorted((a, b) => worthOf(b) - worthOf(a)).slice(0, COLUMNS.kept);
  const kept = new Set(best.filter((each, place) => place === 0 || worthOf(each) > 0));
  return columns.filter((each) => kept.has(each));
}

function worthOf({ path, value }: Leaf): number {
  const [own = "", above = ""] = path.map(String).reverse();
  const text = inline(value);
  if (isBlank(value) || /^https?:/.test(text) || (text.length > LONG_TEXT && !NAMING.test(own))) return 0;
  if (path.length === 1)
    return NAMING.test(own) || IDENTIFYING.test(own) ? 6 : TELLING.test(own) ? 5 : typeof value === "string" ? 3 : 2;
  return NAMING.test(own) ? (TELLING.test(above) ? 5 : 4) - path.length / 10 : TELLING.test(own) ? 3 : 1;
}

function isBlank(value: Json): boolean {
  return value === null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}

/** Within a table, each object of a list goes by its name if it has one. */
export function briefly(value: Json | undefined): Json | undefined {
  if (!Array.isArray(value)) return value;
  const nameOf = (item: JsonObject) => Object.entries(item).find(([key, each]) => NAMING.test(key) && each)?.[1];
  return value.map((item) => (isJsonObject(item) && Object.keys(item).length > 3 ? (nameOf(item) ?? item) : item));
}
