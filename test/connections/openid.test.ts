import { createHash } from "node:crypto";
import { startSlackEmulator } from "@skillway/testkit";
import { decodeJwt } from "jose";
import { expect, onTestFinished, test } from "vitest";
import { startIdentityProvider } from "../../packages/server/test/identity-provider.ts";
import { useProject } from "../cli/support.ts";
import { API_KEY } from "../support/project.ts";
import { browse, codeIn, execute, linkIn, SITE, skill } from "./support.ts";

const ADA = { sub: "ada", email: "ada@example.com", email_verified: true };
const CALLBACK = `${SITE}/connect/callback`;
const RESOURCE = "https://api.test/";
const OFFLINE = { grant_types: ["authorization_code", "refresh_token"], redirect_uris: [CALLBACK] };

/** Says whose its token is: by asking the provider or, for a JWT, by giving its claims. */
const WHOAMI = `export default async (_, ctx) => {
  const [{ token }] = Object.values(ctx.connections);
  if (token.includes(".")) return JSON.parse(Buffer.from(token.split(".")[1], "base64url").toString());
  const response = await fetch(process.env.ISSUER + "/me", { headers: { authorization: "Bearer " + token } });
  if (response.status === 401) throw Object.assign(new Error("Turned away"), { code: "HTTP_401" });
  return response.json();
}`;

async function setUp({ format = "jwt", env = {} } = {}) {
  const provider = await startIdentityProvider();
  onTestFinished(provider.close);
  const grants = [];
  const lifetimes = { AccessToken: 600 };
  provider.serve(SITE, {
    clients: [
      { client_id: "skillway", client_secret: "client secret", ...OFFLINE },
      { client_id: "public", token_endpoint_auth_method: "none", ...OFFLINE },
      { client_id: "robot", client_secret: "a:b c", grant_types: ["client_credentials"], response_types: [] },
    ],
    rotateRefreshToken: ({ oidc }) => grants.push(oidc.params.grant_type) > 0,
    ttl: {
      AccessToken: () => lifetimes.AccessToken,
      ClientCredentials: 600,
      RefreshToken: 600,
      Grant: 600,
      IdToken: 600,
      Interaction: 600,
      Session: 600,
    },
    extraTokenClaims: (_, { aud }) =>
      aud ? { email: provider.person?.email, email_verified: provider.person?.email_verified } : {},
    features: {
      clientCredentials: { enabled: true },
      revocation: { enabled: true, allowedPolicy: () => grants.push("revocation") > 0 },
      introspection: { enabled: true, allowedPolicy: () => true },
      resourceIndicators: { getResourceServerInfo: () => ({ scope: "leave", accessTokenFormat: format }) },
    },
  });
  const { issuer } = provider;
  const connections = {
    hr: { issuer, clientId: "skillway", clientSecret: "client secret", scopes: ["openid", "email", "offline_access"] },
    tools: { issuer, clientId: "public", scopes: ["leave", "offline_access"], resource: RESOURCE },
    robot: {
      issuer,
      clientId: "robot",
      clientSecret: "a:b c",
      clientAuth: "basic",
      grant: "client_credentials",
      resource: RESOURCE,
    },
  };
  const files = Object.keys(connections).map((name) => ({
    ...skill(
      name,
      { runtime: "node", entry: "run.js", env: ["ISSUER"] },
      { connections: [name], reply: "You are {{ output.sub }}." },
    ),
    [`skills/${name}/run.js`]: WHOAMI,
  }));
  const settings = { connections, members: { staff: ["email:ada@example.com"] } };
  const project = await useProject({
    files: Object.assign({ "skillway.yaml": JSON.stringify(settings) }, ...files),
    env: { ...provider.envFor(SITE), ISSUER: issuer, ...env },
  });
  return { provider, grants, lifetimes, server: await project.start() };
}

