// What the admin API says of skills and their releases.
import { type Schema, tuningSchema } from "@skillway/core";
import { z } from "zod";
import type * as Admin from "../admin/protocol.ts";
import { jsonObject, texts } from "./calls.ts";

const set = z.literal(true).exactOptional();
const version = z.string();
const served = version.nullable();
const state = z.enum(["active", "held", "withdrawn"]);
const byPlatform = <T extends z.ZodType>(value: T) => z.record(z.string(), value);

const platformStatus = z
  .object({
    pin: z.string().nullable(),
    version: served.describe("What it serves outside the canary's share."),
    canary: z.object({ version, percent: z.number(), inherited: set }).exactOptional(),
    shadow: z.object({ version, inherited: set }).exactOptional(),
    disabled: set,
    retired: set,
  })
  .meta({ id: "PlatformStatus" });

export const effects = z.array(
  z.object({ platform: z.string(), before: platformStatus, after: platformStatus }).meta({ id: "Effect" }),
);

const withdrawal = z
  .object({
    version,
    platform: z.string(),
    at: z.number(),
    actor: z.string(),
    actorName: z.string().optional(),
    reason: z.string().optional(),
  })
  .meta({ id: "Withdrawal" });

const published = z.object({ version, hash: z.string(), state, withdrawnOn: texts.exactOptional() });
const status = z.object({
  name: z.string(),
  title: z.string(),
  description: z.string(),
  revision: z.int(),
  retired: z.boolean(),
  versions: z.array(published).describe("Highest first."),
  platforms: byPlatform(platformStatus),
  withdrawal: withdrawal.optional().describe("The latest rollback."),
  automaticRollbacks: z.array(withdrawal).describe("The latest that nobody asked for, newest first."),
});

const health = z.object({
  state: z.enum(["healthy", "degraded", "failing"]),
  calls: z.int(),
  faults: z.int(),
  unavailable: texts.exactOptional().describe("Skills that it needs and that aren't served."),
});
const row = status.extend({
  platforms: byPlatform(platformStatus.extend({ health: health.exactOptional() }).meta({ id: "Cell" })),
  lacksLlm: set.describe("It is a prompt skill, and this server has no LLM."),
});

export const matrix = z
  .object({ platforms: texts, skills: z.array(row) })
  .meta({ id: "Matrix" }) satisfies z.ZodType<Admin.MatrixResponse>;

export const latency = { p50: z.number().nullable(), p95: z.number().nullable() };
const side = z.object({ version: served, calls: z.int(), faults: z.int(), ...latency }).meta({ id: "Arm" });
const trial = z.object({
  id: z.string(),
  version,
  since: z.number(),
  platform: z.string(),
  paused: z.boolean().describe("The skill is disabled wherever the trial would run."),
});
const agreement = z.object({ compared: z.int(), agreed: z.int() });
const difference = z
  .object({
    at: z.number(),
    trace: z.string(),
    kind: z.enum(["routing", "result"]),
    text: z.string().optional(),
    fields: z.array(z.object({ path: z.string(), served: z.string(), candidate: z.string() })),
  })
  .meta({ id: "Difference" });

export const skill = row
  .extend({
    versions: z.array(
      published.extend({
        publishedAt: z.number(),
        states: byPlatform(state),
        manifest: jsonObject,
        input: (jsonObject as z.ZodType<Schema>).describe("A JSON Schema."),
        effect: z.enum(["read", "idempotent", "write"]),
        breaking: texts.describe("What it breaks for callers of the next lower version."),
      }),
    ),
    dependents: z.array(z.object({ skill: z.string(), version, range: z.string() })),
    canaries: z.array(trial.extend({ percent: z.number(), canary: side, stable: side, sampled: z.boolean() })),
    shadows: z.array(
      trial.extend({
        served,
        routing: agreement,
        results: agreement.extend({ faults: z.int() }),
        skipped: z.int(),
        differences: z.array(difference),
      }),
    ),
    withdrawals: z.array(withdrawal),
  })
  .meta({ id: "Skill" }) satisfies z.ZodType<Admin.SkillResponse>;

export const publication = z
  .object({ name: z.string(), version, hash: z.string(), created: z.boolean() })
  .meta({ id: "Publication" }) satisfies z.ZodType<Admin.PublishResponse>;

export const change = status
  .extend({
    changed: z.boolean().describe("False when it was so already."),
    effects,
    withdrawn: version.optional().describe("The version that a rollback withdraws."),
    warnings: texts.describe("What the change breaks."),
  })
  .meta({ id: "Change" }) satisfies z.ZodType<Admin.ChangeResponse>;

const place = z.object({ skill: z.string(), platform: z.string() });
export const applied = z
  .object({
    changes: z.array(
      place.extend({
        before: z.string().nullable(),
        after: z.string(),
        served: z.object({ before: served, after: served }),
      }),
    ),
    unlisted: z.array(place.extend({ range: z.string() })).describe("Pins that weren't mentioned, and are left alone."),
    warnings: texts,
  })
  .meta({ id: "Applied" }) satisfies z.ZodType<Admin.ApplyResponse>;

const tuning = z.object(tuningSchema.shape).meta({ id: "Tuning" });
const count = z.int();
const routerSide = z
  .object({
    turns: count,
    byLlm: count,
    llmFaults: count,
    declines: count,
    completed: count,
    failed: count,
    tokens: count,
  })
  .meta({ id: "RouterArm" });

export const router = z
  .object({
    served: tuning,
    trial: agreement
      .extend({
        id: z.string(),
        since: z.number(),
        tuning,
        percent: z.number().nullable().describe("Null in shadow."),
        arms: z.object({ served: routerSide, candidate: routerSide }),
        skipped: count,
        differences: z.array(difference),
      })
      .nullable(),
    withdrawal: withdrawal
      .omit({ version: true, platform: true })
      .extend({ tuning })
      .exactOptional()
      .describe("The trial that was last rolled back."),
  })
  .meta({ id: "Router" }) satisfies z.ZodType<Admin.RouterReport>;
