import {
  checkValue,
  hasProtoKey,
  LIMITS,
  messageOf,
  nestsDeeperThan,
  parseExactJson,
  SkillwayError,
  type Upload,
} from "@skillway/core";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";

/** Refuses a larger body by its declared length, or as soon as that much of it has arrived. */
export function limitBody(maxBytes: number = LIMITS.bodyBytes): MiddlewareHandler {
  const limit = bodyLimit({
    maxSize: maxBytes,
    onError(c) {
      // The rest of the body is still on its way, so the connection can't carry another request.
      c.header("connection", "close");
      throw new SkillwayError("TOO_LARGE", `The request's body may be at most ${maxBytes / 2 ** 20} MB.`);
    },
  });
  // Hono's check makes a stream of the body before it looks at the length, which is costly and seldom needed.
  const fits = (c: Context) => Number(c.req.header("content-length")) <= maxBytes && !c.req.header("transfer-encoding");
  return (c, next) => (fits(c) ? next() : limit(c, next));
}

/** The request's JSON body, whatever its content type says. Throws `TOO_LARGE` or `MALFORMED` with the cause. */
export async function readJson<T>(c: Context, schema: z.ZodType<T>, maxBytes?: number): Promise<T> {
  await limitBody(maxBytes)(c, async () => {});
  let body: unknown;
  try {
    body = parseExactJson(new TextDecoder("utf-8", { fatal: true }).decode(await c.req.arrayBuffer()));
  } catch (error) {
    throw new SkillwayError("MALFORMED", `The request's body must be JSON in UTF-8: ${messageOf(error)}`);
  }
  if (nestsDeeperThan(body, LIMITS.jsonDepth)) {
    throw new SkillwayError("MALFORMED", `The request's body nests more than ${LIMITS.jsonDepth} deep.`);
  }
  if (hasProtoKey(body)) throw new SkillwayError("MALFORMED", "__proto__ can't be a key in the request's body.");
  return checkValue(schema, body, "MALFORMED");
}

/** The query string's values. An empty one, as a form's blank field gives, counts as absent. */
export function readQuery<T>(c: Context, schema: z.ZodType<T>): T {
  const given = Object.entries(c.req.query()).filter(([, value]) => value !== "");
  return checkValue(schema, Object.fromEntries(given), "MALFORMED");
}

/** A file that a page sends as the body, with its name in the query. */
export async function readUpload(c: Context): Promise<Upload> {
  const { name } = readQuery(c, z.object({ name: z.string() }));
  await limitBody(LIMITS.fileBytes)(c, async () => {});
  return { name, type: c.req.header("content-type"), body: c.req.raw.body ?? new Uint8Array() };
}
