import { type Registry, type RoutingChange, reportOnRouter, type Store, tuningSchema } from "@skillway/core";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { router as answer } from "../answers/releases.ts";
import { asVisible } from "../console/rights.ts";
import { operation } from "../openapi/operation.ts";
import { changeQuery, optionsOf } from "./change-options.ts";

const shadow = tuningSchema.transform((tuning): RoutingChange => ({ action: "shadow", tuning }));
const canary = tuningSchema.extend({ percent: z.number() }).transform(({ percent, ...tuning }): RoutingChange => {
  return { action: "canary", percent, tuning: Object.keys(tuning).length > 0 ? tuning : undefined };
});

const GET_ROUTER = { id: "getRouter", summary: "Gives the router's released settings, and its trial", answer };

export function routerRoutes(registry: Registry, store: Store): Hono {
  async function report(c: Context, routing: Parameters<typeof reportOnRouter>[1]) {
    const { trial, ...rest } = await reportOnRouter(store, routing);
    return { ...rest, trial: trial && asVisible(c, trial) };
  }

  /** `asked` is the change itself, or the schema of a body that gives it. */
  function change(id: string, summary: string, asked: RoutingChange | z.ZodType<RoutingChange>) {
    const body = asked instanceof z.ZodType ? asked : undefined;
    return operation({ id, summary, body, query: changeQuery, answer }, async ({ body = asked, query }, c) =>
      report(c, await registry.reroute(body as RoutingChange, optionsOf(c, query))),
    );
  }

  return new Hono()
    .get(
      "/",
      operation(GET_ROUTER, async (_, c) => report(c, (await registry.catalogue()).routing)),
    )
    .put("/shadow", change("shadowRouter", "Tries a model or router settings in shadow", shadow))
    .put("/canary", change("canaryRouter", "Tries a model or router settings on a share of callers", canary))
    .post("/promote", change("promoteRouter", "Serves the router's trial to everyone", { action: "promote" }))
    .post(
      "/rollback",
      change("rollbackRouter", "Ends the router's trial, or undoes its latest release", { action: "rollback" }),
    )
    .post("/reset", change("resetRouter", "Goes back to the configured model and settings", { action: "reset" }));
}
