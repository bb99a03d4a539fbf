import { type Account, digest, HOUR, type Logger, MINUTE, type Records, SkillwayError } from "@skillway/core";
import type { Context, Handler, MiddlewareHandler } from "hono";
import { explain, OidcProvider } from "../chat/oidc.ts";
import type { OidcConfig } from "../chat/oidc-config.ts";
import { type FairShares, networksOf } from "../fair-shares.ts";
import { bearerOf, countRequest, isSecret } from "../keys.ts";

declare module "hono" {
  interface ContextVariableMap {
    /** Whom an MCP client acts as, when it brought their token rather than the API key. */
    person?: Account;
  }
}

/** Where RFC 9728 has a client look for who issues the tokens for `/mcp`. */
export const RESOURCE_METADATA_PATH = "/.well-known/oauth-protected-resource/mcp";

export function resourceMetadata({ issuer, publicUrl }: OidcConfig): Handler {
  const metadata = {
    resource: `${publicUrl}/mcp`,
    resource_name: "Skillway",
    authorization_servers: [issuer],
    scopes_supported: ["openid", "profile", "email"],
    bearer_methods_supported: ["header"],
  };
  return (c) => c.json(metadata);
}

/** Anyone can send a token, and checking one may cost a request to the provider. */
const NEW_TOKENS = { name: "mcp-tokens", size: 120, per: MINUTE };

interface Door {
  oidc: OidcConfig;
  apiKey: string;
  /** Admits the API key's holder. */
  keyGuard: MiddlewareHandler;
  records: Records;
  shares: FairShares;
  perSecond: number;
  logger: Logger;
}

/** Admits the API key, or a person's access token that the company's provider issued for `/mcp`. */
export function requirePersonOrKey(door: Door): MiddlewareHandler {
  const { oidc, apiKey, keyGuard, records, shares, perSecond, logger } = door;
  const provider = new OidcProvider(oidc);
  const resource = `${oidc.publicUrl}/mcp`;

  /** Counts the request before the provider hears of it: to whoever held the token last time, or else to strangers. */
  async function holderOf(c: Context, token: string): Promise<Account | undefined> {
    const key = `mcp-token:${digest(token)}`;
    const known = await records.get<string>(key);
    if (known) await countRequest(c, records, known, perSecond);
    else if (await shares.spend([NEW_TOKENS], ["all", ...networksOf(c)], 1)) {
      c.header("retry-after", "60");
      throw new SkillwayError("RATE_LIMITED", "Too many new tokens have been tried. Try again in a minute.");
    }
    const person = await provider.holderOf(token, resource).catch((error) => {
      logger.warn({ cause: explain(error) }, "A token for /mcp couldn't be checked");
      throw new SkillwayError("UNAVAILABLE", "The identity provider is out of reach.");
    });
    if (known && !person) await records.take(key);
    if (!known && person) {
      await records.set(key, digest(person.id), HOUR);
      await countRequest(c, records, digest(person.id), perSecond);
    }
    return person;
  }

  return async (c, next) => {
    const token = bearerOf(c);
    if (token !== undefined && isSecret(token, apiKey)) return keyGuard(c, next);

    const person = token && (await holderOf(c, token));
    if (!person) {
      const why = token ? 'error="invalid_token", ' : "";
      c.header("www-authenticate", `Bearer ${why}resource_metadata="${oidc.publicUrl}${RESOURCE_METADATA_PATH}"`);
      const message = `Send "Authorization: Bearer" with an access token from ${oidc.issuer} for ${resource}, or with the value of SKILLWAY_API_KEY.`;
      throw new SkillwayError("UNAUTHENTICATED", message);
    }
    c.header("cache-control", "no-store");
    c.set("person", person);
    await next();
  };
}
