import { isJsonObject, type Json, type JsonObject, LIMITS, nestsDeeperThan } from "@skillway/core";
import { z } from "zod";
import { fault, type Outcome } from "../host/protocol.ts";

// These came out of JSON.parse, so there is no need to walk them.
const json = z.custom<Json>((value) => value !== undefined);
const jsonObject = z.custom<JsonObject>(isJsonObject, "must be an object");

const id = z.int();
const call = z.int();
const version = z.int();

const outcome = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("returned"), value: json }),
  z
    .object({ kind: z.literal("threw"), code: z.string().optional(), message: z.string(), retryable: z.boolean() })
    .transform((threw) => ({ ...threw, code: threw.code })),
  z.object({
    kind: z.literal("faulted"),
    code: z.enum(["CRASHED", "OUT_OF_MEMORY", "OUTPUT_TOO_LARGE", "INVALID_OUTPUT"]),
    message: z.string(),
  }),
]);

/** What a child may say. The skill's own code can write to the channel, so nothing is taken on trust. */
export const childMessage = z.union([
  z.object({ id, result: outcome }).transform((response) => ({ method: "finished" as const, ...response })),
  z.discriminatedUnion("method", [
    z.object({ method: z.literal("loaded"), params: z.object({ version, hasCheck: z.boolean() }) }),
    z.object({ method: z.literal("unloadable"), params: z.object({ version, message: z.string() }) }),
    /** The call has begun, and has let go of the thread. */
    z.object({ method: z.literal("waiting"), params: z.object({ call }) }),
    /** These name the code that was running. A process that is `spoiled` should take no more calls. */
    z.object({
      method: z.literal(["stalled", "spoiled", "exiting", "outOfMemory"]),
      params: z.object({ version, call }),
    }),
    /** A stall is over. */
    z.object({ method: z.literal("recovered") }),
    z.object({ method: z.literal(["log", "progress"]), params: z.object({ call, text: z.string() }) }),
    z.object({
      id,
      method: z.literal([
        "call",
        "notify",
        "attach",
        "attach.part",
        "state.get",
        "state.peek",
        "state.set",
        "state.delete",
        "state.update",
        "state.updated",
      ]),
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
  part: z.object({ upload: id, data: z.string() }),
  attach: z.object({ upload: id, name: z.string().min(1, "must not be empty"), type: z.string().nullish() }),
  key: z.object({ key: z.string() }),
  entry: z.object({ key: z.string(), value: json }),
  update: z.object({ update: id, key: z.string() }),
  updated: z.object({ update: id, value: json.optional() }),
};

export function withinDepth(outcome: Outcome): Outcome {
  return outcome.kind === "returned" && nestsDeeperThan(outcome.value, LIMITS.jsonDepth)
    ? fault("OUTPUT_TOO_LARGE", `The skill's output nests more than ${LIMITS.jsonDepth} deep.`)
    : outcome;
}
