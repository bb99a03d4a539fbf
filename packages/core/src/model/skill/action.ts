import { z } from "zod";
import { condition } from "./execution/playbook.ts";

/** A button under a result. Its expressions read `output` and `params` and, with `each`, the row as `item`. */
export const actionSchema = z.strictObject({
  label: z.string().trim().min(1, "must not be empty"),
  skill: z.string(),
  params: z.record(z.string(), z.json()).default({}),
  /** A list, each of whose items gets a button. */
  each: z.string().optional(),
  when: condition.optional(),
});

export type ActionTemplate = z.output<typeof actionSchema>;
