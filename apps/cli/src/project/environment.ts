import { checkValue, duration } from "@skillway/core";
import { z } from "zod";

export type Env = Readonly<Record<string, string | undefined>>;

const PORT_HINT = "must be a port, from 0 to 65535";
export const portNumber = z
  .string()
  .regex(/^\d{1,5}$/, PORT_HINT)
  .transform(Number)
  .refine((port) => port <= 65_535, PORT_HINT);

export const httpUrl = z.url({ protocol: /^https?$/, error: "must be an http or https address" });

const LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
const optional = z.string().optional();

const variables = z
  .object({
    PORT: portNumber.default(3000),
    HOST: z.string().default("127.0.0.1"),
    SKILLWAY_ADMIN_PORT: portNumber.optional(),
    SKILLWAY_API_KEY: optional,
    SKILLWAY_ADMIN_TOKEN: optional,
    SKILLWAY_WEB_SECRET: optional,
    SKILLWAY_ENCRYPTION_KEY: optional,
    SKILLWAY_EMBEDDINGS: optional,
    SKILLWAY_MODEL: optional,
    SKILLWAY_MODEL_TIMEOUT: duration.optional(),
    OPENAI_API_KEY: optional,
    OPENAI_BASE_URL: httpUrl.optional(),
    HF_ENDPOINT: httpUrl.optional(),
    DATABASE_URL: optional,
    REDIS_URL: optional,
    SKILLWAY_ALLOW_VOLATILE_REDIS: z.stringbool("must be 1 or 0").default(false),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(LEVELS, `must be one of ${LEVELS.join(", ")}`))
      .optional(),
  })
  .refine(({ SKILLWAY_API_KEY: key, SKILLWAY_ADMIN_TOKEN: token }) => key === undefined || key !== token, {
    path: ["SKILLWAY_ADMIN_TOKEN"],
    error: "must differ from SKILLWAY_API_KEY, or every client of the API would be an admin",
  });

/** Skillway's own variables. Each adapter reads those of its platform. */
export type Variables = z.output<typeof variables>;

/** A variable that is set to nothing counts as unset. */
export function readVariables(env: Env): Variables {
  const set = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  return checkValue(variables, Object.fromEntries(set), "INVALID_SETTINGS");
}

/** A key alone gets a default model. */
export function namesLlm({ SKILLWAY_MODEL, OPENAI_API_KEY }: Variables): boolean {
  return SKILLWAY_MODEL !== undefined || OPENAI_API_KEY !== undefined;
}
