// What the admin API says of what has happened.
import { z } from "zod";
import type * as Admin from "../admin/protocol.ts";
import { candidate, texts, trace } from "./calls.ts";
import { effects, latency } from "./releases.ts";

const count = z.int();
const figures = z
  .object({
    ...{ requests: count, completed: count, failed: count, declined: count, refused: count, cancelled: count },
    ...{ unfinished: count, checked: count, leftOut: count, thumbsUp: count, thumbsDown: count },
    ...{ llmCalls: count, tokens: count, calls: count, refusals: count, faults: count, timeouts: count },
    cost: z.number().describe("In the currency of llm.prices."),
    faultsByCode: z.record(z.string(), count),
    refusalsByCode: z.record(z.string(), count),
    steps: z.record(z.string(), z.record(z.string(), count)).describe("Only for one playbook: by step and status."),
    ...latency,
  })
  .meta({ id: "Figures" });
const chart = z.object({ total: figures, series: z.array(figures.extend({ at: z.number() }).meta({ id: "Point" })) });

export const statistics = chart
  .extend({ step: z.number().describe("In ms."), groups: z.array(chart.extend({ key: z.string() })) })
  .meta({ id: "Statistics" }) satisfies z.ZodType<Admin.StatisticsResponse>;

const page = z.object({ next: z.string().nullable().describe("Pass it as `before` for the next page.") });

const auditEntry = z
  .object({
    id: z.string(),
    at: z.number(),
    actor: z.string(),
    actorName: z.string().optional(),
    action: z.string(),
    skill: z.string(),
    platform: z.string().optional(),
    before: z.json(),
    after: z.json(),
    effects: effects.optional().describe("Each platform whose status changed."),
    withdrawn: z.string().optional().describe("The version that a rollback withdrew."),
    reason: z.string().optional(),
  })
  .meta({ id: "AuditEntry" });

export const audit = page.extend({ entries: z.array(auditEntry) }) satisfies z.ZodType<Admin.AuditResponse>;
export const traces = page.extend({ traces: z.array(trace) }) satisfies z.ZodType<Admin.TracesResponse>;

const group = z.object({
  text: z.string(),
  wordings: z.array(z.object({ text: z.string(), count, trace: z.string() })),
  count,
  callers: count,
  platforms: texts,
  lastAt: z.number(),
  trace: z.string(),
});
const hints = z.array(group.extend({ skill: z.string() }).meta({ id: "SkillHint" }));

export const uncovered = z.object({
  requests: z.array(group.extend({ nearest: candidate.nullable(), gapIn: texts })),
  forbidden: hints.describe("By skill: requests of people who may not use it."),
  leftOut: hints.describe("By skill and meaning: the parts of requests that were applied nowhere."),
  picked: hints.describe("By skill: what people had written when they picked it."),
}) satisfies z.ZodType<Admin.UncoveredResponse>;
