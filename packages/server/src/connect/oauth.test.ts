import { Network } from "@skillway/core/network";
import { expect, it, onTestFinished } from "vitest";
import { openLoopback } from "../../../testkit/src/loopback.ts";
import { OAuthClient } from "./oauth.ts";

async function authorizeUrlFrom(path, tenant) {
  const { origin, close } = await openLoopback(async ({ url }) =>
    new URL(url).pathname === path
      ? Response.json({ issuer: `${origin}/${tenant}`, authorization_endpoint: `${origin}/agree` })
      : new Response(null, { status: 404 }),
  );
  onTestFinished(close);
  const provider = { issuer: `${origin}/acme`, clientId: "a", scopes: [], params: {} };
  return new OAuthClient(new Network({})).authorizeUrl(provider, { redirectUri: origin, state: "s", verifier: "v" });
}

it.each([
  "/acme/.well-known/openid-configuration",
  "/.well-known/oauth-authorization-server/acme",
  "/.well-known/openid-configuration/acme",
])("finds a provider's metadata at %s, and takes no other issuer's", async (path) => {
  expect(await authorizeUrlFrom(path, "acme")).toContain("/agree?");
  await expect(authorizeUrlFrom(path, "other")).rejects.toThrow();
});
