import {
  createMcpHandler,
  isLegacyRequest,
  Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import type { Account, JsonObject } from "@skillway/core";
import root from "../../../../package.json" with { type: "json" };
import { callTool, listTools, type SkillSource } from "./tools.ts";

/** Answers one request, whose body has been read as `parsedBody`, in the revision of the protocol that it is in. */
export async function answer(
  engine: SkillSource,
  request: Request,
  parsedBody: unknown,
  person?: Account,
): Promise<Response> {
  const server = new Server({ name: root.name, version: root.version }, { capabilities: { tools: {} } });
  // The SDK would tell the client the words of any error. The app logs it instead, and answers as for any route.
  const failures: unknown[] = [];
  const fail = (error: unknown): never => {
    failures.push(error);
    throw error;
  };
  server.setRequestHandler("tools/list", async () => ({ tools: await listTools(engine, person).catch(fail) }));
  server.setRequestHandler("tools/call", ({ params }) =>
    callTool(engine, params.name, (params.arguments ?? {}) as JsonObject, person).catch(fail),
  );

  const serve = (await isLegacyRequest(request, parsedBody)) ? serveOlder : serveCurrent;
  const response = await serve(server, request, parsedBody);
  if (failures.length > 0) throw failures[0];
  return response;
}

function serveCurrent(server: Server, request: Request, parsedBody: unknown): Promise<Response> {
  // No change is ever announced, and an open stream would only hold up a shutdown.
  return createMcpHandler(() => server, { legacy: "reject", maxSubscriptions: 0 }).fetch(request, { parsedBody });
}

/** The SDK's own way answers with a stream, whose status is sent before a failure is known. */
async function serveOlder(server: Server, request: Request, parsedBody: unknown): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request, { parsedBody }).finally(() => server.close());
}
