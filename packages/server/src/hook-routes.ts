import { createHmac } from "node:crypto";
import { type Engine, type Records, SkillwayError } from "@skillway/core";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { z } from "zod";
import { bearerOf, countRequest, isSecret } from "./keys.ts";
import { operation } from "./openapi/operation.ts";
import { limitBody } from "./request.ts";

const RECEIVE = {
  id: "receiveEvent",
  summary: "Stores an event for a webhook trigger, which then runs its skill",
  body: z.json().describe("The trigger's `params` read it as `event`."),
  headers: {
    "X-Hub-Signature-256": "In place of the bearer token: `sha256=` and the body's HMAC under the secret, in hex.",
    "Idempotency-Key": "An event with a key that was seen in the last 7 days isn't handled again.",
    "X-GitHub-Delivery": "The same, if there is no `Idempotency-Key`.",
  },
  answer: z.object({ request_id: z.string().describe("The same for each delivery of one event.") }),
  statuses: { 202: "The event is stored." },
};

interface HookParts {
  triggers: Engine["triggers"];
  records: Records;
  perSecond: number;
}

/** `POST /NAME`, for each trigger with a `webhook`. */
export function hookRoutes({ triggers, records, perSecond }: HookParts, whenReady: MiddlewareHandler): Hono {
  const requireSecret: MiddlewareHandler = async (c, next) => {
    const name = c.req.param("trigger") ?? "";
    const key = triggers.secretOf(name);
    if (!key) throw new SkillwayError("NOT_FOUND", "There is no such webhook under triggers in skillway.yaml.");
    if (!key.secret || !(await provesSecret(c, key.secret))) {
      c.header("www-authenticate", "Bearer");
      const ways = 'as "Authorization: Bearer", or sign the body with it in X-Hub-Signature-256';
      throw new SkillwayError("UNAUTHENTICATED", `Send the webhook's secret ${ways}.`);
    }
    await countRequest(c, records, `hook:${name}`, perSecond);
    await next();
  };

  return new Hono().post(
    "/:trigger",
    limitBody(),
    requireSecret,
    whenReady,
    operation(RECEIVE, async ({ body, param }, c) => {
      const key = c.req.header("idempotency-key") || c.req.header("x-github-delivery") || undefined;
      const requestId = await triggers.receive(param("trigger"), body, key);
      c.status(202);
      return { request_id: requestId };
    }),
  );
}

async function provesSecret(c: Context, secret: string): Promise<boolean> {
  const [token, signature] = [bearerOf(c), c.req.header("x-hub-signature-256")];
  if (token !== undefined && isSecret(token, secret)) return true;
  if (signature === undefined) return false;
  const body = new Uint8Array(await c.req.arrayBuffer());
  return isSecret(signature.toLowerCase(), `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`);
}
