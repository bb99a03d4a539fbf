import { type Reports, readUncovered, SkillwayError, type Store, type Trace } from "@skillway/core";
import { Hono } from "hono";
import { z } from "zod";
import { readQuery } from "../request.ts";
import type {
  AuditResponse,
  MatrixResponse,
  SkillResponse,
  StatisticsResponse,
  TracesResponse,
  UncoveredResponse,
} from "./protocol.ts";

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

const optional = z.string().optional();
const limit = z.coerce.number().int().min(1).max(500).default(50);
const auditQuery = z.strictObject({ skill: optional, before: optional, limit });
const traceQuery = auditQuery.extend({
  platform: optional,
  caller: optional,
  outcome: z.enum(OUTCOMES).optional(),
  text: optional,
});
const uncoveredQuery = z.strictObject({ platform: optional, limit });
const statisticsQuery = z.strictObject({
  range: z.enum(["24h", "7d", "30d"]).default("24h"),
  skill: optional,
  version: optional,
  platform: optional,
  by: z.enum(["skill", "version", "platform"]).optional(),
});

export function reportRoutes(reports: Reports, store: Pick<Store, "registry" | "traces">): Hono {
  const routes = new Hono();

  routes.get("/skills", async (c) => c.json<MatrixResponse>(await reports.matrix()));

  routes.get("/skills/:name", async (c) => {
    const skill = await reports.skill(c.req.param("name"));
    c.header("etag", `"${skill.revision}"`);
    return c.json<SkillResponse>(skill);
  });

  routes.get("/statistics", async (c) =>
    c.json<StatisticsResponse>(await reports.statistics(readQuery(c, statisticsQuery))),
  );

  routes.get("/audit", async (c) => {
    const [entries, next] = await page(readQuery(c, auditQuery), (query) => store.registry.audit(query));
    return c.json<AuditResponse>({ entries, next });
  });

  routes.get("/traces", async (c) => {
    const [traces, next] = await page(readQuery(c, traceQuery), (query) => store.traces.search(query));
    return c.json<TracesResponse>({ traces, next });
  });

  routes.get("/traces/:id", async (c) => {
    const trace = await store.traces.get(c.req.param("id"));
    if (!trace) throw new SkillwayError("NOT_FOUND", "There is no such trace. Traces are kept for 30 days.");
    return c.json<Trace>(trace);
  });

  routes.get("/uncovered", async (c) => {
    const { platform, limit } = readQuery(c, uncoveredQuery);
    return c.json<UncoveredResponse>({ requests: (await readUncovered(store.traces, platform)).slice(0, limit) });
  });

  return routes;
}

/** Asks for one more than the limit, to know whether there is a next page. */
async function page<Q extends { limit: number }, T extends { id: string }>(
  query: Q,
  search: (query: Q) => Promise<T[]>,
): Promise<[T[], string | null]> {
  const found = await search({ ...query, limit: query.limit + 1 });
  const items = found.slice(0, query.limit);
  return [items, found.length > items.length ? (items.at(-1)?.id ?? null) : null];
}
