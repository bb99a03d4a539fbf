import {
  type Clock,
  type Fragment,
  isUnfinished,
  LIFETIMES,
  type Outgoing,
  type SessionId,
  type SessionStore,
} from "@skillway/core";
import type { Connection } from "./connection.ts";
import { insertTrace } from "./traces.ts";

export function sqliteSessions(db: Connection, clock: Clock): SessionStore {
  /** A session with no row starts above every purged one, so a revision from before a purge never matches again. */
  const revisionOf = (id: SessionId) =>
    db.row<{ revision: number }>(
      "SELECT coalesce((SELECT revision FROM sessions WHERE id = ?), revision) AS revision FROM first_revision",
      id,
    )?.revision ?? 0;

  /** Fixes a new session's revision, which a purge during its first turn would otherwise move. */
  const begin = (id: SessionId) =>
    db.run(
      "INSERT OR IGNORE INTO sessions SELECT ?, revision, 0, ?, NULL FROM first_revision",
      id,
      clock.now() + LIFETIMES.session,
    );

  const enqueue = (id: SessionId, messages: Outgoing[]) => {
    for (const message of messages) {
      db.run(
        "INSERT OR IGNORE INTO outbox (session, id, json) VALUES (?, ?, ?)",
        id,
        message.id,
        JSON.stringify(message),
      );
    }
  };

  const isNew = ({ address, id }: Fragment) =>
    db.run(
      "INSERT INTO seen VALUES (?1, ?2) ON CONFLICT DO UPDATE SET expires_at = ?2 WHERE expires_at <= ?3",
      JSON.stringify([address.platform, id]),
      clock.now() + LIFETIMES.deduplication,
      clock.now(),
    ) > 0;

  return {
    append: async (id, fragment) =>
      db.write(() => {
        if (!isNew(fragment)) return "duplicate";
        begin(id);
        db.run("INSERT INTO inbox (session, json) VALUES (?, ?)", id, JSON.stringify(fragment));
        return "stored";
      }),

    load: async (id) =>
      db.read(() => ({
        revision: revisionOf(id),
        session: db.value("SELECT json FROM sessions WHERE id = ? AND json IS NOT NULL", id),
        inbox: db.values("SELECT json FROM inbox WHERE session = ? ORDER BY seq", id),
        outbox: db.values("SELECT json FROM outbox WHERE session = ? ORDER BY seq", id),
      })),

    commit: async (id, { revision, session, consumed, outgoing, trace }) =>
      db.write(() => {
        if (revisionOf(id) !== revision) return false;
        db.run(
          `INSERT INTO sessions VALUES (?1, ?2, ?3, ?4, ?5)
           ON CONFLICT DO UPDATE SET revision = ?2, started = ?3, expires_at = ?4, json = ?5`,
          id,
          revision + 1,
          isUnfinished(session) ? 1 : 0,
          clock.now() + LIFETIMES.session,
          JSON.stringify(session),
        );
        db.run(
          "DELETE FROM inbox WHERE seq IN (SELECT seq FROM inbox WHERE session = ? ORDER BY seq LIMIT ?)",
          id,
          consumed,
        );
        enqueue(id, outgoing);
        if (trace) insertTrace(db, trace);
        return true;
      }),

    post: async (id, outgoing) =>
      db.write(() => {
        begin(id);
        enqueue(id, outgoing);
      }),

    async postpone(id, outgoing) {
      const json = JSON.stringify(outgoing);
      db.write(() => db.run("UPDATE outbox SET json = ? WHERE session = ? AND id = ?", json, id, outgoing.id));
    },

    async settle(id, outgoingId) {
      db.write(() => db.run("DELETE FROM outbox WHERE session = ? AND id = ?", id, outgoingId));
    },

    // Ids start with `platform:`, and `;` is the character after `:`.
    unfinished: async (platform) =>
      db
        .rows<{ session: SessionId }>(
          `SELECT session FROM inbox WHERE session > ?1 AND session < ?2
           UNION SELECT session FROM outbox WHERE session > ?1 AND session < ?2
           UNION SELECT id FROM sessions INDEXED BY sessions_started WHERE started AND id > ?1 AND id < ?2`,
          `${platform}:`,
          `${platform};`,
        )
        .map((row) => row.session),

    erase: async (person) =>
      db.write(() => {
        const part = `:${person}:`;
        return {
          fragments: db.run("DELETE FROM inbox WHERE instr(session, ?)", part),
          unsent: db.run("DELETE FROM outbox WHERE instr(session, ?)", part),
          sessions: forgetSessions(db, "instr(id, ?)", part),
        };
      }),
  };
}

/** Deletes the sessions that meet a condition, and gives their number. New ones start above their revisions. */
export function forgetSessions(db: Connection, condition: string, ...values: (string | number)[]): number {
  const rows = db.rows<{ revision: number }>(`DELETE FROM sessions WHERE ${condition} RETURNING revision`, ...values);
  const above = rows.reduce((highest, { revision }) => Math.max(highest, revision + 1), 0);
  if (rows.length > 0) db.run("UPDATE first_revision SET revision = max(revision, ?)", above);
  return rows.length;
}
