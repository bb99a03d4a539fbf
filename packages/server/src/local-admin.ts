import type { Clock, Engine, Logger, Store } from "@skillway/core";
import { Hono } from "hono";
import { adminRoutes } from "./admin/routes.ts";
import { answerError, answerNotFound } from "./errors.ts";

/** The admin API with no guard, for a program that has the store open and calls it in its own process. */
export function createLocalAdmin(options: {
  engine: Engine;
  store: Store;
  actor: string;
  clock: Clock;
  logger: Logger;
}): Hono {
  return new Hono()
    .onError(answerError(options.logger))
    .notFound(answerNotFound)
    .use(async (c, next) => {
      c.set("actor", options.actor);
      c.set("trusted", true);
      await next();
    })
    .route("/", adminRoutes(options.engine, options.store, options.clock));
}
