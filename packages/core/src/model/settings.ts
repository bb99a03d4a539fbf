import { IANAZone } from "luxon";
import { z } from "zod";
import { duration, period } from "../base/duration.ts";
import { messageOf } from "../base/errors.ts";
import { DAY, HOUR, LIFETIMES, LIMITS } from "../base/limits.ts";
import { checkTemplate } from "../base/template.ts";
import { connectionName, connectionSchema } from "./connection.ts";
import { platformName, skillName, versionRange } from "./skill/manifest.ts";
import { triggersSchemaWith } from "./trigger.ts";

export const timezoneName = z.string().refine(IANAZone.isValidZone, "must be an IANA time zone, such as Europe/Berlin");

export const localeName = z.string().refine((tag) => {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}, "must be a language tag, such as en-GB");

/** YAML reads a key with nothing under it as null, which is what is left when its entries are commented out. */
const section = <T extends z.ZodType>(schema: T) => z.preprocess((value) => value ?? {}, schema);
const template = z.string().superRefine((text, context) => {
  try {
    checkTemplate(text);
  } catch (error) {
    context.addIssue(messageOf(error));
  }
});
/** `1m` is a minute, which someone who means a month should hear of before their traces go. */
const retention = period.refine((ms) => ms >= HOUR && ms <= 3660 * DAY, "must be from 1h to 10y, such as 90d");
const lists = z.record(z.string(), z.array(z.string()));

const amount = z.number("must be a number, at least 0").min(0);
/** For a million tokens. */
const price = z.strictObject({ input: amount, cachedInput: amount.optional(), output: amount });
export type Price = z.output<typeof price>;

const OWN_FIELDS = ["model", "messages", "tools", "stream"];
const requestFields = z
  .record(z.string(), z.json())
  .refine(
    (fields) => !OWN_FIELDS.some((name) => name in fields),
    `must not hold ${OWN_FIELDS.join(", ")}, which Skillway sets`,
  );

/** What can be changed about routing, in the file or by a release. */
export const routerFields = {
  topK: z.int("must be a whole number from 1 to 100").min(1).max(100),
  llm: z.enum(["always", "unsure", "never"], "must be always, unsure or never"),
  threshold: z.number("must be a number from 0 to 1").min(0).max(1),
  /** The most rounds, each a request to the LLM and its calls, for one message. */
  steps: z.int("must be a whole number from 1 to 10").min(1).max(10),
  /** Lowers the platforms' own budgets, for a server with a small context. */
  tokenBudget: z.int("must be a whole number, at least 500").min(500),
};

/** The schema of skillway.yaml, given the names of the phrases that a project may reword. */
export const settingsSchemaWith = (phraseNames: string[]) =>
  z.strictObject({
    roles: section(lists),
    members: section(lists),
    identity: section(z.strictObject({ skill: skillName.optional() })),
    pins: section(z.record(platformName, section(z.record(skillName, versionRange)))),
    /** For people whose platform doesn't tell. */
    defaults: section(z.strictObject({ timezone: timezoneName.default("UTC"), locale: localeName.optional() })),
    merge: section(
      z.strictObject({ settle: duration.default(250), quiet: duration.default(1500), ceiling: duration.default(5000) }),
    ),
    router: section(
      z.strictObject({
        topK: routerFields.topK.default(8),
        llm: routerFields.llm.default("unsure"),
        threshold: routerFields.threshold.optional(),
        steps: routerFields.steps.default(8),
        tokenBudget: routerFields.tokenBudget.optional(),
      }),
    ),
    llm: section(z.strictObject({ fields: section(requestFields), prices: section(z.record(z.string(), price)) })),
    web: section(z.strictObject({ origins: z.array(z.url()).default([]) })),
    connections: section(z.record(connectionName, connectionSchema)),
    channels: section(
      z.strictObject({
        approvals: z.string().optional(),
        handoff: z.string().optional(),
        alerts: z.string().optional(),
      }),
    ),
    triggers: section(triggersSchemaWith(timezoneName)),
    limits: section(
      z.strictObject({
        turnsPerMinute: z.int().positive().default(60),
        requestsPerSecond: z.int().positive().default(200),
        dailyTokens: z.int().positive().default(50_000_000),
        dailyTokensPerCaller: z.int().positive().default(1_000_000),
        /** What all anonymous visitors together may store in an hour. */
        anonymousMegabytes: z.int().positive().default(10),
        concurrentTurns: z.int().positive().default(LIMITS.concurrentTurns),
        skillProcesses: z.int().positive().default(LIMITS.skillProcesses),
      }),
    ),
    replies: section(
      z.strictObject({
        thumbs: z.boolean().default(true),
        wording: z.enum(["template", "model"]).default("model"),
        open: z.enum(["members", "everyone", "never"], "must be members, everyone or never").default("members"),
      }),
    ),
    /** By language: wordings in place of the bot's own. */
    phrases: section(z.record(localeName, section(z.partialRecord(z.enum(phraseNames), template)))),
    releases: section(z.strictObject({ autoRollback: z.boolean().default(true) })),
    traces: section(z.strictObject({ text: z.boolean().default(true), retention: retention.default(LIFETIMES.trace) })),
  });

/** skillway.yaml with its defaults filled in, and durations in ms. */
export type Settings = z.output<ReturnType<typeof settingsSchemaWith>>;
