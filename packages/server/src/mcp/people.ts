import { type Account, type Logger, type Records, SkillwayError } from "@skillway/core";
import type { Handler, MiddlewareHandler } from "hono";
import { explain, OidcProvider } from "../chat/oidc.ts";
import type { OidcConfig } from "../chat/oidc-config.ts";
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

interface Door {
  oidc: OidcConfig;
  apiKey: string;
  /** Admits the API key's holder. */
  keyGuard: MiddlewareHandler;
  records: Records;
  perSecond: number;
  logger: Logger;
}

/** Admits the API key, or a person's access token that the company's provider issued for `/mcp`. */
export function requirePersonOrKey({ oidc, apiKey, keyGuard, records, perSecond, logger }: Door): MiddlewareHandler {
  const provider = new OidcProvider(oidc);
  const resource = `${oidc.publicUrl}/mcp`;
  return async (c, next) => {
    const token = bearerOf(c);
    if (token !== undefined && isSecret(token, apiKey)) return keyGuard(c, next);

    const person =
      token &&
      (await provider.holderOf(token, resource).catch((error) => {
        logger.warn({ cause: explain(error) }, "A token for /mcp couldn't be checked");
        throw new SkillwayError("UNAVAILABLE", "The identity provider is out of reach.");
      }));
    if (!person) {
      const why = token ? 'error="invalid_token", ' : "";
      c.header("www-authenticate", `Bearer ${why}resource_metadata="${oidc.publicUrl}${RESOURCE_METADATA_PATH}"`);
      const message = `Send "Authorization: Bearer" with an access token from ${oidc.issuer} for ${resource}, or with the value of SKILLWAY_API_KEY.`;
      throw new SkillwayError("UNAUTHENTICATED", message);
    }
    c.header("cache-control", "no-store");
    await countRequest(c, records, person.id, perSecond);
    c.set("person", person);
    await next();
  };
}
