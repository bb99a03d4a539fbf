import { ADMIN_TOKEN_ID, type ChangeOptions, SkillwayError } from "@skillway/core";
import type { Context } from "hono";
import { z } from "zod";
import { flag } from "../openapi/operation.ts";

declare module "hono" {
  interface ContextVariableMap {
    /** Who is making the request, for the audit log. Unset, it is the admin token's holder. */
    actor: string;
  }
}

/** Strict, so that a misspelt `dry_run` is refused rather than carried out. */
export const changeQuery = z.strictObject({
  dry_run: flag().describe("Answers as if the change were made, and stores nothing."),
  force: flag().describe("Goes ahead although it breaks a dependency or leaves a platform with no version."),
  reason: z.string().max(500).optional().describe("For the audit log."),
});

export function optionsOf(c: Context, { dry_run, force, reason }: z.output<typeof changeQuery>): ChangeOptions {
  const person = c.get("admin")?.caller;
  const author = { actor: c.get("actor") ?? ADMIN_TOKEN_ID, actorName: person?.name ?? person?.email };
  return { ...author, reason, dryRun: dry_run, force, revision: revisionOf(c) };
}

/** Takes the `ETag` as a proxy may have left it, or the bare number. */
function revisionOf(c: Context): number | undefined {
  const header = c.req.header("if-match");
  if (header === undefined || header === "*") return undefined;
  const [, revision] = /^(?:W\/)?"?(\d+)"?$/.exec(header) ?? [];
  if (!revision) throw new SkillwayError("MALFORMED", `If-Match must be the skill's revision, such as "3".`);
  return Number(revision);
}
