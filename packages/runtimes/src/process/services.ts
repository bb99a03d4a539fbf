import { checkValue, type Json, LIMITS, messageOf, nestsDeeperThan, SkillwayError } from "@skillway/core";
import type { z } from "zod";
import type { ServerMessage } from "../host/protocol.ts";
import type { Job } from "./job.ts";
import { type ServiceRequest, serviceArguments } from "./messages.ts";

/** JSON-RPC's number for an error of the application's own. Skillway's code travels in `data`. */
const APPLICATION_ERROR = -32000;

/** Does what a handler asked of `ctx`, and gives the response to send back. */
export async function answer(request: ServiceRequest, job: Job, hasLongIntegers: boolean): Promise<ServerMessage> {
  try {
    return { id: request.id, result: (await perform(request, job, hasLongIntegers)) ?? null };
  } catch (error) {
    const { code, retryable }: { code?: unknown; retryable?: unknown } = Object(error);
    const data = { ...(typeof code === "string" && { code }), ...(retryable === true && { retryable }) };
    return { id: request.id, error: { code: APPLICATION_ERROR, message: messageOf(error), data } };
  }
}

async function perform(
  { method, params }: ServiceRequest,
  job: Job,
  hasLongIntegers: boolean,
): Promise<Json | undefined> {
  const { services } = job.invocation;
  if (nestsDeeperThan(params, LIMITS.jsonDepth + 1)) {
    throw new SkillwayError("TOO_LARGE", `What was given to ctx.${method} nests more than ${LIMITS.jsonDepth} deep.`);
  }
  const read = <T>(schema: z.ZodType<T>) =>
    checkValue(schema, params, "MALFORMED", (path, cause) => `ctx.${method}: ${path.join(".")}: ${cause}`);
  switch (method) {
    case "call": {
      const { skill, params } = read(serviceArguments.call);
      return services.call(skill, params, hasLongIntegers ? BigInt : undefined);
    }
    case "notify": {
      const { to, text } = read(serviceArguments.notify);
      await services.notify(to, text);
      return;
    }
    case "attach.part": {
      const { upload, data } = read(serviceArguments.part);
      job.uploads.add(upload, Buffer.from(data, "base64"));
      return;
    }
    case "attach": {
      const { upload, name, type } = read(serviceArguments.attach);
      return services.attach({ name, type: type ?? undefined, body: job.uploads.take(upload) });
    }
    case "state.get":
      return services.state.get(read(serviceArguments.key).key);
    case "state.peek":
      return services.state.peek(read(serviceArguments.key).key);
    case "state.update": {
      const { update, key } = read(serviceArguments.update);
      return job.updates.begin(update, key, services.state);
    }
    case "state.updated": {
      const { update, value } = read(serviceArguments.updated);
      await job.updates.end(update, value);
      return;
    }
    case "state.set": {
      const { key, value } = read(serviceArguments.entry);
      await services.state.set(key, value);
      return;
    }
    case "state.delete":
      await services.state.delete(read(serviceArguments.key).key);
      return;
  }
}
