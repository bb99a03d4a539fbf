import { type Clock, LIFETIMES, type Trace, type TraceStore } from "@skillway/core";
import { fold } from "../fold.ts";
import type { Connection } from "./connection.ts";

export function sqliteTraces(db: Connection, clock: Clock): TraceStore {
  const expiredUpTo = () => clock.now() - LIFETIMES.trace;

  return {
    add: async (trace) => db.write(() => insertTrace(db, trace)),

    get: async (id) => db.value("SELECT json FROM traces WHERE id = ? AND at > ?", id, expiredUpTo()),

    async search({ platform, skill, caller, outcome, text, before, limit }) {
      const last = before
        ? db.row<{ at: number; seq: number }>("SELECT at, seq FROM traces WHERE id = ?", before)
        : { at: Number.MAX_SAFE_INTEGER, seq: 0 };
      if (!last) return [];
      // One narrow index holds every filter: a search reads only the traces that match, and a turn updates one index.
      return db.values(
        `SELECT json FROM traces INDEXED BY traces_search
         WHERE at > ?1 AND (at, seq) < (?2, ?3)
           AND (?4 IS NULL OR platform = ?4) AND (?5 IS NULL OR skill = ?5) AND (?6 IS NULL OR caller = ?6)
           AND (?7 IS NULL OR outcome = ?7) AND (?8 IS NULL OR instr(folded_text, ?8))
         ORDER BY at DESC, seq DESC LIMIT ?9`,
        expiredUpTo(),
        last.at,
        last.seq,
        platform ?? null,
        skill ?? null,
        caller ?? null,
        outcome ?? null,
        text ? fold(text) : null,
        limit,
      );
    },

    erase: async (caller) => db.write(() => db.run("DELETE FROM traces WHERE caller = ?", caller)),
  };
}

export function insertTrace(db: Connection, trace: Trace): void {
  db.run(
    `INSERT INTO traces VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO UPDATE
     SET at = ?2, platform = ?3, skill = ?4, caller = ?5, outcome = ?6, folded_text = ?7, json = ?8`,
    trace.id,
    trace.at,
    trace.platform,
    trace.skill ?? null,
    trace.caller,
    trace.outcome,
    trace.text ? fold(trace.text) : null,
    JSON.stringify(trace),
  );
}
