import { isJsonObject, type Json, type JsonObject } from "../base/json.ts";
import type { NextPage } from "./envelope.ts";
import { isSensitive } from "./mask.ts";
import { rowsOf } from "./rows.ts";
import type { Skill } from "./skill/manifest.ts";
import type { Schema } from "./skill/schema.ts";

// APIs agree on no names. These are matched against paths such as `meta.nextcursor`, in lower case and without signs.
const LINK = /(?:^|\.)(?:odata)?next(?:page|records)?\.?(?:url|uri|link|href)?$/;
const CURSORS: { given: RegExp; taken: RegExp }[] = [
  {
    given: /(?:^|\.)(?:next(?:page)?\.?(?:cursor|token|after)|endcursor|cursors\.(?:next|after))$/,
    taken: /^(?:(?:start|next|page)?cursor|(?:next|page|nextpage|pagination)token|after)$/,
  },
  { given: /(?:^|\.)next(?:page)?\.?offset$/, taken: /^offset$/ },
  { given: /(?:^|\.)nextpage$/, taken: /^page(?:number)?$/ },
];
const HAS_MORE = /(?:^|\.)(?:more|hasmore|hasnext(?:page)?)$/;
const DEPTH = 3;

/** None where something is sensitive, since what it takes to go on would have to be stored. */
export function nextPageOf(
  skill: Skill,
  given: JsonObject,
  output: Json,
  link: string | undefined,
): NextPage | undefined {
  if (skill.effect !== "read" || isSensitive(skill.input) || isSensitive(skill.output)) return undefined;
  const rows = rowsOf(output)?.items;
  // Some APIs link on from every page, the empty ones too.
  if (rows?.length === 0) return undefined;
  const params = rows && !link ? nextParamsIn(output, rows, skill.input, given) : undefined;
  return link ? { link } : params && { params };
}

/** The address of the next page, where a list's answer gives one. It may be relative. */
export function nextLinkIn(output: Json): string | undefined {
  const links = besideRows(output).flatMap(([path, value]) => (LINK.test(path) && isAddress(value) ? value : []));
  return links[0];
}

/** The values that fetch the next page, where an answer has a cursor or says that there is more, and the skill takes it. */
function nextParamsIn(output: Json, rows: Json[], input: Schema, params: JsonObject): JsonObject | undefined {
  const fields = besideRows(output);
  const fieldLike = (pattern: RegExp) => fields.find(([path]) => pattern.test(path))?.[1];
  const takerOf = (pattern: RegExp) => Object.keys(input.properties ?? {}).find((name) => pattern.test(plain(name)));
  const hasMore = fieldLike(HAS_MORE);
  if (hasMore === false) return undefined;
  for (const { given, taken } of CURSORS) {
    const [cursor, name] = [fieldLike(given), takerOf(taken)];
    if (name && cursor && cursor !== true && !isAddress(cursor) && cursor !== params[name]) return { [name]: cursor };
  }
  const last = rows.at(-1);
  if (hasMore !== true || last === undefined) return undefined;
  const [offset, after] = [takerOf(/^offset$/), takerOf(/^startingafter$/)];
  if (after && isJsonObject(last) && last.id) return { [after]: last.id };
  const before = offset && (params[offset] ?? 0);
  return offset && typeof before === "number" ? { [offset]: before + rows.length } : undefined;
}

/** Whether a parameter takes what an earlier page gave, which nobody types unless they name it. */
export function takesCursor(name: string): boolean {
  return /^(?:(?:start|next|page)?cursor|(?:next|page|nextpage|pagination)token|offset|startingafter|endingbefore)$/.test(
    plain(name),
  );
}

/** Whether a field of an answer only serves to fetch another page. */
export function isPaging(path: readonly (string | number)[]): boolean {
  const joined = path.map((step) => plain(String(step))).join(".");
  return (
    /^(?:links|paging)\.|(?:^|\.)nextpage(?:\.|$)/.test(joined) ||
    LINK.test(joined) ||
    CURSORS.some(({ given }) => given.test(joined))
  );
}

function besideRows(output: Json): [path: string, value: Json][] {
  const below = (value: Json, path: string[]): [string, Json][] => {
    if (!isJsonObject(value)) return Array.isArray(value) ? [] : [[path.join("."), value]];
    return path.length < DEPTH
      ? Object.entries(value).flatMap(([key, each]) => below(each, [...path, plain(key)]))
      : [];
  };
  return rowsOf(output) ? below(output, []) : [];
}

function isAddress(value: Json): value is string {
  return typeof value === "string" && /^(?:https?:\/\/|\/.*[/?]|\?)/i.test(value);
}

function plain(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, "");
}
