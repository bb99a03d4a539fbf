import { Hono } from "hono";
import { z } from "zod";
import { readJson } from "../request.ts";
import { type Admins, nameOf, TOKEN_HOLDER } from "./admins.ts";
import { fromConsole } from "./guards.ts";
import type { Access } from "./protocol.ts";

const signIn = z.strictObject({ token: z.string().trim() });

/** To mount at `/v1/console`. These are open to a browser that hasn't signed in yet. */
export function accessRoutes(admins: Admins, { roles, hasOidc }: { roles: string[]; hasOidc: boolean }): Hono {
  return new Hono()
    .get("/access", fromConsole, async (c) => {
      const { admin, visitor } = await admins.recognise(c);
      if (!admin) return c.json<Access>({ admitted: false, visitor: visitor && nameOf(visitor), hasOidc });
      const by = admin === TOKEN_HOLDER ? "token" : "permission";
      return c.json<Access>({ admitted: true, by, name: admin.name, rights: admin.rights, roles });
    })
    .post("/sign-in", fromConsole, async (c) => {
      await admins.signIn(c, (await readJson(c, signIn)).token);
      return c.json({});
    })
    .post("/sign-out", fromConsole, async (c) => {
      await admins.signOut(c);
      return c.json({});
    });
}
