import { type Account, localeName, timezoneName } from "@skillway/core";
import { z } from "zod";

/** Clients in many languages write null for a field that they leave out. */
export const optional = <T extends z.ZodType>(schema: T) => schema.nullish().transform((value) => value ?? undefined);

/** An id of the client's own. A larger number would be rounded, and so name someone else. */
export const clientId = z.union([z.string().min(1).max(256), z.int().transform(String)], {
  error: ({ input }) => (input === undefined ? undefined : "must be text of 1 to 256 characters, or a whole number"),
});

const named = z
  .strictObject({
    id: clientId,
    name: optional(z.string()),
    email: optional(z.string()),
    roles: optional(z.array(z.string())),
    claims: optional(z.record(z.string(), z.json())),
    timezone: optional(timezoneName),
    locale: optional(localeName),
  })
  .meta({ id: "Caller" });

/** The person whom the key's holder vouches for. The prefix keeps them from passing for another platform's user. */
export const callerSchema = optional(named).transform((caller): Account => {
  const id = caller?.id ?? "client";
  return { ...caller, id: id.startsWith("api:") ? id : `api:${id}`, standing: "member" };
});
