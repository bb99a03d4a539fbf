import type { Invocation, McpExecution } from "@skillway/core";
import { fillHeaders, fillText, Unfillable } from "../remote/templates.ts";

/**
 * How to reach an MCP server, with the variables filled in. Calls that agree on it share a connection.
 * A token is among the headers, so each person has their own.
 */
export type ServerAddress =
  { command: string; args: string[]; env: Record<string, string> } | { url: string; headers: [string, string][] };

export type ServerTemplate = Pick<McpExecution, "command" | "args" | "url" | "headers">;

/** Throws `Unfillable`. */
export function addressOf(
  { command, args, url, headers }: ServerTemplate,
  env: Record<string, string>,
  connections: Invocation["connections"] = {},
): ServerAddress {
  const fill = (template: string) => fillText(template, { env }) ?? "";
  if (url === undefined) return { command: fill(command ?? ""), args: args.map(fill), env };
  const parsed = URL.parse(fill(url));
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
    throw new Unfillable("The MCP server's url must be an http or https address, with no user name in it.");
  }
  return { url: parsed.href, headers: [...fillHeaders(headers, { env, connections })] };
}
