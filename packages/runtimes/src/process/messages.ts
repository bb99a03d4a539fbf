import { isJsonObject, type Json, type JsonObject } from "@skillway/core";
import { z } from "zod";

// These came out of JSON.parse, so there is no need to walk them.
const json = z.custom<Json>((value) => value !== undefined);
const jsonObject = z.custom<JsonObject>(isJsonObject, "must be an object");

const id = z.int();
const call = z.int();

const outcome = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("returned"), value: json }),
  z
    .object({ kind: z.literal("threw"), code: z.string().optional(), message: z.string(), retryable: z.boolean() })
    .transform((threw) => ({ ...threw, code: threw.code })),
  z.object({
    kind: z.literal("faulted"),
    code: z.enum(["CRASHED", "OUTPUT_TOO_LARGE", "INVALID_OUTPUT"]),
    message: z.string(),
  }),
]);

/** What a child may say. The skill's own code can write to the channel, so nothing is taken on trust. */
export const childMessage = z.union([
  z.object({ id, result: outcome }).transform((response) => ({ method: "finished" as const, ...response })),
  z.discriminatedUnion("method", [
    z.object({ method: z.literal("ready"), params: z.object({ hasCheck: z.boolean() }) }),
    /** An error went uncaught, so the process should take no more calls. */
    z.object({ method: z.literal("spoiled") }),
    z.object({ method: z.literal("unloadable"), params: z.object({ message: z.string() }) }),
    /** `call` is the one whose code was running. */
    z.object({ method: z.literal(["stalled", "exiting", "outOfMemory"]), params: z.object({ call }) }),
    z.object({ method: z.literal(["log", "progress"]), params: z.object({ call, text: z.string() }) }),
    z.object({
      id,
      method: z.literal(["call", "notify", "state.get", "state.set", "state.delete"]),
      params: z.looseObject({ call }),
    }),
  ]),
]);

export type ChildMessage = z.output<typeof childMessage>;
export type ServiceRequest = Extract<ChildMessage, { id: number; params: object }>;

/** The arguments of `ctx`'s methods. A mistake in them is the handler's to catch, and doesn't end the process. */
export const serviceArguments = {
  call: z.object({ skill: z.string(), params: jsonObject }),
  notify: z.object({ to: z.string(), text: z.string() }),
  key: z.object({ key: z.string() }),
  entry: z.object({ key: z.string(), value: json }),
};
