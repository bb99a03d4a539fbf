import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import {
  hasProtoKey,
  isJsonObject,
  type JsonObject,
  LIMITS,
  messageOf,
  nestsDeeperThan,
  parseExactJson,
} from "@skillway/core";
import type { z } from "zod";
import { portNumber } from "../project/environment.ts";

/** What every command is added to. */
export type Program = Command<[], { dir: string }>;

export const jsonOption = () => new Option("--json", "print JSON");
export const reasonOption = () => new Option("--reason <text>", "why, for the audit log");
export const roleOption = () => new Option("--as <role>", "hold only this role's permissions, instead of all");
export const portOption = () =>
  new Option("--port <number>", "the port to serve on (default: PORT, or 3000)").argParser(parsedBy(portNumber));

/** Makes an argument that the schema refuses a wrong call. */
export function parsedBy<T>(schema: z.ZodType<T>): (text: string) => T {
  return (text) => {
    const result = schema.safeParse(text);
    if (!result.success) throw new InvalidArgumentError(`It ${result.error.issues[0]?.message}.`);
    return result.data;
  };
}

export function jsonObject(text: string): JsonObject {
  let value: unknown;
  try {
    value = parseExactJson(text);
  } catch (error) {
    throw new InvalidArgumentError(`It must be JSON: ${messageOf(error)}.`);
  }
  if (!isJsonObject(value)) throw new InvalidArgumentError('It must be a JSON object, such as {"city": "Oslo"}.');
  if (nestsDeeperThan(value, LIMITS.jsonDepth)) {
    throw new InvalidArgumentError(`It nests more than ${LIMITS.jsonDepth} deep.`);
  }
  if (hasProtoKey(value)) throw new InvalidArgumentError("It can't have the key __proto__.");
  return value;
}
