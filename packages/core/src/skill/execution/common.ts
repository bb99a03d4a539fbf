import { z } from "zod";
import { duration } from "../../duration.ts";
import { SECOND } from "../../limits.ts";

export const timeout = duration.pipe(z.number().positive("must be above 0"));

/** The keys that every runtime's `execution` has. */
export const commonKeys = {
  timeout: timeout.default(10 * SECOND),
  env: z.array(z.string()).default([]),
};
