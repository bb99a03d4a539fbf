// What the API says of calls. `satisfies` holds each schema to the core's type, and `operation` holds each route to it.
import type { Envelope, Trace, TurnReport } from "@skillway/core";
import { z } from "zod";

export const jsonObject = z.record(z.string(), z.json());
export const texts = z.array(z.string());

export const callError = z.object({ code: z.string(), message: z.string() }).meta({ id: "CallError" });
export const candidate = z.object({ skill: z.string(), score: z.number() });

export const stepReport = z
  .object({
    id: z.string(),
    skill: z.string(),
    version: z.string().nullable(),
    status: z.enum(["pending", "running", "waiting", "done", "partial", "failed", "skipped", "not-run"]),
    calls: z.int().describe("One, or one for each item."),
    done: z.int(),
    failed: z.array(callError.extend({ item: z.string().exactOptional() })),
  })
  .meta({ id: "StepReport" });

export const file = z
  .object({ id: z.string(), name: z.string(), type: z.string(), size: z.int().describe("In bytes.") })
  .meta({ id: "File" });

const call = z.object({ skill: z.string(), version: z.string(), params: jsonObject });
const header = call.extend({
  request_id: z.string(),
  duration_ms: z.number(),
  steps: z.array(stepReport).exactOptional().describe("Only for a playbook."),
  files: z.array(file).exactOptional().describe("What it attached."),
});

export const envelope = z
  .discriminatedUnion("status", [
    header.extend({ status: z.literal("ok"), output: z.json() }),
    header.extend({ status: z.literal("error"), error: callError }),
    header.extend({
      status: z.literal("pending"),
      approvals: texts.exactOptional().describe("The ids of the approvals that it waits for."),
    }),
  ])
  .meta({ id: "Envelope" }) satisfies z.ZodType<Envelope>;

export const turn = z
  .object({
    reply: z.string().describe("Markdown for the person."),
    calls: z.array(envelope),
    pending: z
      .object({
        skill: z.string(),
        params: jsonObject,
        missing: texts,
        awaiting: z.enum(["params", "confirmation", "approval", "choice", "connection"]),
      })
      .nullable(),
    tokens: z.int(),
    actions: texts.describe(
      "The labels of the result's buttons. To press one, send its label as the next turn's text.",
    ),
    unused: texts.describe("The parts of the request that were applied nowhere, as typed."),
    files: z.array(file).describe("What its calls attached, and the tables that were asked for as files."),
  })
  .meta({ id: "Turn" }) satisfies z.ZodType<TurnReport>;

const consultation = z.object({
  model: z.string(),
  purpose: z.enum(["decide", "continue", "word"]),
  messages: z.array(z.object({ role: z.string(), text: z.string() })),
  tools: z.array(z.object({ name: z.string(), description: z.string(), parameters: jsonObject })).readonly(),
  answer: z.string().optional(),
  failure: z.string().optional(),
  tokens: z.int(),
  cost: z.number().optional(),
});

const mark = z.boolean().optional();
const request = z.object({
  id: z.string().describe("That of its first trace."),
  open: mark,
  checked: mark,
  leftOut: mark,
});

export const trace = z
  .object({
    id: z.string(),
    at: z.number(),
    platform: z.string(),
    pinsOf: z.string().optional().describe("In the playground: the platform whose versions were tried."),
    caller: z.string(),
    person: z.object({ name: z.string().optional(), email: z.string().optional() }).optional(),
    timezone: z.string().optional(),
    locale: z.string().optional(),
    session: z.string().optional(),
    text: z.string().optional(),
    reply: z.string().optional().describe("The start of its Markdown, unless it is masked."),
    request: request.nullish().describe("Null for a turn that asks for nothing."),
    continues: request
      .extend({ at: z.number(), skill: z.string().optional(), version: z.string().optional() })
      .optional()
      .describe("How the request stood before this turn."),
    gapIn: texts.optional(),
    barred: z.string().optional().describe("The skill that the message was for, which its caller may not use."),
    unused: texts.optional(),
    choice: z.enum(["picked", "none"]).optional(),
    fragments: z.int(),
    candidates: z.array(candidate),
    decider: z.enum(["local", "llm", "direct"]),
    decision: z.string(),
    skill: z.string().optional(),
    version: z.string().optional(),
    params: jsonObject.optional(),
    repairs: z.array(z.object({ param: z.string(), from: z.json(), to: z.json() })),
    llm: z.array(consultation).optional(),
    calls: z.array(
      call.extend({
        requestId: z.string(),
        result: z.enum(["ok", "refusal", "fault"]),
        error: callError.optional(),
        attempts: z.int(),
        cold: z.boolean(),
        blameless: z.boolean().exactOptional(),
        steps: z.array(stepReport.pick({ id: true, skill: true, status: true })).optional(),
        durationMs: z.number(),
        tokens: z.int().exactOptional(),
        cost: z.number().optional(),
      }),
    ),
    outcome: z.enum(["completed", "failed", "asked", "declined", "refused", "cancelled", "answered", "undelivered"]),
    error: callError.optional(),
    timings: z.object({ wait: z.number(), decide: z.number(), execute: z.number() }).describe("In ms."),
    tokens: z.int(),
  })
  .meta({ id: "Trace" }) satisfies z.ZodType<Trace>;
