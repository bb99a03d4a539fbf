import { bundleSchema, type Engine, LIMITS, type Store, type Trace } from "@skillway/core";
import { Hono } from "hono";
import { z } from "zod";
import { readJson, readQuery } from "./request.ts";

const AUTHOR = { actor: "admin-token" };

/** Leaves room for base64 and JSON's escapes. The registry holds the bundle itself to its limit. */
const PUBLICATION_BYTES = 2 * LIMITS.bundleBytes;

const OUTCOMES = [
  "completed",
  "failed",
  "asked",
  "declined",
  "refused",
  "cancelled",
  "answered",
  "undelivered",
] as const satisfies Trace["outcome"][];

const publication = bundleSchema.extend({ hold: z.boolean().default(false) });
const pin = z.strictObject({ range: z.union([z.string(), z.int().transform(String)], "must be a semver range") });

const optional = z.string().optional();
const auditQuery = z.strictObject({
  skill: optional,
  before: optional,
  limit: z.coerce.number().int().min(1).max(500).default(50),
});
const traceQuery = auditQuery.extend({
  platform: optional,
  caller: optional,
  outcome: z.enum(OUTCOMES).optional(),
  text: optional,
});

/** To mount at `/v1/admin`, behind the admin token. */
export function adminRoutes({ registry }: Pick<Engine, "registry">, store: Pick<Store, "registry" | "traces">): Hono {
  const routes = new Hono();

  routes.get("/skills", async (c) => c.json({ skills: await registry.status() }));

  routes.post("/skills", async (c) => {
    const { hold, ...bundle } = await readJson(c, publication, PUBLICATION_BYTES);
    const published = await registry.publish(bundle, { ...AUTHOR, hold });
    return c.json(published, published.created ? 201 : 200);
  });

  routes.on(["PUT", "DELETE"], "/skills/:name/pins/:platform", async (c) => {
    const range = c.req.method === "PUT" ? (await readJson(c, pin)).range : null;
    return c.json(await registry.pin(c.req.param("name"), c.req.param("platform"), range, AUTHOR));
  });

  routes.get("/audit", async (c) => c.json({ entries: await store.registry.audit(readQuery(c, auditQuery)) }));

  routes.get("/traces", async (c) => c.json({ traces: await store.traces.search(readQuery(c, traceQuery)) }));

  return routes;
}
