import { messageOf, SkillwayError } from "@skillway/core";

const DAMAGED = "is damaged, or isn't a Skillway store. Restore it from a backup, or move it away to start afresh.";

/** By SQLite's primary result code, which starts the name of each extended one. */
const CAUSES = {
  SQLITE_FULL: "can't be written, because the disk is full. Free some space; what was stored before is intact.",
  SQLITE_IOERR: "can't be read or written. Check that its disk is working and has space left.",
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_NOTADB: DAMAGED,
  SQLITE_BUSY: "is locked by another process. Try again, or stop that process.",
  SQLITE_READONLY: "is read-only. Let this user write to the file and its folder.",
  SQLITE_CANTOPEN: "can't be opened. Let this user write to the file and its folder.",
};

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && "code" in error && String(error.code).startsWith(code);
}

/** Words a failure that the operator can mend. Any other is a bug, and is returned as it is. */
export function explain(path: string, error: unknown): unknown {
  const cause = Object.entries(CAUSES).find(([code]) => hasCode(error, code))?.[1];
  return cause ? new SkillwayError("UNAVAILABLE", `The store at ${path} ${cause}`, { cause: error }) : error;
}

export function cannotOpen(path: string, error: unknown): SkillwayError {
  const message = `The store at ${path} ${CAUSES.SQLITE_CANTOPEN} (${messageOf(error)})`;
  return new SkillwayError("UNAVAILABLE", message, { cause: error });
}