test("a request in Slack goes on by itself only if the provider vouches for the same address", async () => {
  const slack = await startSlackEmulator();
  onTestFinished(() => slack.close());
  const { provider, server, grants, lifetimes } = await setUp({ env: slack.env });
  await slack.connect(server.url);
  const ada = slack.addPerson({ name: "Ada", email: ADA.email });
  async function agreeAs(person) {
    const position = slack.messages.length;
    await slack.say(ada, "!hr");
    await expect.poll(() => linkIn(slack.messages[position] ?? "")).toBeDefined();
    provider.person = person;
    return browse(linkIn(slack.messages[position]), server);
  }

  expect(codeIn(await agreeAs({ ...ADA, sub: "eve", email_verified: false }))).toBeDefined();
  expect(codeIn(await agreeAs({ ...ADA, sub: "bob", email: "bob@example.com" }))).toBeDefined();
  expect((await agreeAs(ADA)).text).toContain("hr is connected");
  await expect.poll(() => slack.messages.at(-1).text).toContain("You are ada.");

  // The API's caller with her address is the same person. Tokens that last a second are renewed again and again.
  const call = () => server.request("POST", "/v1/execute", { skill: "hr", caller: { id: "7", email: ADA.email } });
  expect((await call()).body.output).toMatchObject({ sub: "ada" });
  lifetimes.AccessToken = 1;
  await browse(linkIn(await server.say("!connect hr", { caller: { id: "7", email: ADA.email } })), server);
  await expect
    .poll(async () => (await call()).body.output?.sub === "ada" && grants.length, { interval: 200 })
    .toBeGreaterThan(1);

  await slack.say(ada, "!disconnect hr");
  await expect.poll(() => slack.messages.at(-1).text).toBe("hr is disconnected, and I have deleted your tokens.");
  expect(grants).toContain("revocation");
  expect(await call()).toMatchObject({ status: 403 });
});

test("a public client, and the company's own account, get tokens for their resource", async () => {
  const { provider, server } = await setUp();
  provider.person = ADA;
  await server.say(codeIn(await browse(linkIn(await execute(server, "tools", "1")), server)));
  expect((await execute(server, "tools", "1")).body.output).toMatchObject({
    sub: "ada",
    aud: RESOURCE,
    scope: "leave",
  });

  const [first, second] = [await execute(server, "robot", "1"), await execute(server, "robot", "2")];
  expect(first.body.output).toMatchObject({ sub: "robot", aud: RESOURCE });
  expect(second.body.output.jti).toBe(first.body.output.jti);
});

test.each(["jwt", "opaque"])(
  "/mcp takes a person's %s token that is meant for it, and acts as them",
  async (format) => {
    const { provider, server } = await setUp({ format });
    /** As an MCP client gets them. */
    async function tokensFor(person, resource) {
      provider.person = person;
      const code_verifier = "v".repeat(43);
      const common = { client_id: "public", redirect_uri: CALLBACK, resource };
      const asked = new URLSearchParams({
        ...{ ...common, response_type: "code", scope: "openid leave", code_challenge_method: "S256" },
        code_challenge: createHash("sha256").update(code_verifier).digest("base64url"),
      });
      const { url } = await browse(`${provider.issuer}/auth?${asked}`, server, { until: CALLBACK });
      const code = new URL(url).searchParams.get("code");
      const body = new URLSearchParams({ ...common, grant_type: "authorization_code", code, code_verifier });
      return (await fetch(`${provider.issuer}/token`, { method: "POST", body })).json();
    }
    const send = (token, method = "tools/list", params = {}) =>
      fetch(`${server.url}/mcp`, {
        method: "POST",
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...{ accept: "application/json, text/event-stream", "content-type": "application/json" },
        },
        body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
      });
    const result = async (...asked) => (await (await send(...asked)).json()).result;

    const [, address] = /resource_metadata="(.+)"/.exec((await send()).headers.get("www-authenticate"));
    const metadata = JSON.parse((await browse(address, server)).text);
    expect(metadata).toMatchObject({ resource: `${SITE}/mcp`, authorization_servers: [provider.issuer] });

    const { access_token: elsewhere } = await tokensFor(ADA, RESOURCE);
    const { access_token: stranger } = await tokensFor(
      { ...ADA, sub: "eve", email_verified: false },
      metadata.resource,
    );
    const { access_token: token, id_token: idToken } = await tokensFor(ADA, metadata.resource);
    expect(decodeJwt(idToken).sub).toBe("ada");
    for (const wrong of [elsewhere, idToken, `${token.slice(0, -6)}AAAAAA`, "a.b.c"])
      expect((await send(wrong)).status).toBe(401);
    expect((await result(stranger)).tools).toEqual([]);
    for (const good of [token, API_KEY]) expect((await result(good)).tools).toHaveLength(3);

    const call = async (as) => (await result(as, "tools/call", { name: "hr", arguments: {} })).structuredContent;
    await browse((await call(token)).error.url, server);
    expect((await call(token)).output).toMatchObject({ sub: "ada" });
    expect((await call(API_KEY)).error.message).toContain("must send their access token");

    if (format === "jwt") return;
    const guesses = await Promise.all(Array.from({ length: 70 }, (_, index) => send(`guess-${index}`)));
    expect(guesses.filter(({ status }) => status === 401).length).toBeLessThanOrEqual(60);
    expect(new Set(guesses.map(({ status }) => status))).toEqual(new Set([401, 429]));
    expect((await result(token)).tools).toHaveLength(3);
  },
);
