import { type ErrorCode, type Logger, SkillwayError } from "@skillway/core";
import type { Context, ErrorHandler, NotFoundHandler } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { z } from "zod";

const STATUS: Record<ErrorCode, ContentfulStatusCode> = {
  MALFORMED: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  CONNECTION_NEEDED: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  TOO_LARGE: 413,
  INVALID_PARAMS: 422,
  INVALID_MANIFEST: 422,
  INVALID_RELEASE: 422,
  INVALID_SETTINGS: 422,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
};

export const refusal = z.object({
  error: z.object({
    code: z.enum([...Object.keys(STATUS), "INTERNAL"]),
    message: z.string(),
    url: z.string().optional().describe("With `CONNECTION_NEEDED`: where the caller connects their account."),
  }),
});

/** Without the secret part of a link that connects an account or gives a file. */
export function loggedPath({ req }: Context): string {
  return req.path.replace(/^(\/connect\/(?!callback$)|\/files\/).+/, "$1…");
}

/** Answers in the API's error shape. What went wrong on this side goes to the log, and not to a stranger. */
export function answerError(logger: Logger): ErrorHandler {
  return (error, c) => {
    const request = { method: c.req.method, path: loggedPath(c) };
    if (!(error instanceof SkillwayError)) {
      logger.error({ ...request, error: error.stack }, "A request failed");
      return c.json({ error: { code: "INTERNAL", message: "Something went wrong on the server." } }, 500);
    }
    const { code, message, url } = error;
    if (code !== "UNAVAILABLE") return c.json({ error: { code, message, url } }, STATUS[code]);
    logger.warn({ ...request, error: message }, "A request couldn't be served");
    const shown = c.get("trusted") ? message : "The service is unavailable. Try again shortly.";
    return c.json({ error: { code, message: shown } }, STATUS[code]);
  };
}

export const answerNotFound: NotFoundHandler = (c) =>
  c.json({ error: { code: "NOT_FOUND", message: `There is no route ${c.req.method} ${c.req.path}.` } }, 404);
