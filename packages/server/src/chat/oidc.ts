import type { Account } from "@skillway/core";
import { createRemoteJWKSet, customFetch, errors, jwtVerify } from "jose";
import * as openid from "openid-client";
import { z } from "zod";
import { personalClaims } from "./claims.ts";
import type { OidcConfig } from "./oidc-config.ts";

export const CALLBACK_PATH = "/sign-in/oidc/callback";

/** The secrets that tie the provider's answer to the sign-in that asked for it. */
export interface Challenge {
  state: string;
  nonce: string;
  verifier: string;
}

const personSchema = z
  .object({
    sub: z.string(),
    name: z.string().optional().catch(undefined),
    email: z.string().optional().catch(undefined),
    // Some providers write a lone group without the list.
    groups: z.union([z.array(z.string()), z.string().transform((group) => [group])]).catch([]),
  })
  .catchall(z.json());
type Person = z.output<typeof personSchema>;

/** The company's OpenID Connect provider: it signs people in, and vouches for their access tokens. */
export class OidcProvider {
  #discovered: Promise<openid.Configuration> | undefined;
  #keys: ReturnType<typeof createRemoteJWKSet> | undefined;

  constructor(readonly config: OidcConfig) {}

  /** Where to send the person, and what to keep until they are back. */
  async begin(): Promise<{ url: URL; challenge: Challenge }> {
    const client = await this.#client();
    const [state, nonce, verifier] = [openid.randomState(), openid.randomNonce(), openid.randomPKCECodeVerifier()];
    // `groups` is no standard scope, and a provider that doesn't know it may refuse the sign-in.
    const groups = client.serverMetadata().scopes_supported?.includes("groups");
    const url = openid.buildAuthorizationUrl(client, {
      redirect_uri: this.config.publicUrl + CALLBACK_PATH,
      scope: groups ? "openid profile email groups" : "openid profile email",
      code_challenge: await openid.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
      state,
      nonce,
    });
    return { url, challenge: { state, nonce, verifier } };
  }

  /** The person whom the callback's query stands for. */
  async finish(query: string, { state, nonce, verifier }: Challenge): Promise<Account> {
    const client = await this.#client();
    const tokens = await openid.authorizationCodeGrant(client, new URL(CALLBACK_PATH + query, this.config.publicUrl), {
      expectedState: state,
      expectedNonce: nonce,
      pkceCodeVerifier: verifier,
    });
    const token = personSchema.parse(tokens.claims());
    // Providers differ in which of the two holds the profile.
    const info = client.serverMetadata().userinfo_endpoint
      ? personSchema.parse(await openid.fetchUserInfo(client, tokens.access_token, token.sub))
      : token;

    return accountOf(token, info);
  }

  /** The person for whom an access token was issued, if it is good now and meant for `audience`. */
  async holderOf(accessToken: string, audience: string): Promise<Account | undefined> {
    const client = await this.#client();
    const token = personSchema.safeParse(await this.#claimsOf(client, accessToken, audience)).data;
    if (!token) return undefined;
    // Many providers keep the profile from a token that is for another resource.
    const asksProfile = token.email === undefined && client.serverMetadata().userinfo_endpoint;
    const info = asksProfile && (await openid.fetchUserInfo(client, accessToken, token.sub).catch(() => undefined));
    return accountOf(token, info ? personSchema.parse(info) : token);
  }

  /** A JWT is checked against the provider's keys. About any other token, the provider is asked. */
  async #claimsOf(client: openid.Configuration, accessToken: string, audience: string) {
    const { issuer, jwks_uri, introspection_endpoint } = client.serverMetadata();
    if (accessToken.split(".").length === 3 && jwks_uri) {
      this.#keys ??= createRemoteJWKSet(new URL(jwks_uri), { [customFetch]: this.config.network.fetch });
      const verifying = jwtVerify(accessToken, this.#keys, { issuer, audience, requiredClaims: ["exp"] });
      return verifying.then(
        ({ payload }) => payload,
        (error) => (isBadToken(error) ? undefined : Promise.reject(error)),
      );
    }
    const said = introspection_endpoint ? await openid.tokenIntrospection(client, accessToken) : undefined;
    return said?.active && [said.aud].flat().includes(audience) ? said : undefined;
  }

  /** Asked at the first sign-in, and again after a failure, so that a provider that is down stops nothing else. */
  #client(): Promise<openid.Configuration> {
    const { issuer, clientId, clientSecret, network } = this.config;
    const url = new URL(issuer);
    const execute = url.protocol === "http:" ? [openid.allowInsecureRequests] : [];
    this.#discovered ??= openid
      .discovery(url, clientId, clientSecret, undefined, {
        execute,
        timeout: 10,
        [openid.customFetch]: network.fetch as openid.CustomFetch,
      })
      .catch((error) => {
        this.#discovered = undefined;
        throw error;
      });
    return this.#discovered;
  }
}

function accountOf(token: Person, info: Person): Account {
  const email = [info, token].find((each) => each.email && each.email_verified === true)?.email;
  const groups = [...new Set([...token.groups, ...info.groups])];
  return {
    id: `web:oidc:${token.sub}`,
    // The provider may know the whole world, so it takes a `members` rule to make someone a member.
    standing: "signed-in",
    name: info.name ?? token.name ?? email,
    email,
    groups: groups.map((group) => `oidc:group:${group}`),
    claims: personalClaims({ ...token, ...info, email, groups }, email !== undefined),
  };
}

/** As against keys that couldn't be fetched, which `jose` reports with its base class or as a timeout. */
function isBadToken(error: unknown): boolean {
  return error instanceof errors.JOSEError && !["ERR_JOSE_GENERIC", "ERR_JWKS_TIMEOUT"].includes(error.code);
}

/** The library's own messages are general. The provider's error code, or the underlying error, names the cause. */
export function explain(error: unknown): string {
  if (error instanceof openid.ResponseBodyError || error instanceof openid.AuthorizationResponseError) {
    return [error.error, error.error_description].filter(Boolean).join(": ");
  }
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? `${error.message}: ${explain(error.cause)}` : error.message;
}
