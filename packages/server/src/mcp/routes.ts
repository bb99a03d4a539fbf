import { Hono, type MiddlewareHandler } from "hono";
import { z } from "zod";
import { readJson } from "../request.ts";
import type { SkillSource } from "./tools.ts";

/** To mount at `/mcp`. It keeps no sessions, so any instance can answer any request. */
export function mcpRoutes(engine: SkillSource, guards: MiddlewareHandler[]): Hono {
  const routes = new Hono();
  routes.use("/", ...guards);
  routes.post("/", async (c) => {
    const message = await readJson(c, z.unknown());
    // The SDK loads with the first request.
    const { answer } = await import("./answer.ts");
    return answer(engine, c.req.raw, message, c.get("person"));
  });
  routes.all("/", (c) =>
    c.json({ error: { code: "MALFORMED", message: "MCP messages are sent with POST." } }, 405, { allow: "POST" }),
  );
  return routes;
}
