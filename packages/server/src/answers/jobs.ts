// What the admin API says of approvals, playbooks, runs and triggers.
import { z } from "zod";
import type * as Admin from "../admin/job-protocol.ts";
import { callError, jsonObject, stepReport, texts } from "./calls.ts";

const person = z
  .object({ id: z.string(), name: z.string().optional(), email: z.string().optional() })
  .meta({ id: "Person" });
const job = z.object({ id: z.string(), skill: z.string(), version: z.string(), title: z.string(), requester: person });

export const approval = job
  .extend({
    playbook: z.string().optional().describe("The title of the playbook that the call is a step of."),
    params: jsonObject.describe("Sensitive ones are masked."),
    summary: z.string().optional(),
    approvers: texts.describe("Those that the skill's `check` named. Unless `anyHolder`, only they may decide."),
    anyHolder: z.boolean().optional(),
    permission: z.string(),
    private: z.boolean(),
    askedAt: z.number(),
    expiresAt: z.number(),
  })
  .meta({ id: "Approval" });

export const decision = z.object({
  id: z.string(),
  decision: z.enum(["approve", "refuse"]),
  by: person,
});

export const graph = z.object({
  skill: z.string(),
  version: z.string(),
  steps: z.array(
    z.object({
      id: z.string(),
      skill: z.string(),
      when: z.string().optional(),
      foreach: z.union([z.string(), z.array(z.json())]).optional(),
      onError: z.enum(["stop", "continue"]),
      needs: texts,
    }),
  ),
  concurrency: z.int(),
  deadlineMs: z.number(),
}) satisfies z.ZodType<Admin.GraphResponse>;

export const run = job
  .extend({
    requestId: z.string(),
    platform: z.string(),
    status: z.enum(["running", "waiting", "ok", "error"]),
    error: callError.optional(),
    startedAt: z.number(),
    endedAt: z.number().optional(),
    workedMs: z.number().describe("Without the time spent waiting for a person."),
    steps: z.array(stepReport.extend({ needs: texts })),
    approvals: texts.describe("The ids of the approvals that it waits for."),
    grants: z.array(z.object({ id: z.string(), by: person, at: z.string().describe("In ISO 8601.") })),
    undelivered: z.array(callError.extend({ step: z.string().optional() })).describe("Its notices that were given up."),
  })
  .meta({ id: "Run" });

export const trigger = z
  .object({
    name: z.string(),
    kind: z.enum(["schedule", "webhook"]),
    skill: z.string(),
    roles: texts,
    to: z.string().optional(),
    schedule: z.string().optional().describe("In cron."),
    timezone: z.string(),
    nextAt: z.number().optional(),
    last: z
      .object({
        id: z.string().describe("Of the run, which is kept for 7 days."),
        at: z.number(),
        status: z.enum(["running", "ok", "error"]),
        code: z.string().optional(),
      })
      .optional(),
    problems: texts.describe("Why it can't work as things stand."),
  })
  .meta({ id: "Trigger" });
