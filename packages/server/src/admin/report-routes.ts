import { type Engine, type Reports, SkillwayError, type Store } from "@skillway/core";
import { Hono } from "hono";
import { z } from "zod";
import { trace } from "../answers/calls.ts";
import { matrix, skill } from "../answers/releases.ts";
import * as answers from "../answers/reports.ts";
import { asVisible } from "../console/rights.ts";
import { operation } from "../openapi/operation.ts";
import type { Row } from "./protocol.ts";

export type ReportEngine = Pick<Engine, "registry" | "hasLlm" | "uncovered">;

const optional = z.string().optional();
const limit = z.coerce.number().int().min(1).max(500).default(50);
const time = z.iso
  .datetime({ offset: true, error: "must be a time with its zone, such as 2027-03-10T09:00:00Z" })
  .transform(Date.parse)
  .optional();
const auditQuery = z.strictObject({ skill: optional, before: optional, limit });
const traceQuery = auditQuery.extend({
  platform: optional,
  caller: optional,
  person: optional.describe("Each word is found anywhere in the caller's name or email address, whatever the case."),
  session: optional.describe("A trace's `session`, for the turns of its conversation."),
  since: time,
  until: time,
  outcome: trace.shape.outcome.optional(),
  text: optional.describe("Found anywhere in the message, whatever the case."),
});
const uncoveredQuery = z.strictObject({ platform: optional, limit });
const statisticsQuery = z.strictObject({
  range: z.enum(["24h", "7d", "30d"]).default("24h"),
  skill: optional,
  version: optional,
  platform: optional,
  by: z.enum(["skill", "version", "platform"]).optional(),
});

const LIST_SKILLS = { id: "listSkills", summary: "Lists what each platform gets of each skill", answer: matrix };
const GET_SKILL = { id: "getSkill", summary: "Gives a skill's versions, dependents and trials", answer: skill };
const GET_STATISTICS = {
  id: "getStatistics",
  summary: "Gives totals and series",
  query: statisticsQuery,
  answer: answers.statistics,
};
const SEARCH_AUDIT = {
  id: "searchAudit",
  summary: "Searches the audit log, newest first",
  query: auditQuery,
  answer: answers.audit,
};
const SEARCH_TRACES = {
  id: "searchTraces",
  summary: "Searches the traces, newest first",
  query: traceQuery,
  answer: answers.traces,
};
const GET_TRACE = { id: "getTrace", summary: "Gives one trace", answer: trace };
const LIST_UNCOVERED = {
  id: "listUncovered",
  summary: "Lists what people asked for and didn't get, grouped by meaning",
  query: uncoveredQuery,
  answer: answers.uncovered,
};

export function reportRoutes(engine: ReportEngine, reports: Reports, store: Pick<Store, "registry" | "traces">): Hono {
  const routes = new Hono();

  routes.get(
    "/skills",
    operation(LIST_SKILLS, async () => {
      const { platforms, skills } = await reports.matrix();
      return { platforms, skills: skills.map(await markerOfLacks(engine)) };
    }),
  );

  routes.get(
    "/skills/:name",
    operation(GET_SKILL, async ({ param }, c) => {
      const found = await reports.skill(param("name"));
      c.header("etag", `"${found.revision}"`);
      return (await markerOfLacks(engine))({ ...found, shadows: found.shadows.map((each) => asVisible(c, each)) });
    }),
  );

  routes.get(
    "/statistics",
    operation(GET_STATISTICS, ({ query }) => reports.statistics(query)),
  );

  routes.get(
    "/audit",
    operation(SEARCH_AUDIT, async ({ query }) => {
      const [entries, next] = await page(query, (longer) => store.registry.audit(longer));
      return { entries, next };
    }),
  );

  routes.get(
    "/traces",
    operation(SEARCH_TRACES, async ({ query }) => {
      const [traces, next] = await page(query, (longer) => store.traces.search(longer));
      return { traces, next };
    }),
  );

  routes.get(
    "/traces/:id",
    operation(GET_TRACE, async ({ param }) => {
      const found = await store.traces.get(param("id"));
      if (!found) throw new SkillwayError("NOT_FOUND", "There is no such trace. Traces are kept for 30 days.");
      return found;
    }),
  );

  routes.get(
    "/uncovered",
    operation(LIST_UNCOVERED, async ({ query: { platform, limit } }) => {
      const { requests, forbidden, leftOut, picked } = await engine.uncovered(platform);
      const first = <T>(groups: T[]) => groups.slice(0, limit);
      return { requests: first(requests), forbidden: first(forbidden), leftOut: first(leftOut), picked: first(picked) };
    }),
  );

  return routes;
}

/** Marks the skills that this server can't run. */
async function markerOfLacks({ registry, hasLlm }: ReportEngine) {
  const skills = hasLlm ? [] : (await registry.catalogue()).skills;
  const prompts = new Set(skills.flatMap(({ name, execution }) => (execution.runtime === "prompt" ? name : [])));
  return <T extends Row>(row: T): T => (prompts.has(row.name) ? { ...row, lacksLlm: true } : row);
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
