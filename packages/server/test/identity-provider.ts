import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

/**
 * `oidc-provider` on loopback, insisting on PKCE. It signs in whoever `person` is, with no form; with none, it
 * declines. It is down until `serve` registers Skillway's address.
 */
export async function startIdentityProvider() {
  const server = createServer((request, response) => provider.handle(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;

  const provider = {
    issuer,
    person: undefined,
    handle: (_request, response) => response.writeHead(503).end(),
    envFor: (site) => ({
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: "skillway",
      OIDC_CLIENT_SECRET: "client secret",
      SKILLWAY_URL: site,
    }),
    /** `more` is `oidc-provider`'s own configuration. */
    serve(site, more = {}) {
      const oidc = new Provider(issuer, {
        clients: [
          { client_id: "skillway", client_secret: "client secret", redirect_uris: [`${site}/sign-in/oidc/callback`] },
        ],
        claims: { email: ["email", "email_verified"], profile: ["name"], groups: ["groups"] },
        pkce: { required: () => true },
        ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
        findAccount: (_, accountId) => ({ accountId, claims: () => provider.person }),
        ...more,
        features: { devInteractions: { enabled: false }, ...more.features },
      });
      const answer = oidc.callback();
      provider.handle = async (request, response) => {
        if (!request.url.startsWith("/interaction/")) return answer(request, response);
        if (!provider.person) return oidc.interactionFinished(request, response, { error: "access_denied" });
        const accountId = provider.person.sub;
        const { client_id: clientId, scope, resource } = (await oidc.interactionDetails(request, response)).params;
        const grant = new oidc.Grant({ accountId, clientId });
        grant.addOIDCScope(scope);
        if (resource) grant.addResourceScope(resource, scope);
        const consent = { grantId: await grant.save() };
        await oidc.interactionFinished(request, response, { login: { accountId }, consent });
      };
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return provider;
}
