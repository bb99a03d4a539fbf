import { isJsonObject, type Json, type JsonObject } from "../base/json.ts";

export interface Rows {
  /** The key that holds the list, such as `orders`. Empty when the output is the list. */
  name: string;
  /** The objects that the key lies in, such as `data`. */
  within?: string[];
  items: Json[];
}

/** The list that a result is about, which "those" and "the second one" point into: its first list of records. */
export function rowsOf(output: Json): Rows | undefined {
  if (Array.isArray(output)) return { name: "", items: output };
  if (!isJsonObject(output)) return undefined;
  // `Object.entries` takes several times as long over a result with very many keys.
  const nested = Object.keys(output).filter((key) => typeof output[key] === "object");
  const lists = nested.flatMap((name) => (Array.isArray(output[name]) ? [{ name, items: output[name] }] : []));
  return lists.find(({ items }) => items.some(isJsonObject)) ?? wrappedRows(output, nested) ?? lists[0];
}

/** `data.items` or `_embedded.orders`. An object with an id is a thing of its own, and wraps nothing. */
function wrappedRows(output: JsonObject, keys: string[]): Rows | undefined {
  const isThing = (record: JsonObject) => "id" in record || "gid" in record;
  for (const key of isThing(output) ? [] : keys) {
    const inner = output[key];
    const rows = isJsonObject(inner) && !isThing(inner) ? rowsOf(inner) : undefined;
    if (rows?.items.some(isJsonObject)) return { ...rows, within: [key, ...(rows.within ?? [])] };
  }
  return undefined;
}

/** Gives a test of whether a skill's reply shows a key of its output. With no template, it shows them all. */
export function shownBy({ reply }: { reply?: string | undefined }): (key: string) => boolean {
  const inReply = new Set(reply?.match(/[\p{L}\d_]+/gu));
  return (key) => !reply || inReply.has(key);
}
