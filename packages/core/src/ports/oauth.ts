import type { Connection } from "../model/connection.ts";

/** A connection's settings, with its variables filled in. */
export type Provider = Connection & { name: string; title: string };

export interface IssuedTokens {
  accessToken: string;
  refreshToken: string | undefined;
  /** In ms. Undefined if the provider doesn't say. */
  lifetime: number | undefined;
}

/** What ties the provider's answer to the link that led to it. */
export interface Authorization {
  redirectUri: string;
  state: string;
  /** PKCE's secret. */
  verifier: string;
}

/** The client's side of OAuth 2. A rejection's message names the cause, and holds no token or secret. */
export interface OAuth {
  /** Where a person agrees. */
  authorizeUrl(provider: Provider, authorization: Authorization): Promise<string>;
  /** Trades the query that the provider sent them back with. `email` is an address that the provider vouches for. */
  exchange(
    provider: Provider,
    authorization: Authorization,
    query: string,
  ): Promise<{ tokens: IssuedTokens; email: string | undefined } | "declined">;
  refresh(provider: Provider, refreshToken: string): Promise<IssuedTokens | "revoked">;
  clientCredentials(provider: Provider): Promise<IssuedTokens>;
  /** Resolves to false if the provider has no address for that. */
  revoke(provider: Provider, tokens: Pick<IssuedTokens, "accessToken" | "refreshToken">): Promise<boolean>;
}
