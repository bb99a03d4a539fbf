import type { Hono } from "hono";
import { z } from "zod";
import { refusal } from "../errors.ts";
import { Components } from "./components.ts";
import { BYTES, type Operation, operationOf } from "./operation.ts";

const PATH_PARAMETERS: Record<string, string> = {
  name: "The skill's name.",
  trigger: "The trigger's name in skillway.yaml.",
  platform: "A platform such as `slack`, or `default` for those with no setting of their own.",
};

const ANY_BYTES = { "*/*": { schema: { type: "string", format: "binary" } } };

const SECURITY_SCHEMES = {
  apiKey: { type: "http", scheme: "bearer", description: "SKILLWAY_API_KEY" },
  hookSecret: { type: "http", scheme: "bearer", description: "The variable that the trigger's `webhook` names" },
  adminToken: { type: "http", scheme: "bearer", description: "SKILLWAY_ADMIN_TOKEN" },
};

/** The OpenAPI document of the operations that an app serves. */
export function describeApi(routes: Hono["routes"]) {
  const components = new Components();
  const paths: Record<string, Record<string, object>> = {};
  for (const { method, path, handler } of routes) {
    const operation = operationOf(handler);
    if (!operation) continue;
    const template = path.replace(/:(\w+)/g, "{$1}");
    paths[template] = { ...paths[template], [method.toLowerCase()]: describe(operation, path, components) };
  }
  const Refusal = { description: "Why the request was refused.", content: contentOf(refusal, components) };
  return {
    openapi: "3.1.0",
    info: {
      title: "Skillway",
      version: "1",
      description: "Times are ms since the epoch, unless a field says otherwise.",
    },
    paths,
    components: { securitySchemes: SECURITY_SCHEMES, responses: { Refusal }, schemas: components.schemas },
  };
}

function describe(operation: Operation, path: string, components: Components) {
  const { id, summary, body, answer, statuses = { 200: "Done." } } = operation;
  const parameters = parametersOf(operation, path, components);
  const content = answer === BYTES ? ANY_BYTES : contentOf(answer, components);
  const successes = Object.entries(statuses).map(([status, description]) => [status, { description, content }]);
  return {
    operationId: id,
    summary,
    ...accessTo(path),
    ...(parameters.length > 0 && { parameters }),
    ...(body && { requestBody: { required: !(body instanceof z.ZodOptional), content: contentOf(body, components) } }),
    ...(operation.takesBytes && { requestBody: { required: true, content: ANY_BYTES } }),
    responses: { ...Object.fromEntries(successes), default: { $ref: "#/components/responses/Refusal" } },
  };
}

function accessTo(path: string) {
  if (path.startsWith("/v1/admin/")) return { tags: ["admin"], security: [{ adminToken: [] }] };
  if (path.startsWith("/v1/hooks/")) return { tags: ["api"], security: [{ hookSecret: [] }] };
  return { tags: ["api"], security: path.startsWith("/v1/") ? [{ apiKey: [] }] : [] };
}

function parametersOf({ query, headers = {} }: Operation, path: string, components: Components): object[] {
  const text = { type: "string" };
  const { properties = {}, required = [] } = query ? components.convert(query) : {};
  return [
    ...[...path.matchAll(/:(\w+)/g)].map(([, name = ""]) => {
      return { name, in: "path", required: true, description: PATH_PARAMETERS[name], schema: text };
    }),
    ...Object.entries(properties).map(([name, property]) => {
      const { description, ...schema } = typeof property === "object" ? property : {};
      return { name, in: "query", required: required.includes(name), description, schema };
    }),
    ...Object.entries(headers).map(([name, description]) => ({ name, in: "header", description, schema: text })),
  ];
}

function contentOf(schema: z.ZodType, components: Components) {
  return { "application/json": { schema: components.convert(schema) } };
}
