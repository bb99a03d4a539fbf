import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import type { Account, JsonObject } from "@skillway/core";
import root from "../../../../package.json" with { type: "json" };
import { callTool, listTools, type SkillSource } from "./tools.ts";

/** Answers one request, whose body has been read as `message`. */
export async function answer(
  engine: SkillSource,
  request: Request,
  message: unknown,
  person?: Account,
): Promise<Response> {
  const server = new Server({ name: root.name, version: root.version }, { capabilities: { tools: {} } });
  // The SDK would tell the client the words of any error. The app logs it instead, and answers as for any route.
  const failures: unknown[] = [];
  const fail = (error: unknown): never => {
    failures.push(error);
    throw error;
  };
  server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: await listTools(engine, person).catch(fail),
  }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) =>
    callTool(engine, params.name, (params.arguments ?? {}) as JsonObject, person).catch(fail),
  );

  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  const response = await transport.handleRequest(request, { parsedBody: message }).finally(() => server.close());
  if (failures.length > 0) throw failures[0];
  return response;
}
