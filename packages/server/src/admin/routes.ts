import { type Clock, Reports, type Store } from "@skillway/core";
import { Hono } from "hono";
import { changeRoutes } from "./change-routes.ts";
import { type JobEngine, jobRoutes } from "./job-routes.ts";
import { type ReportEngine, reportRoutes } from "./report-routes.ts";
import { routerRoutes } from "./router-routes.ts";

/** To mount at `/v1/admin`, behind the admin token. protocol.ts and job-protocol.ts list the routes. */
export function adminRoutes(engine: JobEngine & ReportEngine, store: Store, clock: Clock): Hono {
  const { registry } = engine;
  return new Hono()
    .route("/", changeRoutes(registry))
    .route("/router", routerRoutes(registry, store))
    .route("/", jobRoutes(engine))
    .route("/", reportRoutes(engine, new Reports(registry, store, clock), store));
}
