import { createHash, randomUUID } from "node:crypto";
import { onTestFinished } from "vitest";
import { openLoopback } from "../../packages/testkit/src/loopback.ts";

/** Skillway's public address. Nothing is sent there: `browse` goes to the instance behind it, as a proxy would. */
export const SITE = "https://bot.test";

export const linkIn = (said) => /https:\/\/bot\.test\/connect\/[\da-f]+/.exec(JSON.stringify(said))?.[0];
export const codeIn = ({ text }) => /!connect \w+/.exec(text)?.[0];

/** Follows redirects with cookies of its own, to a page or to an address that starts with `until`. */
export async function browse(start, server, { cookies = {}, until = undefined } = {}) {
  for (let url = start; ; ) {
    if (until && url.startsWith(until)) return { url };
    const local = url.replace(SITE, server.url);
    if (new URL(local).hostname !== "127.0.0.1") throw new Error(`${url} isn't on loopback.`);
    const cookie = Object.entries(cookies).map(([name, value]) => `${name}=${value}`);
    const response = await fetch(local, { redirect: "manual", headers: { cookie: cookie.join("; ") } });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      cookies[name] = value;
    }
    const location = response.headers.get("location");
    const text = await response.text();
    if (!location) return { status: response.status, text, url };
    url = new URL(location, url).href;
  }
}

/**
 * An HR system with a plain OAuth 2 provider of its own: no discovery, no identity, and errors with status 200. The
 * cookie `user` says who is signed in. A refresh token works once, and a second use ends all of the person's tokens.
 */
export async function startHr() {
  const codes = new Map();
  const tokens = new Map();
  const issue = (user) => {
    const [access_token, refresh_token] = ["hr-access", "hr-refresh"].map((kind) => `${kind}/${randomUUID()}`);
    tokens.set(access_token, { user }).set(refresh_token, { user });
    return { access_token, refresh_token, expires_in: String(hr.lifetime), scope: ["leave"] };
  };

  async function grant(form) {
    if (form.get("client_id") !== "skillway" || form.get("client_secret") !== "s3-cret")
      return { error: "invalid_client" };
    hr.grants.push(form.get("grant_type"));
    if (form.get("grant_type") === "client_credentials") return { ...issue("company"), refresh_token: null };
    if (form.get("grant_type") === "refresh_token") {
      const known = tokens.get(form.get("refresh_token"));
      if (known?.isUsed) hr.end(known.user);
      if (!known || known.isUsed) return { error: "invalid_grant" };
      known.isUsed = true;
      await hr.beforeRefresh();
      return issue(known.user);
    }
    const asked = codes.get(form.get("code"));
    codes.delete(form.get("code"));
    const challenge = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    const isSound = asked?.code_challenge === challenge && asked.redirect_uri === form.get("redirect_uri");
    return isSound ? issue(asked.user) : { error: "invalid_grant", error_description: `No code ${form.get("code")}` };
  }

  async function mcp(request, user) {
    if (request.method !== "POST") return new Response(null, { status: 405 });
    const { id, method, params } = await request.json();
    if (id === undefined) return new Response(null, { status: 202 });
    const answer = (result, headers = {}) => Response.json({ jsonrpc: "2.0", id, result }, { headers });
    if (method === "initialize") {
      const serverInfo = { name: "hr", version: "1" };
      return answer(
        { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo },
        { "mcp-session-id": user },
      );
    }
    if (method !== "tools/call")
      return Response.json({ jsonrpc: "2.0", id, error: { code: -32601, message: "Unknown" } });
    // It goes by the session, so a client that two people shared would give one the other's balance.
    return answer({ content: [], structuredContent: balanceOf(request.headers.get("mcp-session-id")) });
  }

  const balanceOf = (user) => ({ user, days: hr.days[user] });
  const server = await openLoopback(async (request) => {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === "/authorize") {
      const asked = Object.fromEntries(searchParams);
      const [, user] = /user=(\w+)/.exec(request.headers.get("cookie")) ?? [];
      const code = randomUUID();
      codes.set(code, { ...asked, user });
      const answer = new URLSearchParams({ ...(user ? { code } : { error: "access_denied" }), state: asked.state });
      return new Response(null, { status: 302, headers: { location: `${asked.redirect_uri}?${answer}` } });
    }
    if (pathname === "/token") return Response.json(await grant(new URLSearchParams(await request.text())));
    if (pathname === "/revoke") {
      hr.end(tokens.get(new URLSearchParams(await request.text()).get("token"))?.user);
      return new Response();
    }
    const authorization = request.headers.get("authorization") ?? "";
    const user = tokens.get(authorization.replace("Bearer ", ""))?.user;
    if (!user) return Response.json({ message: `Bad token: ${authorization}` }, { status: 401 });
    if (pathname === "/mcp") return mcp(request, user);
    if (request.method === "POST") hr.booked.push(user);
    return Response.json({ ...balanceOf(user), authorization });
  });
  onTestFinished(server.close);

  const hr = {
    origin: server.origin,
    days: { ada: 12, bob: 27, company: 400 },
    /** Of the next access tokens, in seconds. */
    lifetime: 3600,
    grants: [],
    booked: [],
    beforeRefresh: () => {},
    holds: (user) => [...tokens.values()].some((each) => each.user === user),
    /** Ends a person's tokens, or those of one kind. */
    end(user, kind = "") {
      for (const [token, known] of tokens) if (known.user === user && token.includes(kind)) tokens.delete(token);
    },
    env: { SKILLWAY_URL: SITE, HR_URL: server.origin, HR_SECRET: "s3-cret" },
  };
  return hr;
}

export const SETTINGS = `connections:
  hr:
    title: Acme HR
    authorizeUrl: \${env.HR_URL}/authorize
    tokenUrl: \${env.HR_URL}/token
    revokeUrl: \${env.HR_URL}/revoke
    clientId: skillway
    clientSecret: \${env.HR_SECRET}
    scopes: [leave]
`;

export function skill(name, execution, rest = {}) {
  const manifest = {
    name,
    version: "1.0.0",
    description: name,
    effect: "read",
    connections: ["hr"],
    ...rest,
    execution,
  };
  return { [`skills/${name}/skill.yaml`]: JSON.stringify(manifest) };
}

export const AS_THEM = { headers: { Authorization: "Bearer ${connections.hr.token}" }, env: ["HR_URL"] };

export const BALANCE = skill(
  "leave-balance",
  { runtime: "http", url: "${env.HR_URL}/balance", ...AS_THEM },
  {
    title: "Leave balance",
    description: "Shows how many days of leave you have left.",
    examples: ["what is my leave balance", "how many days of leave do I have left"],
    reply: "{{ output.user }} has {{ output.days }} days left.",
  },
);

/** Connects the API's caller of this id to the HR account of the same name. */
export async function connect(server, id) {
  const caller = { caller: { id } };
  const page = await browse(linkIn(await server.say("!connect hr", caller)), server, { cookies: { user: id } });
  return server.say(codeIn(page), caller);
}

export const execute = (server, name, id, rest = {}) =>
  server.request("POST", "/v1/execute", { skill: name, caller: { id }, ...rest });
