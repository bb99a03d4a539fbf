// It loads the MCP SDK, so it is only ever imported on demand.
import {
  type AuthorizationServerMetadata,
  checkResourceAllowed,
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
  type FetchLike,
  registerClient,
} from "@modelcontextprotocol/client";
import { isSafeForTokens, type Provider, SECOND } from "@skillway/core";
import type { Environment } from "../process/environment.ts";
import { patientNetwork } from "../remote/network.ts";

const TIMEOUT = 10 * SECOND;

/** A public client comes first: it has no secret to hand to each instance, and none that runs out. */
const CLIENT_AUTH = [
  { method: "none" },
  { method: "client_secret_post", clientAuth: "post" },
  { method: "client_secret_basic", clientAuth: "basic" },
] as const;

/** What an MCP server and its provider publish about signing in. */
export interface McpAuthorization {
  title: string;
  issuer: string;
  resource: string;
  scopes: string[];
  /** Absent if the provider lets no client register itself. */
  register?(redirectUri: string): Promise<RegisteredClient>;
}

interface RegisteredClient extends Pick<Provider, "clientId" | "clientSecret" | "clientAuth"> {
  secretExpires: Date | undefined;
}

/** Whether tokens for `resource` are meant for the server at `url`. */
export function isResourceOf(url: string, resource: string): boolean {
  return URL.canParse(resource) && checkResourceAllowed({ requestedResource: url, configuredResource: resource });
}

/** Follows a server's 401 to its metadata (RFC 9728), and that to its provider's (RFC 8414 or OpenID Connect). */
export async function discoverAuthorization(
  url: string,
  challenge: Response | undefined,
  env: Environment,
): Promise<McpAuthorization> {
  const server = new URL(url);
  const fetchFn = fetchFor(server, env);
  const { resourceMetadataUrl, scope } = challenge ? extractWWWAuthenticateParams(challenge) : {};
  const { authorizationServerMetadata: provider, resourceMetadata: stated } = await discoverOAuthServerInfo(url, {
    fetchFn,
    ...(resourceMetadataUrl && { resourceMetadataUrl }),
  });
  if (!provider) throw new Error("It names no provider that publishes its metadata.");
  if (!provider.code_challenge_methods_supported?.includes("S256"))
    throw new Error(`${provider.issuer} doesn't say that it supports PKCE, which MCP requires.`);
  const resource = stated?.resource ?? server.origin + server.pathname.replace(/^\/$/, "");
  // Otherwise it would be handed people's tokens for another service.
  if (!isResourceOf(url, resource)) throw new Error(`It asks for tokens that are meant for ${resource}.`);

  const needed = scope?.split(" ").filter(Boolean) ?? stated?.scopes_supported ?? [];
  // Alone, it would take the place of the provider's default scopes.
  const isOffline = needed.length > 0 && provider.scopes_supported?.includes("offline_access");
  const scopes = [...new Set([...needed, ...(isOffline ? ["offline_access"] : [])])];
  return {
    title: stated?.resource_name || server.hostname,
    ...{ issuer: provider.issuer, resource, scopes },
    ...(provider.registration_endpoint && { register: (redirectUri) => register(provider, redirectUri, fetchFn) }),
  };
}

/** RFC 7591. It names no scopes, so that more can be asked for later. */
async function register(
  metadata: AuthorizationServerMetadata,
  redirectUri: string,
  fetchFn: FetchLike,
): Promise<RegisteredClient> {
  const supported = metadata.token_endpoint_auth_methods_supported;
  const wanted = CLIENT_AUTH.find(({ method }) => supported?.includes(method))?.method ?? "client_secret_basic";
  const canRefresh = metadata.grant_types_supported?.includes("refresh_token") ?? true;
  const clientMetadata = {
    client_name: "Skillway",
    application_type: redirectUri.startsWith("https:") ? "web" : "native",
    redirect_uris: [redirectUri],
    grant_types: ["authorization_code", ...(canRefresh ? ["refresh_token"] : [])],
    response_types: ["code"],
    token_endpoint_auth_method: wanted,
  };
  const client = await registerClient(metadata.issuer, { metadata, clientMetadata, fetchFn });
  const granted = CLIENT_AUTH.find(({ method }) => method === (client.token_endpoint_auth_method ?? wanted));
  if (!granted || !("clientAuth" in granted)) return { clientId: client.client_id, secretExpires: undefined };
  const { client_id: clientId, client_secret: clientSecret, client_secret_expires_at: expiry } = client;
  const secretExpires = expiry ? new Date(expiry * SECOND) : undefined;
  return { clientId, clientSecret, clientAuth: granted.clientAuth, secretExpires };
}

/** The server chooses these addresses. One on https can't point the import at a plain port of this machine. */
function fetchFor(server: URL, env: Environment): FetchLike {
  return async (address, init) => {
    const url = new URL(address);
    if (!isSafeForTokens(url.href) || (server.protocol === "https:" && url.protocol !== "https:"))
      throw new Error(`${url.origin} must be https.`);
    const network = patientNetwork(env);
    try {
      const response = await network.fetch(url, {
        ...init,
        signal: AbortSignal.timeout(TIMEOUT),
      });
      return new Response((await response.text()) || null, { status: response.status, headers: [...response.headers] });
    } finally {
      await network.close();
    }
  };
}
