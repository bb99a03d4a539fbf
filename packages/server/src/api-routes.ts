import { type DirectLine, type Engine, type Platform, randomId, SkillwayError } from "@skillway/core";
import { Hono, type MiddlewareHandler } from "hono";
import { z } from "zod";
import { callerSchema, clientId, optional } from "./caller.ts";
import { readJson } from "./request.ts";

export interface ApiOptions {
  engine: Pick<Engine, "execute" | "notify">;
  api: DirectLine;
  /** Those whose pins a request may ask for. */
  platforms: Platform[];
}

/** To mount at `/v1`. The guards are given here because other routes share that prefix. */
export function apiRoutes({ engine, api, platforms }: ApiOptions, guards: MiddlewareHandler[]): Hono {
  const common = {
    caller: callerSchema,
    platform: optional(z.enum(platforms, `must be one of ${platforms.join(", ")}`)),
  };
  const execution = z.strictObject({
    ...common,
    skill: z.string(),
    params: optional(z.record(z.string(), z.json())),
    request_id: optional(clientId),
  });
  const turn = z.strictObject({ ...common, conversation: clientId, text: z.string().regex(/\S/, "must not be empty") });

  const message = z.strictObject({ to: z.string(), text: z.string() });

  const routes = new Hono();
  for (const path of ["/execute", "/turns", "/messages"]) routes.use(path, ...guards);

  routes.post("/execute", async (c) => {
    const { skill, params = {}, caller, platform = "api", request_id } = await readJson(c, execution);
    const envelope = await engine.execute({ skill, params, account: caller, platform, requestId: request_id });
    return c.json(envelope, envelope.status === "pending" ? 202 : 200);
  });

  routes.post("/turns", async (c) => {
    const { conversation, text, caller, platform } = await readJson(c, turn);
    const { markdown, report } = await api.converse({
      id: randomId(),
      address: { platform: "api", tenant: "", channel: conversation, shared: false },
      sender: caller,
      content: { kind: "text", text },
      pinsOf: platform,
    });
    if (report.refused) throw new SkillwayError(report.refused, markdown);
    return c.json({ reply: markdown, calls: report.calls, pending: report.pending, tokens: report.tokens });
  });

  routes.post("/messages", async (c) => {
    const { to, text } = await readJson(c, message);
    await engine.notify(to, text);
    return c.json({ status: "queued" }, 202);
  });

  return routes;
}
