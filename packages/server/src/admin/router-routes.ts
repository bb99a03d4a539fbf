import { type Registry, type RoutingChange, reportOnRouter, type Store, tuningSchema } from "@skillway/core";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { readJson } from "../request.ts";
import { optionsOf } from "./change-routes.ts";
import type { RouterReport } from "./protocol.ts";

const canary = tuningSchema.extend({ percent: z.number() });

export function routerRoutes(registry: Registry, store: Store): Hono {
  const routes = new Hono();
  const answer = async (c: Context, change: RoutingChange) =>
    c.json<RouterReport>(await reportOnRouter(store, await registry.reroute(change, optionsOf(c))));

  routes.get("/", async (c) => c.json<RouterReport>(await reportOnRouter(store, (await registry.catalogue()).routing)));
  routes.put("/shadow", async (c) => answer(c, { action: "shadow", tuning: await readJson(c, tuningSchema) }));
  routes.put("/canary", async (c) => {
    const { percent, ...tuning } = await readJson(c, canary);
    return answer(c, { action: "canary", percent, tuning: Object.keys(tuning).length > 0 ? tuning : undefined });
  });
  for (const action of ["promote", "rollback", "reset"] as const)
    routes.post(`/${action}`, (c) => answer(c, { action }));
  return routes;
}
