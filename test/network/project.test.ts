import { globalAgent } from "node:https";
import { silentLogger } from "@skillway/core";
import { Network } from "@skillway/core/network";
import { OAuthClient } from "@skillway/server";
import { openLoopback, startScriptedModel } from "@skillway/testkit";
import { getGlobalDispatcher } from "undici";
import { expect, it } from "vitest";
import { createSkillway } from "../../dist/index.js";
import { alertsTo } from "../../packages/core/src/monitor/alerts.ts";
import { OidcProvider } from "../../packages/server/src/chat/oidc.ts";
import { useProject } from "../cli/support.ts";
import { outside, startProxy, use } from "./proxy.ts";

const skill = (name, execution, files = {}) => ({
  [`skills/${name}/skill.yaml`]: JSON.stringify({
    name,
    version: "1.0.0",
    description: name,
    effect: "read",
    execution,
  }),
  ...Object.fromEntries(Object.entries(files).map(([file, text]) => [`skills/${name}/${file}`, text])),
});

it("skills of each kind go through the proxy, its password stays out of errors and logs, and the program's globals stay", async () => {
  const [proxy, api] = await Promise.all([startProxy(), use(openLoopback(() => Response.json({ ok: true })))]);
  const url = outside(api.origin);
  const node = (code) => ({ "run.ts": `export default async (_, ctx) => { ${code} };` });
  const python = `import json, urllib.request
def run(params, ctx):
    urllib.request.urlopen("${api.origin}/near")
    return json.load(urllib.request.urlopen("${url}/python"))`;
  const leak = `const { HTTPS_PROXY } = process.env; ctx.log(HTTPS_PROXY); throw new Error(decodeURIComponent(HTTPS_PROXY));`;
  const files = {
    ...skill("by-http", { runtime: "http", url: `${url}/http` }),
    ...skill("by-node", { runtime: "node", entry: "run.ts" }, node(`return (await fetch("${url}/node")).json();`)),
    ...skill("by-python", { runtime: "python", entry: "run.py" }, { "run.py": python }),
    ...skill("by-mcp", { runtime: "mcp", url: "https://tools.test/mcp", tool: "any" }),
    ...skill("refused", { runtime: "node", entry: "run.ts" }, node(`await fetch("https://other.test");`)),
    ...skill("telling", { runtime: "node", entry: "run.ts" }, node("return { proxy: process.env.HTTPS_PROXY };")),
    ...skill("leaky", { runtime: "node", entry: "run.ts" }, node(leak)),
  };
  const logged = [];
  const note = (...line) => logged.push(JSON.stringify(line));
  const logger = { ...silentLogger, debug: note, info: note, warn: note, error: note };
  const globals = () => [fetch, getGlobalDispatcher(), globalAgent, process.env.HTTPS_PROXY];
  const before = globals();
  const { dir } = await useProject({ files });
  const env = { PATH: process.env.PATH, SKILLWAY_EMBEDDINGS: "none", ...proxy.env };
  const skillway = await use(createSkillway({ dir, env, logger }));
  const call = (name) =>
    skillway.execute({ skill: name, params: {}, platform: "api", account: { id: "api:ada", standing: "member" } });

  for (const name of ["by-http", "by-node", "by-python"])
    expect(await call(name)).toMatchObject({ output: { ok: true } });
  expect(proxy.seen).toEqual(["GET /http", "GET /node", "GET /python"]);
  for (const name of ["refused", "by-mcp"]) {
    expect((await call(name)).error.message).toContain(`The proxy ${proxy.origin} answered 403`);
  }
  const answers = [(await call("leaky")).error.message, (await call("telling")).output.proxy];
  const said = [...answers, ...logged].filter(
    (line) => line.includes(new URL(proxy.origin).host) && line.includes("•"),
  );
  expect(said.length).toBeGreaterThan(answers.length);
  expect([...answers, ...logged].join()).not.toContain("w0rd");
  for (const [index, each] of globals().entries()) expect(each).toBe(before[index]);
});

