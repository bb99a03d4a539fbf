import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { decodeJwt } from "jose";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { startIdentityProvider } from "../../packages/server/test/identity-provider.ts";
import { openLoopback } from "../../packages/testkit/src/loopback.ts";
import { useProject } from "../cli/support.ts";
import { browse, codeIn, execute, linkIn, SITE } from "./support.ts";

const CALLBACK = `${SITE}/connect/callback`;
const TOOL = { name: "whoami", annotations: { readOnlyHint: true }, inputSchema: { type: "object" } };

/** An MCP server that takes only tokens for itself, and the provider that it names. */
async function setUp({ configuration = {}, canRegister = true, stated = {}, env = {} } = {}) {
  const provider = await startIdentityProvider();
  onTestFinished(provider.close);
  provider.person = { sub: "importer" };
  provider.serve(SITE, {
    clients: [
      {
        client_id: "given",
        client_secret: "s3-cret",
        grant_types: ["authorization_code", "refresh_token"],
        redirect_uris: [CALLBACK],
      },
    ],
    features: {
      registration: { enabled: canRegister },
      resourceIndicators: { getResourceServerInfo: () => ({ scope: "crm", accessTokenFormat: "jwt" }) },
    },
    ...configuration,
  });
  const server = await openLoopback(async (request) => {
    if (request.url.endsWith("/about"))
      return Response.json({
        resource: url,
        resource_name: "Acme CRM",
        authorization_servers: [provider.issuer],
        ...stated,
      });
    const token = request.headers.get("authorization")?.replace("Bearer ", "");
    const { sub, aud, scope } = token?.includes(".") ? decodeJwt(token) : {};
    if (aud !== url || scope !== "crm") {
      const headers = { "www-authenticate": `Bearer resource_metadata="${server.origin}/about", scope="crm"` };
      return new Response(null, { status: 401, headers });
    }
    if (request.method !== "POST") return new Response(null, { status: 405 });
    const { id, method, params } = await request.json();
    const result = {
      initialize: { ...params, serverInfo: params?.clientInfo },
      "tools/list": { tools: [TOOL] },
      "tools/call": { content: [{ type: "text", text: sub }] },
    }[method];
    return result ? Response.json({ jsonrpc: "2.0", id, result }) : new Response(null, { status: id ? 400 : 202 });
  });
  onTestFinished(server.close);
  const url = `${server.origin}/mcp`;
  const project = await useProject({ env: { SKILLWAY_URL: SITE, ...env } });
  const read = (file) => readFile(join(project.dir, file), "utf8");

  /** Does what the command asks, if it asks. */
  async function importMcp(...args) {
    const { printed, stdin, stderr, ended } = project.launch([
      "import",
      "mcp",
      url,
      "--prefix",
      "crm",
      "--open",
      ...args,
    ]);
    const asked = new Promise((resolve) => stderr.on("data", () => printed.stderr.includes("paste") && resolve()));
    if (await Promise.race([asked, ended])) return ended;
    const [link] = /^http\S+/m.exec(printed.stderr);
    stdin.write(`${link}\n ${(await browse(link, {}, { until: SITE })).url}\n`);
    return ended;
  }
  return { provider, project, url, read, importMcp };
}

test("registers a client, lists the tools as the importer, and then each person acts as themselves", async () => {
  const { provider, project, url, read, importMcp } = await setUp();
  expect(await importMcp()).toMatchObject({ status: 0, stderr: expect.stringContaining("Added the connection crm") });
  expect(await read("skills/crm/crm-whoami/skill.yaml")).toContain("title: Whoami");
  const settings = await read("skillway.yaml");
  expect(parse(settings).connections.crm).toEqual({
    ...{ title: "Acme CRM", issuer: provider.issuer, resource: url },
    ...{ clientId: expect.any(String), scopes: ["crm", "offline_access"] },
  });
  expect(await importMcp()).toMatchObject({ status: 0, stdout: expect.stringContaining("unchanged") });
  expect(await read("skillway.yaml")).toBe(settings);

  const server = await project.start();
  for (const id of ["ada", "bob"]) {
    provider.person = { sub: id };
    const page = await browse(linkIn(await execute(server, "crm-whoami", id)), server);
    await server.say(codeIn(page), { caller: { id } });
  }
  for (const id of ["ada", "bob"]) expect((await execute(server, "crm-whoami", id)).body.output).toBe(id);
});

test("keeps a registered client's secret in .env", async () => {
  const { read, importMcp } = await setUp({ configuration: { clientAuthMethods: ["client_secret_basic"] } });
  expect(await importMcp()).toMatchObject({ status: 0, stderr: expect.not.stringContaining("in .env") });
  expect(await read(".env")).toMatch(/^API_CRM_CLIENT_SECRET='.+'$/m);
  expect(await read("skillway.yaml")).toContain("clientSecret: ${env.API_CRM_CLIENT_SECRET}");
});

test("takes a given client where none can register itself", async () => {
  const { read, importMcp } = await setUp({ canRegister: false, env: { CRM_SECRET: "s3-cret" } });
  expect((await importMcp()).stderr).toContain(`${CALLBACK}, and pass --client-id`);
  expect((await importMcp("--client-id", "given", "--client-secret", "s3-cret")).stderr).toContain("Keep it in .env");
  expect(await importMcp("--client-id", "given", "--client-secret", "${env.CRM_SECRET}")).toMatchObject({ status: 0 });
  expect(await read("skillway.yaml")).toContain("clientId: given");
});

test("gives a server no token that is meant for another service", async () => {
  const { project, importMcp } = await setUp({ stated: { resource: "https://hr.test/" } });
  expect(await importMcp()).toMatchObject({ status: 1, stderr: expect.stringContaining("meant for https://hr.test/") });
  await project.write({ "skillway.yaml": "connections: { crm: { issuer: https://hr.test, clientId: a } }" });
  expect(await importMcp()).toMatchObject({ status: 1, stderr: expect.stringContaining("isn't this server") });
});

test("writes nothing if the importer declines", async () => {
  const { provider, read, importMcp } = await setUp();
  provider.person = undefined;
  expect(await importMcp()).toMatchObject({ status: 1, stderr: expect.stringContaining("declined") });
  await expect(read("skillway.yaml")).rejects.toThrow("ENOENT");
});
