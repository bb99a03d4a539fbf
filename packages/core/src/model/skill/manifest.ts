import semver from "semver";
import { z } from "zod";
import { duration } from "../../base/duration.ts";
import { isJsonObject } from "../../base/json.ts";
import { LIFETIMES } from "../../base/limits.ts";
import { connectionName } from "../connection.ts";
import { actionSchema } from "./action.ts";
import { timeout } from "./execution/common.ts";
import { executionSchema } from "./execution/execution.ts";
import { knowledgeTerms } from "./execution/knowledge.ts";
import { condition } from "./execution/playbook.ts";
import type { Schema } from "./schema.ts";
import { translationsSchema } from "./translation.ts";

export const skillName = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, "must be lower-case letters, digits, - and _, at most 64");

const VERSION_HINT = "must have three parts, such as 1.0.0";
const version = z
  .string({ error: ({ input }) => (input === undefined ? undefined : VERSION_HINT) })
  .refine((text) => semver.valid(text) === text, VERSION_HINT);

/** YAML reads the range `1` as a number. `1.10` would read as 1.1, so fractions must be quoted. */
export const versionRange = z
  .union([z.string(), z.int().transform(String)], 'must be a quoted semver range, such as "^1.0.0"')
  .refine((text) => text.trim() !== "" && semver.validRange(text) !== null, "must be a semver range, such as ^1.0.0");

export const platformName = z.string().regex(/^[a-z][a-z0-9-]{0,15}$/, "must name a platform, such as slack or web");

const schema = z.custom<Schema>(isJsonObject, "must be a JSON Schema");
const parameter = z.looseObject({
  name: z.string().refine((name) => name !== "__proto__", "__proto__ can't be a name"),
  required: z.boolean().optional(),
});
const parameters = z.array(parameter).superRefine((list, context) => {
  const seen = new Set<string>();
  for (const [index, { name }] of list.entries()) {
    if (seen.has(name))
      context.addIssue({ code: "custom", path: [index, "name"], message: `"${name}" is listed twice` });
    seen.add(name);
  }
});

/** `input` may be a list of parameters, which is shorthand for an object schema. */
const input = z.preprocess((value, context) => {
  if (!Array.isArray(value)) return value;
  const list = parameters.safeParse(value);
  if (!list.success) {
    for (const { path, message } of list.error.issues) context.addIssue({ code: "custom", path, message });
    return z.NEVER;
  }
  return {
    type: "object",
    required: list.data.filter((each) => each.required).map((each) => each.name),
    properties: Object.fromEntries(list.data.map(({ name, required: _, ...keywords }) => [name, keywords])),
  };
}, schema);

const texts = z.array(z.string()).default([]);

/** The weakest first. */
const EFFECTS = ["read", "idempotent", "write"] as const;

export function isStronger(effect: Manifest["effect"], than: Manifest["effect"]): boolean {
  return EFFECTS.indexOf(effect) > EFFECTS.indexOf(than);
}

const approval = z.strictObject({
  permission: z.string().min(1, "must not be empty"),
  when: condition.optional(),
  expires: timeout.default(LIFETIMES.approval),
  /** Lets every holder of the permission decide, even where `check` names approvers. */
  anyHolder: z.boolean().default(false),
});

export const manifestSchema = z
  .strictObject({
    name: skillName,
    version,
    title: z.string().optional(),
    description: z.string().trim().min(1, "must not be empty"),
    examples: texts,
    counterexamples: texts,
    instructions: z.string().optional(),
    input: input.default({ type: "object", properties: {} }),
    output: schema.optional(),
    errors: z.record(z.string(), z.string()).default({}),
    reply: z.string().optional(),
    actions: z.array(actionSchema).optional(),
    translations: translationsSchema.optional(),
    /** Kept out of routing and help. It limits nobody's access. */
    hidden: z.boolean().optional(),
    audience: z.enum(["members", "signed-in", "everyone"]).default("members"),
    platforms: z.array(platformName).optional(),
    permissions: texts,
    /** The entries of the settings' `connections` whose tokens it is given. */
    connections: z.array(connectionName).optional(),
    effect: z.enum(EFFECTS).default("write"),
    confirm: z.boolean().optional(),
    approval: approval.optional(),
    private: z.boolean().default(false),
    cost: z.number().nonnegative().default(1),
    latency: duration.optional(),
    depends: z.record(skillName, versionRange).default({}),
    hold: z.boolean().default(false),
    execution: executionSchema,
  })
  .transform((manifest) =>
    manifest.execution.runtime === "knowledge" ? { ...manifest, ...knowledgeTerms(manifest.execution) } : manifest,
  )
  .transform((manifest) => ({
    ...manifest,
    title: manifest.title ?? manifest.name,
    examples: [
      ...manifest.examples,
      ...Object.values(manifest.translations ?? {}).flatMap(({ examples = [] }) => examples),
    ],
    confirm: manifest.confirm ?? manifest.effect !== "read",
  }));

/** skill.yaml with its defaults filled in, and durations in ms. */
export type Manifest = z.output<typeof manifestSchema>;

/** One version of one skill. The same object stands for it until the registry drops it, so it can key a WeakMap. */
export interface Skill extends Manifest {
  /** The hash of its bundle. */
  hash: string;
}

/** The handler's file, for a runtime that has one. */
export function entryOf({ execution }: Manifest): string | undefined {
  return "entry" in execution ? execution.entry : undefined;
}
