import { SkillwayError } from "@skillway/core";
import type { MiddlewareHandler } from "hono";
import { type Admin, type Admins, TOKEN_HOLDER } from "./admins.ts";
import type { ConsoleHeader } from "./protocol.ts";
import { checkRights, permissionFor, RIGHTS } from "./rights.ts";

declare module "hono" {
  interface ContextVariableMap {
    admin: Admin;
    /** Who the audit log says made a change. */
    actor: string;
  }
}

const CONSOLE_HEADER: ConsoleHeader = "skillway-console";

/** Against CSRF: a browser sends a custom header to another origin only after a preflight, which is never granted. */
export const fromConsole: MiddlewareHandler = async (c, next) => {
  const site = c.req.header("sec-fetch-site") ?? "same-origin";
  if (c.req.header(CONSOLE_HEADER) === undefined || site !== "same-origin") {
    throw new SkillwayError("FORBIDDEN", "Only the console's own pages may call this route.");
  }
  c.header("cache-control", "no-store");
  await next();
};

/** Admits the console's pages by their cookie, as far as their rights go, and everything else by the admin token. */
export function requireAdmin(admins: Admins, requireToken: MiddlewareHandler): MiddlewareHandler {
  return (c, next) => {
    const admit = (admin: Admin) => {
      checkRights(c, admin.rights);
      c.set("admin", admin);
      c.set("actor", admin.id);
      c.set("trusted", true);
      return next();
    };
    if (c.req.header(CONSOLE_HEADER) === undefined) return requireToken(c, () => admit(TOKEN_HOLDER));

    return fromConsole(c, async () => {
      const { admin, visitor } = await admins.recognise(c);
      if (admin) return admit(admin);
      throw visitor
        ? new SkillwayError("FORBIDDEN", `The console needs one of ${RIGHTS.map(permissionFor).join(", ")}.`)
        : new SkillwayError("UNAUTHENTICATED", "You aren't signed in to the console.");
    });
  };
}
