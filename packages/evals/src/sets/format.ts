import { localeName, type Skill } from "@skillway/core";
import { z } from "zod";

/** A local time with no zone, read as UTC. */
const now = z.iso
  .datetime({ local: true, error: "must be a time, such as 2027-03-10T09:00:00" })
  .transform((text) => Date.parse(text.endsWith("Z") ? text : `${text}Z`));
const values = z.record(z.string(), z.json());
const value = { text: z.string(), locale: localeName, now };

/** The lines of each file of a set. `skill` must be one of these names. */
export function setSchemas(skills: readonly Skill[]) {
  const byName = new Map(skills.map((skill) => [skill.name, skill]));
  const skill = z.string().transform((name, context) => {
    if (!byName.has(name)) context.addIssue(`"${name}" isn't in skills.jsonl`);
    return byName.get(name) ?? z.NEVER;
  });
  const turn = z.object({ user: z.string(), asked: z.array(z.string()).default([]) });
  return {
    cases: z.object({ text: z.string(), skill: skill.nullable() }),
    dialogues: z.object({ now, skill, turns: z.array(turn).min(1), params: values, spoken: values.default({}) }),
    values: z.discriminatedUnion("type", [
      z.object({ ...value, type: z.literal("date"), expected: z.iso.date() }),
      z.object({
        ...value,
        type: z.literal("date-range"),
        expected: z.object({ start: z.iso.date(), end: z.iso.date() }),
      }),
      z.object({ ...value, type: z.literal("number"), expected: z.number() }),
    ]),
  };
}

type Schemas = ReturnType<typeof setSchemas>;

/** A labelled set that measures the router on skills that aren't the project's. A file that it lacks is empty. */
export type EvaluationSet = { skills: readonly Skill[] } & { [File in keyof Schemas]: z.output<Schemas[File]>[] };
