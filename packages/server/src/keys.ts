import { createHash, timingSafeEqual } from "node:crypto";
import { type Records, SECOND, SkillwayError } from "@skillway/core";
import type { Context, MiddlewareHandler } from "hono";

declare module "hono" {
  interface ContextVariableMap {
    /** The request carried a valid key, so it may be told why the server is unavailable. */
    trusted?: true;
  }
}

export interface Key {
  /** The variable that sets it. */
  name: string;
  secret: string;
}

const hash = (text: string) => createHash("sha256").update(text).digest();

/** Hashes are of one length, so the comparison's time tells nothing of the secret's. */
export const isSecret = (given: string, secret: string) => timingSafeEqual(hash(given), hash(secret));

/** Admits the key's holder, so many times a second across all processes. Requests without the key use none of that. */
export function requireKey({ name, secret }: Key, records: Records, perSecond: number): MiddlewareHandler {
  return async (c, next) => {
    const given = bearerOf(c);
    if (given === undefined || !isSecret(given, secret)) {
      c.header("www-authenticate", "Bearer");
      throw new SkillwayError("UNAUTHENTICATED", `Send "Authorization: Bearer" with the value of ${name}.`);
    }
    c.set("trusted", true);
    c.header("cache-control", "no-store");
    await countRequest(c, records, name, perSecond);
    await next();
  };
}

export function bearerOf(c: Context): string | undefined {
  return /^Bearer +(\S.*)$/i.exec(c.req.header("authorization") ?? "")?.[1];
}

/** Throws once a key has made its requests for this second. */
export async function countRequest(c: Context, records: Records, key: string, perSecond: number): Promise<void> {
  if ((await records.count(`requests:${key}`, SECOND)) <= perSecond) return;
  c.header("retry-after", "1");
  throw new SkillwayError("RATE_LIMITED", `This key may make ${perSecond} requests a second.`);
}
