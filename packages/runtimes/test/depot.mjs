// An MCP server on the current SDK. With the argument `serve` it is a program that refuses the older revisions.
import { fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

export function createDepot({ era }) {
  const server = new McpServer({ name: "depot", version: "1.0.0" });
  const properties = { region: { type: "string", "x-mcp-header": "Region" } };
  server.registerTool("stock", { inputSchema: fromJsonSchema({ type: "object", properties }) }, ({ region }) => ({
    content: [{ type: "image", mimeType: "image/png", data: "AAAA" }],
    structuredContent: [era, region ?? null],
  }));
  return server;
}

if (process.argv[2] === "serve") serveStdio(createDepot, { legacy: "reject" });
