import { type DirectLine, type Engine, LIMITS, type Platform, randomId, SkillwayError } from "@skillway/core";
import { Hono, type MiddlewareHandler } from "hono";
import { z } from "zod";
import * as answers from "./answers/calls.ts";
import { callerSchema, clientId, optional } from "./caller.ts";
import { operation } from "./openapi/operation.ts";

export interface ApiOptions {
  engine: Pick<Engine, "execute" | "notify" | "files">;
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
  const routes = new Hono();
  for (const path of ["/execute", "/turns", "/messages"]) routes.use(path, ...guards);

  const execute = {
    id: "execute",
    summary: "Calls one skill",
    body: z.strictObject({
      ...common,
      skill: z.string(),
      params: optional(z.record(z.string(), z.json())),
      request_id: optional(clientId).describe("Makes the request safe to send again."),
    }),
    answer: answers.envelope,
    statuses: { 200: "The call has ended, well or not.", 202: "The call is pending. Repeat the request to poll." },
  };
  routes.post(
    "/execute",
    operation(execute, async ({ body: { skill, params = {}, caller, platform = "api", request_id } }, c) => {
      const envelope = await engine.execute({ skill, params, account: caller, platform, requestId: request_id });
      if (envelope.status === "pending") c.status(202);
      return envelope;
    }),
  );

  const takeTurn = {
    id: "takeTurn",
    summary: "Takes one turn of a conversation",
    body: z
      .strictObject({
        ...common,
        conversation: clientId,
        text: z.string().default("").describe("It may be empty only if there are files."),
        files: optional(z.array(z.string()).max(LIMITS.files)).describe("Ids from `POST /v1/files`."),
      })
      .refine(({ text, files }) => /\S/.test(text) || files?.length, { path: ["text"], message: "must not be empty" }),
    answer: answers.turn,
  };
  routes.post(
    "/turns",
    operation(takeTurn, async ({ body: { conversation, text, files: ids = [], caller, platform } }) => {
      const files = await Promise.all(
        ids.map(async (id) => (await engine.files.find(id, caller.id))?.file ?? noFile(id)),
      );
      const { markdown, buttons, report } = await api.converse({
        id: randomId(),
        address: { platform: "api", tenant: "", channel: conversation, shared: false },
        sender: caller,
        content: { kind: "text", text, files },
        pinsOf: platform,
      });
      if (report.refused) throw new SkillwayError(report.refused, markdown);
      return {
        reply: markdown,
        calls: report.calls,
        pending: report.pending,
        tokens: report.tokens,
        unused: report.unused ?? [],
        files: report.files ?? [],
        actions: buttons.filter(({ lasting }) => lasting).map(({ label }) => label),
      };
    }),
  );

  const action = z.strictObject({
    label: z.string().regex(/\S/, "must not be empty"),
    skill: z.string(),
    params: z.record(z.string(), z.json()).default({}),
  });
  const sendMessage = {
    id: "sendMessage",
    summary: "Sends a message to a person or a channel",
    body: z.strictObject({
      to: z.string().describe("`email:a@example.com`, `slack:channel:C1` or a caller id."),
      text: optional(z.string()).describe("Plain text. Give either this or `markdown`."),
      markdown: optional(z.string()),
      actions: optional(z.array(action)).describe("Buttons. A press is a call by the person who pressed."),
    }),
    answer: z.object({ status: z.literal("queued") }),
    statuses: { 202: "The message is stored, and will be sent." },
  };
  routes.post(
    "/messages",
    operation(sendMessage, async ({ body: { to, text, markdown, actions } }, c) => {
      if ((text === undefined) === (markdown === undefined))
        throw new SkillwayError("MALFORMED", "Give either text or markdown.");
      await engine.notify(to, { ...(text === undefined ? { markdown: markdown ?? "" } : { text }), actions });
      c.status(202);
      return { status: "queued" as const };
    }),
  );

  return routes;
}

function noFile(id: string): never {
  throw new SkillwayError("NOT_FOUND", `files: this caller has no file ${id.slice(0, 64)}, or it has expired.`);
}
