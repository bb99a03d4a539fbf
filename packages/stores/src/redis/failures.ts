import { type ErrorCode, messageOf, SkillwayError } from "@skillway/core";
import type { Location } from "./location.ts";

/** By what Redis says. The first match counts. */
const CAUSES: [said: RegExp, atOpening: ErrorCode, cause: string][] = [
  [/\bOOM\b/, "UNAVAILABLE", "is out of memory. Raise its maxmemory; what was stored before is intact."],
  [
    /\bMISCONF\b/,
    "UNAVAILABLE",
    "can't write to its disk, which may be full. Free some space; it then takes writes again.",
  ],
  [/\bREADONLY\b/, "UNAVAILABLE", "is a read-only replica. Point REDIS_URL at the primary."],
  [/\b(WRONGPASS|NOAUTH)\b/, "INVALID_SETTINGS", "refused the user name or password. Check them in REDIS_URL."],
  [/\bNOPERM\b/, "INVALID_SETTINGS", "denies this user a command, key or channel. Allow it those under skillway:."],
  [/DB index is out of range/, "INVALID_SETTINGS", "has no database with that number. Check REDIS_URL."],
];

/** The client's error is never kept as the cause: it holds the command's arguments, which may be the password. */
export function explain(location: Location, error: unknown, when: "opening" | "serving"): SkillwayError {
  const said = withoutPassword(location, error);
  const [, code, cause] = CAUSES.find(([pattern]) => pattern.test(messageOf(error))) ?? [];
  const otherwise = `isn't answering as it should (${said}). Check that it is running, and that REDIS_URL is right.`;
  return new SkillwayError(
    (when === "opening" && code) || "UNAVAILABLE",
    `Redis at ${location.name} ${cause ?? otherwise}`,
  );
}

function withoutPassword({ password }: Location, error: unknown): string {
  // A name with several addresses fails with one error for each, and no message of its own.
  const message = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  return password ? message.replaceAll(password, "***") : message;
}
