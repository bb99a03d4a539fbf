import {
  type Authorization,
  type IssuedTokens,
  isJsonObject,
  isSafeForTokens,
  maskText,
  type OAuth,
  type Provider,
  parseJson,
  SECOND,
} from "@skillway/core";
import type { Network } from "@skillway/core/network";
import * as openid from "openid-client";
import { explain } from "../chat/oidc.ts";

const TIMEOUT_SECONDS = 10;
/** The standard's word for a refresh token that is no good any more, then GitHub's and Slack's. */
const REVOKED = ["invalid_grant", "bad_refresh_token", "invalid_refresh_token"];

/** OAuth 2 through `openid-client`, with OpenID providers and with those that are plain OAuth. */
export class OAuthClient implements OAuth {
  readonly #configurations = new Map<string, Promise<openid.Configuration>>();

  constructor(private readonly network: Network) {}

  authorizeUrl(provider: Provider, { redirectUri, state, verifier }: Authorization): Promise<string> {
    return this.#with(provider, [], async (client) => {
      // OpenID Connect gives a refresh token only to someone who was asked for their consent.
      const isOffline = provider.issuer !== undefined && provider.scopes.includes("offline_access");
      return openid.buildAuthorizationUrl(client, {
        ...(isOffline && { prompt: "consent" }),
        ...wanted(provider),
        redirect_uri: redirectUri,
        state,
        code_challenge: await openid.calculatePKCECodeChallenge(verifier),
        code_challenge_method: "S256",
      }).href;
    });
  }

  exchange(provider: Provider, { redirectUri, state, verifier }: Authorization, query: string) {
    const callback = new URL(`?${new URLSearchParams(query)}`, redirectUri);
    // Without an issuer in the settings there is nothing to hold it against.
    if (!provider.issuer) callback.searchParams.delete("iss");
    return this.#with(provider, [verifier, callback.searchParams.get("code")], async (client) => {
      if (callback.searchParams.get("error") === "access_denied") return "declined" as const;
      const checks = { expectedState: state, pkceCodeVerifier: verifier };
      const answer = await openid.authorizationCodeGrant(client, callback, checks, resourceOf(provider));
      return { tokens: tokensIn(answer), email: await vouchedEmail(client, answer.access_token, answer.claims()) };
    });
  }

  refresh(provider: Provider, refreshToken: string) {
    return this.#with(provider, [refreshToken], (client) =>
      openid.refreshTokenGrant(client, refreshToken, resourceOf(provider)).then(tokensIn, (error) => {
        if (error instanceof openid.ResponseBodyError && REVOKED.includes(error.error)) return "revoked" as const;
        throw error;
      }),
    );
  }

  clientCredentials(provider: Provider) {
    return this.#with(provider, [], (client) => openid.clientCredentialsGrant(client, wanted(provider)).then(tokensIn));
  }

  revoke(provider: Provider, { accessToken, refreshToken }: Pick<IssuedTokens, "accessToken" | "refreshToken">) {
    return this.#with(provider, [accessToken, refreshToken], async (client) => {
      if (!client.serverMetadata().revocation_endpoint) return false;
      if (refreshToken) await openid.tokenRevocation(client, refreshToken, { token_type_hint: "refresh_token" });
      // Most providers have now ended the whole grant, and some of those refuse to hear of it again.
      await openid.tokenRevocation(client, accessToken, { token_type_hint: "access_token" }).catch((error) => {
        if (!refreshToken) throw error;
      });
      return true;
    });
  }

  /** A provider's error may quote what it was sent. */
  async #with<T>(
    provider: Provider,
    secrets: (string | null | undefined)[],
    use: (client: openid.Configuration) => Promise<T>,
  ): Promise<T> {
    const key = JSON.stringify(provider);
    const configuration = this.#configurations.get(key) ?? configure(provider, sending(this.network));
    this.#configurations.set(key, configuration);
    // A provider that was down is asked again.
    configuration.catch(() => this.#configurations.delete(key));
    return configuration.then(use).catch((error) => {
      const hidden = [provider.clientSecret, ...secrets].filter((each) => typeof each === "string");
      throw new Error(maskText(explain(error), hidden));
    });
  }
}

