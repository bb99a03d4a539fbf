import { randomBytes } from "node:crypto";
import type { Records } from "@skillway/core";
import type { Variables } from "./environment.ts";

export type Secrets = Record<"SKILLWAY_API_KEY" | "SKILLWAY_ADMIN_TOKEN" | "SKILLWAY_WEB_SECRET", string>;

/** Each from its variable or else from the store, where the first process to ask has generated it. */
export async function secretsOf(variables: Variables, records: Records): Promise<Secrets> {
  async function secret(name: keyof Secrets): Promise<string> {
    const known = variables[name] ?? (await records.get<string>(`secret:${name}`));
    if (known) return known;
    await records.add(`secret:${name}`, randomBytes(32).toString("hex"));
    return secret(name);
  }
  return {
    SKILLWAY_API_KEY: await secret("SKILLWAY_API_KEY"),
    SKILLWAY_ADMIN_TOKEN: await secret("SKILLWAY_ADMIN_TOKEN"),
    SKILLWAY_WEB_SECRET: await secret("SKILLWAY_WEB_SECRET"),
  };
}
