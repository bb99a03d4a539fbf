import { DAY, hasHint, type Trace, type TraceQuery, type TraceStore } from "@skillway/core";
import { fold, foldPerson, nameWordsOf } from "../fold.ts";
import type { RedisContext } from "./connection.ts";
import { stamp, unstamp } from "./expiry.ts";
import { keys } from "./keys.ts";

/*
 * One index serves every search, so a turn updates only one. An entry is the trace's place (its time, then
 * its id), a line for each field that can be asked for, one for the session (v), one for the folded person (w),
 * and after a NUL its folded text.
 */

/** Each with the letter that its line starts with. */
const FIELDS = [
  ["platform", "p"],
  ["skill", "s"],
  ["caller", "c"],
  ["outcome", "o"],
  ["hasHint", "h"],
] as const;
export const TIME_DIGITS = 15;
/** The stored format has a trace's time this much later, in its place and in its stamp. */
const TIME_SHIFT = 30 * DAY;
/** Entries that one script looks through, so that Redis serves turns in between. */
const STRETCH = 2000;

/** Lua: stores a trace, given the values of `traceValues`. */
export const ADD_TRACE = `
  local function addTrace(key, id, stamped, entry)
    local replaced = redis.call('SET', key, stamped, 'GET')
    if replaced then
      local place = string.format('%0${TIME_DIGITS}d', string.match(replaced, '%d+')) .. id
      redis.call('ZREMRANGEBYLEX', '${keys.traceIndex}', '[' .. place, '(' .. place .. '~')
    end
    redis.call('ZADD', '${keys.traceIndex}', 0, entry)
  end`;

/** Gives the last place that it looked at, or nothing at the end, and the places of the matches. */
const SEARCH = `
  local below, above, limit, text, person, session = unpack(ARGV, 1, 6)
  local entries = redis.call('ZREVRANGEBYLEX', KEYS[1], below, above, 'LIMIT', 0, ${STRETCH})
  local function placeOf(entry) return string.match(entry, '^[^\\n]*') end
  local function isOfSession(entry, lines)
    local own = string.match(lines, '\\nv([^\\n]*)')
    if own then return own == session end
    -- An entry of 0.1.0 has no such line, so the trace itself is read.
    local stored = redis.call('GET', '${keys.trace("")}' .. cjson.decode(string.sub(placeOf(entry), ${TIME_DIGITS + 1})))
    return stored and string.find(stored, '"session":' .. session, 1, true)
  end
  local found = {}
  for _, entry in ipairs(entries) do
    local border = string.find(entry, '\\0', 1, true)
    local matches = string.find(entry, text, border + 1, true)
    local lines = string.sub(entry, 1, border - 1)
    for i = 7, #ARGV do matches = matches and string.find(lines, ARGV[i], 1, true) end
    for word in string.gmatch(person, '[^ ]+') do
      matches = matches and string.find(string.match(lines, '\\nw(.*)') or '', word, 1, true)
    end
    matches = matches and (session == '' or isOfSession(entry, lines))
    if matches then found[#found + 1] = placeOf(entry) end
    if #found >= tonumber(limit) then return {placeOf(entry), found} end
  end
  return {#entries == ${STRETCH} and placeOf(entries[#entries]) or '', found}`;

const REMOVE = `
  for _, place in ipairs(ARGV) do redis.call('ZREMRANGEBYLEX', '${keys.traceIndex}', '[' .. place, '(' .. place .. '~') end
  return redis.call('DEL', unpack(KEYS))`;

export function redisTraces({ redis, clock, traceRetention }: RedisContext): TraceStore {
  const add = redis.script("addTrace", `${ADD_TRACE} addTrace(unpack(ARGV))`);
  const search = redis.script<[last: string, found: string[]]>("searchTraces", SEARCH);
  const remove = redis.script<number>("removeTraces", REMOVE);

  const expiredUpTo = () => clock.now() - traceRetention;
  const read = (stored: string | null) => unstamp<Trace>(stored, expiredUpTo() + TIME_SHIFT);
  const get = async (id: string) => read(await redis.run((client) => client.get(keys.trace(id))));

  /** The places of the matching traces, newest first. */
  async function find(query: TraceQuery, before: string | undefined, since: number): Promise<string[]> {
    const session = query.session === undefined ? "" : JSON.stringify(query.session);
    const wanted = [fold(query.text ?? ""), nameWordsOf(query.person).join(" "), session, ...linesOf(query)];
    const places: string[] = [];
    for (let below = before ?? "~"; below && places.length < query.limit; ) {
      const bounds = [`(${below}`, boundAfter(since)];
      const [last, found] = await search([keys.traceIndex], ...bounds, query.limit - places.length, ...wanted);
      places.push(...found);
      below = last;
    }
    return places;
  }

  return {
    async add(trace) {
      await add([], ...traceValues(trace));
    },

    get,

    async search(query) {
      const last = query.before ? await get(query.before) : undefined;
      if (query.before && !last) return [];
      const { since = 0, until } = query;
      const [below] = [last && placeOf(last), until === undefined ? undefined : sortable(until + 1)].sort();
      const places = await find(query, below, Math.max(expiredUpTo(), since - 1));
      if (places.length === 0) return [];
      const stored = await redis.run((client) => client.mget(places.map(keyAt)));
      return stored.flatMap((each) => read(each) ?? []);
    },

    async erase(caller) {
      let [erased, places]: [number, string[]] = [0, []];
      for (;;) {
        places = await find({ caller, limit: STRETCH }, places.at(-1), 0);
        if (places.length === 0) return erased;
        erased += await remove(places.map(keyAt), ...places);
      }
    },
  };
}

export function traceValues(trace: Trace): string[] {
  const lines = [
    ...linesOf({ ...trace, hasHint: hasHint(trace) || undefined }),
    `\nv${JSON.stringify(trace.session ?? null)}`,
    `\nw${foldPerson(trace)}`,
  ];
  const entry = `${placeOf(trace)}${lines.join("")}\0${fold(trace.text ?? "")}`;
  return [keys.trace(trace.id), JSON.stringify(trace.id), stamp(trace, trace.at + TIME_SHIFT), entry];
}

/** The bound in the index between the traces up to this time and the later ones. */
export function boundAfter(time: number): string {
  return `(${sortable(time + 1)}`;
}

const sortable = (time: number) => String(Math.ceil(time + TIME_SHIFT)).padStart(TIME_DIGITS, "0");
const placeOf = (trace: Trace) => sortable(trace.at) + JSON.stringify(trace.id);
const keyAt = (place: string) => keys.trace(JSON.parse(place.slice(TIME_DIGITS)));

/** As JSON a value holds no line break or NUL, and can't be taken for the start of a longer one. */
function linesOf(fields: Pick<TraceQuery, (typeof FIELDS)[number][0]>): string[] {
  return FIELDS.flatMap(([name, letter]) =>
    fields[name] === undefined ? [] : `\n${letter}${JSON.stringify(fields[name])}`,
  );
}
