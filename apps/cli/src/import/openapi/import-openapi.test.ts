// biome-ignore-all lint/suspicious/noTemplateCurlyInString: placeholders of skill.yaml
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { importOpenApi } from "./import-openapi.ts";

function importFiles(files) {
  const folder = join(mkdtempSync(join(tmpdir(), "skillway-test-")), "my apis (100%)");
  onTestFinished(() => rmSync(join(folder, ".."), { recursive: true }));
  mkdirSync(folder);
  for (const [name, value] of Object.entries(files)) {
    writeFileSync(join(folder, name), typeof value === "string" ? value : `\uFEFF${JSON.stringify(value)}`);
  }
  return importOpenApi(join(folder, "api.json"), {});
}

async function manifestOf(operation, { files, path = "/things", ...rest } = {}) {
  const servers = [{ url: "https://{region}.example.com/", variables: { region: { default: "eu" } } }];
  const api = {
    openapi: "3.1.0",
    info: { title: "Slack bot" },
    servers,
    paths: { [path]: { post: operation } },
    ...rest,
  };
  return (await importFiles({ "api.json": api, ...files })).drafts[0].make().manifest;
}
const bodyOf = (schema, type = "application/json") => ({ requestBody: { content: { [type]: { schema } } } });

it("gives each value a parameter of its own, wherever it goes", async () => {
  const parameters = [
    { name: "id", in: "path", required: true },
    { name: "filter[a.b]", in: "query", style: "pipeDelimited", schema: { type: "array" } },
    { name: "X-Team", in: "header" },
    { name: "Accept", in: "header" },
  ];
  const operation = { parameters, ...bodyOf({ $ref: "thing.yaml" }, "application/merge-patch+json") };
  const files = { "thing.yaml": "properties: { id: { type: string } }" };
  expect((await manifestOf(operation, { path: "/things/{id}", files })).execution).toEqual({
    runtime: "http",
    method: "POST",
    url: "https://eu.example.com/things/${params.id}",
    query: { "filter[a.b]": "${params.filter_a_b}" },
    separators: { "filter[a.b]": "|" },
    headers: { "X-Team": "${params.X_Team}", "Content-Type": "application/merge-patch+json" },
    body: { id: "${params.id_2}" },
  });
});

it.each([
  [{ type: "string", nullable: true }, { type: ["string", "null"] }],
  [{ anyOf: [{ type: "string", format: "date" }, { type: "null" }] }, { type: ["string", "null"], format: "date" }],
  [{ oneOf: [{ type: "string" }, { type: "number" }] }, { anyOf: [{ type: "string" }, { type: "number" }] }],
  [
    { minimum: 1, exclusiveMinimum: true, example: 2 },
    { minimum: 1, exclusiveMinimum: 1, examples: [2] },
  ],
  [{ format: "password" }, { format: "password", "x-sensitive": true }],
  [{ pattern: "(?=a)", default: "a", "x-caller": "email" }, {}],
  [{ readOnly: true }, undefined],
])("adopts the schema %j", async (field, adopted) => {
  expect((await manifestOf(bodyOf({ properties: { field } }))).input.properties.field).toEqual(adopted);
});

it.each([
  [{ summary: "Adds a thing. It is stored at once." }, "Add a thing"],
  [{ summary: "Create", operationId: "createThingUsingPOST" }, "Create thing"],
  [{ summary: "添加物品" }, "添加物品"],
  [{ operationId: "PostThings" }, "Create a thing"],
])("titles %j", async (operation, title) => {
  expect((await manifestOf(operation)).title).toBe(title);
});

it("keeps a manifest small when its schemas all refer to each other", async () => {
  const names = Array.from({ length: 40 }, (_, index) => `T${index}`);
  const properties = Object.fromEntries(names.map((name) => [name, { $ref: `#/components/schemas/${name}` }]));
  const schemas = Object.fromEntries(names.map((name) => [name, { type: "object", properties }]));
  const { input } = await manifestOf(bodyOf(properties.T0), { components: { schemas } });
  expect(Object.keys(input.properties)).toEqual(names);
  expect(JSON.stringify(input).length).toBeLessThan(50_000);
});

it.each([
  [{ type: "http", scheme: "Bearer" }, { headers: { Authorization: "Bearer ${env.API_SLACK_BOT_TOKEN}" } }],
  [{ type: "http", scheme: "basic" }, { basicAuth: { username: "${env.API_SLACK_BOT_USER}" } }],
  [{ type: "apiKey", in: "query", name: "k" }, { query: { k: "${env.API_SLACK_BOT_KEY}" } }],
  [{ type: "apiKey", in: "cookie", name: "k" }, { headers: { Cookie: "k=${env.API_SLACK_BOT_KEY}" } }],
])("takes the secret for %j from a variable that isn't one of the server's", async (scheme, expected) => {
  const components = { securitySchemes: { tls: { type: "mutualTLS" }, scheme } };
  const { execution } = await manifestOf({ security: [{ tls: [] }, { scheme: [] }] }, { components });
  expect(execution).toMatchObject(expected);
});

it.each([
  [{ swagger: "1.2", paths: {} }, "version: 1.2"],
  [{ name: "other" }, "must be OpenAPI 3.0 or 3.1"],
  [{ openapi: "3.1.0" }, "paths: must list"],
  [{ openapi: "3.1.0", paths: { "/a": { $ref: "#/absent" } } }, "absent"],
  ["\n", "is empty"],
  ["a: [", "api.json"],
])("refuses %j with the cause", async (api, cause) => {
  await expect(importFiles({ "api.json": api })).rejects.toThrow(cause);
});

it("needs one of a PATCH's fields, and none of a PUT's", async () => {
  const operation = bodyOf({ properties: { label: { type: "string" }, size: { type: "integer" } } });
  const paths = { "/things/{id}": { put: operation, patch: operation } };
  const { drafts } = await importFiles({ "api.json": { openapi: "3.1.0", paths } });
  const needs = drafts.map(({ make }) => make().manifest.input.anyOf);
  expect(needs).toEqual([undefined, [{ required: ["label"] }, { required: ["size"] }]]);
});

const ADDRESSES = { authorizationUrl: "/authorize", tokenUrl: "/token" };
it.each([
  [{ flows: { authorization_code: ADDRESSES } }, /API_API_TOKEN.*"authorization_code" is none of/],
  [{ flows: { authorizationCode: { authorizeUrl: "/a", tokenUrl: "/t" } } }, /needs an authorizationUrl/],
  [{ flows: { authorisationCode: ADDRESSES, clientCredentials: ADDRESSES } }, /company's account.*"authorisationCode"/],
  [{ flows: { implicit: ADDRESSES } }, /neither an authorizationCode nor/],
  [{ type: "openIdConnect", openIdConnectUrl: "/discover" }, /openIdConnectUrl must end in/],
  [{ flows: { authorizationCode: ADDRESSES } }, /^$/],
  [{ flows: { clientCredentials: ADDRESSES } }, /^$/],
])("says why people can't use their own accounts with %j", async (scheme, cause) => {
  const components = { securitySchemes: { login: { type: "oauth2", ...scheme } } };
  const { warnings } = await importFiles({ "api.json": { openapi: "3.1.0", paths: {}, components } });
  expect(warnings.join()).toMatch(cause);
});