it("doctor says which proxy is in use, and reaches the LLM, embeddings and the model's hub through it", async () => {
  const [proxy, model] = await Promise.all([startProxy(), use(startScriptedModel([{ call: "ping" }]))]);
  const doctor = async (more) => {
    const env = { ...proxy.env, OPENAI_BASE_URL: outside(model.baseURL), SKILLWAY_MODEL: "m", ...more };
    const { findings } = JSON.parse((await (await useProject({ env })).run(["doctor", "--json"])).stdout);
    return findings.map(({ check, status, message }) => `${check} ${status}: ${message}`).join("\n");
  };

  const found = await doctor({ SKILLWAY_EMBEDDINGS: "openai:small", NO_PROXY: "corp.test" });
  expect(found).toContain(
    `network ok: Traffic over https goes through the proxy ${proxy.origin}, and so does plain http. Never proxied: loopback, corp.test.`,
  );
  expect(found).toContain("llm ok");
  expect(proxy.seen).toEqual(["POST /v1/embeddings", "POST /v1/chat/completions"]);

  const refused = await doctor({
    OPENAI_BASE_URL: "https://llm.test",
    HF_ENDPOINT: "https://hub.test",
    SKILLWAY_EMBEDDINGS: "made/up",
  });
  for (const host of ["llm", "hub"]) expect(refused).toContain(`${proxy.origin} answered 403 for ${host}.test:443`);
  expect(found + refused).not.toContain("w0rd");
});

it("a handoff's webhook, spans and the admin client go through the proxy", async () => {
  const [proxy, { origin }] = await Promise.all([startProxy(), use(openLoopback(() => Response.json({})))]);
  const url = outside(origin);
  const env = { ...proxy.env, OTEL_EXPORTER_OTLP_ENDPOINT: url, SKILLWAY_ADMIN_TOKEN: "token" };
  const project = await useProject({
    env,

    files: { "skillway.yaml": `channels: { handoff: "${url}/handoff" }` },
  });
  const server = await project.start();
  await server.say("!human");
  await server.stop();
  expect(process.env.OTEL_EXPORTER_OTLP_ENDPOINT).not.toBe(url);
  expect(proxy.seen).toEqual(expect.arrayContaining(["POST /handoff", "POST /v1/traces"]));
  const { stderr } = await project.run(["status", "--url", "https://bot.test"]);
  expect(stderr).toContain(`${proxy.origin} answered 403 for bot.test:443`);
});

it("an alert's webhook and `import mcp` go through the proxy", async () => {
  async function answer(request) {
    if (request.method !== "POST") return new Response(null, { status: 405 });
    const { id, method, params } = await request.json();
    const result = {
      initialize: { ...params, serverInfo: params?.clientInfo },
      "tools/list": { tools: [{ name: "ping", inputSchema: { type: "object" } }] },
    }[method];
    return result ? Response.json({ jsonrpc: "2.0", id, result }) : new Response(null, { status: id ? 400 : 202 });
  }
  const [proxy, { origin }] = await Promise.all([startProxy(), use(openLoopback(answer))]);
  await alertsTo(`${outside(origin)}/alerts`, undefined, new Network(proxy.env))({ text: "Rolled back" });
  const project = await useProject({ env: proxy.env });
  const { stdout } = await project.run(["import", "mcp", `${outside(origin)}/mcp`, "--json"]);
  expect(JSON.parse(stdout).skills).toMatchObject([{ name: "ping" }]);
  expect(proxy.seen).toEqual(expect.arrayContaining(["POST /alerts", "POST /mcp"]));
});

it("OAuth, OpenID discovery and its keys go through the proxy", async () => {
  const answer = ({ url }) => {
    const { origin } = new URL(url);
    return Response.json({ issuer: origin, jwks_uri: `${origin}/jwks`, keys: [], access_token: "token" });
  };
  const [proxy, { origin }] = await Promise.all([startProxy(), use(openLoopback(answer))]);
  const network = new Network(proxy.env);
  const client = { clientId: "skillway", clientSecret: "secret" };

  const provider = { ...client, tokenUrl: `${outside(origin)}/token`, scopes: [] };
  expect(await new OAuthClient(network).clientCredentials(provider)).toMatchObject({ accessToken: "token" });
  const token = `${Buffer.from('{"alg":"RS256"}').toString("base64url")}.e30.c2ln`;
  await new OidcProvider({ ...client, issuer: outside(origin), network }).holderOf(token, "skillway");
  expect(proxy.seen).toEqual(["POST /token", "GET /.well-known/openid-configuration", "GET /jwks"]);
});
