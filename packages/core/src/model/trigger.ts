import { z } from "zod";
import { nextTime } from "../base/cron.ts";
import { messageOf } from "../base/errors.ts";
import { expressionsIn, referencesOf } from "../base/expression.ts";
import type { Account } from "./caller.ts";
import type { Platform } from "./platform.ts";
import { TRIGGER_REALM } from "./platform.ts";
import { platformOf } from "./session-id.ts";
import { skillName } from "./skill/manifest.ts";

const cron = z.string('must be cron in quotes, such as "0 9 * * 1-5"').superRefine((pattern, context) => {
  try {
    nextTime({ cron: pattern, timezone: "UTC" }, 0);
  } catch (error) {
    const cause = messageOf(error).replace(/^CronPattern: /, "");
    context.addIssue(`must be cron, such as "0 9 * * 1-5", with an optional first field for seconds (${cause})`);
  }
});
const variableName = z
  .string()
  .regex(/^[A-Za-z_]\w*$/, "must be the name of the variable that holds the secret, such as ALERT_SECRET");
const destination = z
  .string()
  .regex(/^(?!https?:)[a-z][a-z0-9-]*:\S+$/, "must be PLATFORM:channel:ID, email:ADDRESS or a caller id");

/** The `triggers` of skillway.yaml, by name. */
export const triggersSchemaWith = (timezoneName: z.ZodType<string, string>) =>
  z.record(
    z.string().regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, "must be lower-case letters, digits, - and _"),
    z
      .strictObject({
        schedule: cron.optional(),
        /** Of the schedule, and of the caller. Default: `defaults.timezone`. */
        timezone: timezoneName.optional(),
        webhook: z.strictObject({ secret: variableName }).optional(),
        skill: skillName,
        params: z.record(z.string(), z.json()).default({}),
        roles: z.array(z.string()).default([]),
        /** Where the reply is posted. Without it, only a failure is. */
        to: destination.optional(),
      })
      .superRefine(({ schedule, webhook, params }, context) => {
        if ((schedule === undefined) === (webhook === undefined)) context.addIssue("needs either schedule or webhook");
        const complain = (message: string) => context.addIssue({ code: "custom", path: ["params"], message });
        try {
          const names = expressionsIn(params).flatMap((each) => referencesOf(each).map(([name]) => name));
          const unknown = names.find((name) => name !== "event" || !webhook);
          if (unknown) complain(`can't read ${unknown}: the only variable is a webhook's event`);
        } catch (error) {
          complain(messageOf(error));
        }
      }),
  );

export type Trigger = z.output<ReturnType<typeof triggersSchemaWith>>[string];

/** How a trigger's latest call went. */
export interface TriggerRun {
  /** The job, which is kept for 7 days. */
  id: string;
  at: number;
  status: "running" | "ok" | "error";
  /** The code of the error. */
  code?: string | undefined;
}

export function accountOfTrigger(name: string, { roles, timezone }: Pick<Trigger, "roles" | "timezone">): Account {
  const id = `${TRIGGER_REALM}:${name}`;
  return { id, standing: "member", name: id, roles, timezone };
}

/** Whose pins apply. An email address may be on any platform, so it counts as a program's call does. */
export function platformOfTrigger({ to }: Pick<Trigger, "to">): Platform {
  return to === undefined || to.startsWith("email:") ? "api" : platformOf(to);
}
