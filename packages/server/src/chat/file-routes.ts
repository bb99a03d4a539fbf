import { type Account, LIMITS, SkillwayError } from "@skillway/core";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { limitBody, readQuery } from "../request.ts";
import type { WebAdapter } from "./adapter.ts";
import { fileLimitsOf } from "./posted.ts";

const uploadQuery = z.object({ name: z.string() });

/** To mount at `/v1/chat/files`. Both need the page's own header, so no link or tag can make a browser open a file. */
export function fileRoutes(adapter: WebAdapter, visitorOf: (c: Context) => Promise<Account>): Hono {
  return new Hono()
    .post("/", async (c) => {
      const account = await visitorOf(c);
      if (!fileLimitsOf(account)) throw new SkillwayError("FORBIDDEN", "Please sign in to attach a file.");
      const { name } = readQuery(c, uploadQuery);
      await limitBody(LIMITS.fileBytes)(c, async () => {});
      const upload = { name, type: c.req.header("content-type"), body: c.req.raw.body ?? new Uint8Array() };
      return c.json(await adapter.storeFile(account, upload), 201);
    })
    .get("/:id", async (c) => {
      const file = await adapter.readFile((await visitorOf(c)).id, c.req.param("id"));
      if (!file) throw new SkillwayError("NOT_FOUND", "That file is no longer kept.");
      const headers = { "content-type": "application/octet-stream", "content-disposition": "attachment" };
      return c.body(new Uint8Array(file.bytes), 200, headers);
    });
}