async function configure(provider: Provider, send: openid.CustomFetch): Promise<openid.Configuration> {
  const { issuer, clientId, authorizeUrl, tokenUrl, revokeUrl, userinfoUrl } = provider;
  const options = { execute: [openid.allowInsecureRequests], timeout: TIMEOUT_SECONDS, [openid.customFetch]: send };
  const discover = (at: string, algorithm: "oidc" | "oauth2") =>
    openid.discovery(new URL(at), clientId, undefined, undefined, { ...options, algorithm });
  // MCP also allows OpenID's document where RFC 8414 puts its own. Given that address, the library checks no issuer.
  const discoverBeforePath = async (at: string) => {
    const { origin, pathname } = new URL(at);
    const found = await discover(`${origin}/.well-known/openid-configuration${pathname.replace(/\/$/, "")}`, "oidc");
    return found.serverMetadata().issuer === at ? found : Promise.reject(new Error("It is another issuer's."));
  };
  const discovered =
    issuer &&
    (await discover(issuer, "oidc").catch((error) =>
      discover(issuer, "oauth2")
        .catch(() => discoverBeforePath(issuer))
        .catch(() => Promise.reject(error)),
    ));

  const known: openid.ServerMetadata = discovered
    ? discovered.serverMetadata()
    : { issuer: new URL(tokenUrl ?? "").origin };
  const metadata = {
    ...known,
    ...(authorizeUrl && { authorization_endpoint: authorizeUrl }),
    ...(tokenUrl && { token_endpoint: tokenUrl }),
    ...(revokeUrl && { revocation_endpoint: revokeUrl }),
    ...(userinfoUrl && { userinfo_endpoint: userinfoUrl }),
  };
  const client = new openid.Configuration(metadata, clientId, undefined, authenticationOf(provider, metadata));
  openid.allowInsecureRequests(client);
  client.timeout = TIMEOUT_SECONDS;
  client[openid.customFetch] = async (url, init) => {
    const response = await send(url, init);
    return new URLSearchParams(String(init.body)).has("grant_type") ? conforming(response, provider) : response;
  };
  return client;
}

/** In place of the library's own rule, which has no exception for localhost. */
function sending(network: Network): openid.CustomFetch {
  return async (url, init) => {
    if (!isSafeForTokens(url))
      throw new Error(`${new URL(url).origin} must be https. Plain http is only for localhost.`);
    return network.fetch(url, init as RequestInit);
  };
}

/** The form is the default, since providers disagree on how a secret is encoded in the header. */
function authenticationOf({ clientSecret, clientAuth }: Provider, metadata: openid.ServerMetadata): openid.ClientAuth {
  if (clientSecret === undefined) return openid.None();
  const takesForm = metadata.token_endpoint_auth_methods_supported?.includes("client_secret_post") ?? true;
  const way = clientAuth ?? (takesForm ? "post" : "basic");
  return way === "post" ? openid.ClientSecretPost(clientSecret) : openid.ClientSecretBasic(clientSecret);
}

/** Providers in wide use give an error with status 200, a `token_type` of their own or none, or `scope` as a list. */
async function conforming(response: Response, { issuer }: Provider): Promise<Response> {
  const body = parseJson(await response.clone().text());
  if (!isJsonObject(body)) return response;
  const { error, error_description, access_token, refresh_token, expires_in, id_token } = body;
  if (typeof error === "string" && !access_token) return Response.json({ error, error_description }, { status: 400 });
  if (!response.ok) return response;
  return Response.json({
    ...{ access_token, token_type: "bearer" },
    ...(refresh_token && { refresh_token }),
    ...(expires_in && { expires_in }),
    // It can be checked only against an issuer.
    ...(issuer && id_token && { id_token }),
  });
}

function wanted(provider: Provider): Record<string, string> {
  const { params, scopes } = provider;
  return { ...params, ...(scopes.length > 0 && { scope: scopes.join(" ") }), ...resourceOf(provider) };
}

function resourceOf({ resource }: Provider): Record<string, string> {
  return resource ? { resource } : {};
}

function tokensIn({ access_token, refresh_token, expires_in }: openid.TokenEndpointResponse): IssuedTokens {
  return { accessToken: access_token, refreshToken: refresh_token, lifetime: expires_in && expires_in * SECOND };
}

/** Providers differ in which of the two holds it. A token for another resource may not open the profile at all. */
async function vouchedEmail(client: openid.Configuration, accessToken: string, claims: openid.IDToken | undefined) {
  const vouched = (said: Record<string, unknown> | undefined) =>
    said?.email_verified === true && typeof said.email === "string" ? said.email : undefined;
  if (vouched(claims) || !client.serverMetadata().userinfo_endpoint) return vouched(claims);
  return openid
    .fetchUserInfo(client, accessToken, claims?.sub ?? openid.skipSubjectCheck)
    .then(vouched, () => undefined);
}
