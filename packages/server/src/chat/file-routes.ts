import { type Account, SkillwayError } from "@skillway/core";
import { type Context, Hono } from "hono";
import { download } from "../file-routes.ts";
import { readUpload } from "../request.ts";
import type { WebAdapter } from "./adapter.ts";
import { fileLimitsOf } from "./posted.ts";

/** To mount at `/v1/chat/files`. Both need the page's own header, so no link or tag can make a browser open a file. */
export function chatFileRoutes(adapter: WebAdapter, visitorOf: (c: Context) => Promise<Account>): Hono {
  return new Hono()
    .post("/", async (c) => {
      const account = await visitorOf(c);
      if (!fileLimitsOf(account)) throw new SkillwayError("FORBIDDEN", "Please sign in to attach a file.");
      return c.json(await adapter.storeFile(account, await readUpload(c)), 201);
    })
    .get("/:id", async (c) => download(c, await adapter.readFile((await visitorOf(c)).id, c.req.param("id"))));
}
