import { type Clock, type Engine, Reports, type Store } from "@skillway/core";
import { Hono } from "hono";
import { changeRoutes } from "./change-routes.ts";
import { reportRoutes } from "./report-routes.ts";

/** To mount at `/v1/admin`, behind the admin token. protocol.ts lists the routes. */
export function adminRoutes({ registry }: Pick<Engine, "registry">, store: Store, clock: Clock): Hono {
  return new Hono()
    .route("/", changeRoutes(registry))
    .route("/", reportRoutes(new Reports(registry, store, clock), store));
}
