import { hasHint, type Trace, type TraceStore } from "@skillway/core";
import sql, { join, raw, type Sql } from "sql-template-tag";
import { fold, foldPerson, nameWordsOf } from "../fold.ts";
import { allParsed, parsed, type SqlContext } from "./database.ts";

const FILTERS = ["platform", "skill", "session", "outcome"] as const;
const COLUMNS = "at platform skill caller session outcome has_hint folded_person folded_text json".split(" ");

export function sqlTraces({ db, clock, traceRetention }: SqlContext): TraceStore {
  const kept = () => sql`at > ${clock.now() - traceRetention}`;
  const isOf = (caller: string) => sql`${db.dialect.indexed(sql`caller`)} = ${db.dialect.indexed(caller)}`;

  return {
    async add(trace) {
      await db.change(putTrace(trace));
    },

    get: async (id) => parsed(await db.row(sql`SELECT json FROM traces WHERE id = ${id} AND ${kept()}`)),

    async search(query) {
      const { caller, person, text, since, until, before, limit } = query;
      const conditions = [
        kept(),
        ...FILTERS.flatMap((name) => (query[name] === undefined ? [] : sql`${raw(name)} = ${query[name]}`)),
        ...(caller === undefined ? [] : [isOf(caller)]),
        ...nameWordsOf(person).map((word) => sql`instr(folded_person, ${word}) > 0`),
        ...(since === undefined ? [] : [sql`at >= ${since}`]),
        ...(until === undefined ? [] : [sql`at <= ${until}`]),
        ...(query.hasHint ? [sql`has_hint`] : []),
        ...(text ? [sql`instr(folded_text, ${fold(text)}) > 0`] : []),
        ...(before ? [sql`(at, seq) < (SELECT at, seq FROM traces WHERE id = ${before})`] : []),
      ];
      return allParsed(
        await db.rows(
          sql`SELECT json FROM traces WHERE ${join(conditions, " AND ")} ORDER BY at DESC, seq DESC LIMIT ${limit}`,
        ),
      );
    },

    erase: (caller) => db.change(sql`DELETE FROM traces WHERE ${isOf(caller)}`),
  };
}

/** Adds or replaces a trace, if the condition holds. */
export function putTrace(trace: Trace, condition = sql`TRUE`): Sql {
  const { id, at, platform, skill = null, caller, session = null, outcome, text } = trace;
  return sql`INSERT INTO traces (id, ${raw(COLUMNS.join())})
    SELECT ${id}, ${at}, ${platform}, ${skill}, ${caller}, ${session}, ${outcome}, ${raw(String(hasHint(trace)))},
      ${foldPerson(trace)}, ${text ? fold(text) : null}, ${JSON.stringify(trace)} WHERE ${condition}
    ON CONFLICT (id) DO UPDATE SET ${raw(COLUMNS.map((name) => `${name} = excluded.${name}`).join())}`;
}
