import { checkValue } from "@skillway/core";
import type { Context, Handler } from "hono";
import { z } from "zod";
import { limitBody, readJson } from "../request.ts";

/** In a query it is set by its name alone, as in `?dry_run`. */
export const flag = () => z.stringbool().optional().meta({ type: "boolean" });

/** All that a route takes and gives. The route is run from this, and `/openapi.json` is written from it. */
export interface Operation<Body = unknown, Query = unknown, Answer = unknown> {
  id: string;
  summary: string;
  /** One that is `.optional()` may be left out. */
  body?: z.ZodType<Body> | undefined;
  maxBytes?: number;
  /** The body is a file's bytes, which the handler reads itself. */
  takesBytes?: boolean;
  query?: z.ZodType<Query> & Pick<z.ZodObject, "shape">;
  /** The request headers that it reads, and what each means. */
  headers?: Record<string, string>;
  answer: z.ZodType<Answer>;
  /** What each status of success means, where 200 isn't the only one. The handler sets it with `c.status`. */
  statuses?: Record<number, string>;
}

interface Input<Body, Query> {
  body: Body;
  query: Query;
  /** A part of the path. */
  param(name: string): string;
}

/** A handler that is given its checked input, and can only give what `answer` allows. */
export function operation<Answer extends object, Body = undefined, Query = undefined>(
  described: Operation<Body, Query, Answer>,
  handle: (input: Input<Body, Query>, c: Context) => Promise<NoInfer<Answer>>,
): Handler {
  const { body, query, maxBytes } = described;
  const handler = async (c: Context) => {
    const input = {
      body: body && (await bodyOf(c, body, maxBytes)),
      query: query && queryOf(c, query),
      param: (name: string) => c.req.param(name) ?? "",
    };
    return c.json<object>(await handle(input as Input<Body, Query>, c));
  };
  return Object.assign(handler, { described });
}

/** What a route gives that answers with a file's bytes. */
export const BYTES = z.unknown();

export function bytesOperation(
  about: Pick<Operation, "id" | "summary">,
  handle: (c: Context) => Promise<Response>,
): Handler {
  return Object.assign(handle, { described: { ...about, answer: BYTES } });
}

export function operationOf(handler: object): Operation | undefined {
  return (handler as { described?: Operation }).described;
}

async function bodyOf(c: Context, schema: z.ZodType, maxBytes: number | undefined): Promise<unknown> {
  if (schema instanceof z.ZodOptional) {
    await limitBody(maxBytes)(c, async () => {});
    if ((await c.req.raw.clone().arrayBuffer()).byteLength === 0) return undefined;
  }
  return readJson(c, schema, maxBytes);
}

/** A blank value, as a form gives, counts as absent. An unknown name is kept, so that a misspelt flag is refused. */
function queryOf(c: Context, schema: NonNullable<Operation["query"]>): unknown {
  const given = Object.entries(c.req.query()).map(([name, value]) => {
    const isFlag = Object.hasOwn(schema.shape, name) && schema.shape[name].meta()?.type === "boolean";
    return [name, value || (isFlag ? "true" : undefined)];
  });
  return checkValue(schema, Object.fromEntries(given), "MALFORMED");
}
