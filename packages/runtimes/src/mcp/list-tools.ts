import type { Tool } from "@modelcontextprotocol/sdk/types.js";
import { maskText, messageOf, SkillwayError } from "@skillway/core";
import type { Environment } from "../process/environment.ts";
import { secretsIn } from "../remote/attempts.ts";
import { Network } from "../remote/network.ts";
import { addressOf, type ServerTemplate } from "./server-address.ts";

export type McpTool = Tool;

/** Asks a server for its tools, reaching it just as the runtime will. */
export async function listMcpTools(
  server: ServerTemplate & { env: string[] },
  { cwd, env }: { cwd: string; env: Environment },
): Promise<McpTool[]> {
  const { Connection } = await import("./connection.ts");
  const declared = Object.fromEntries(server.env.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
  const network = new Network(env);
  try {
    const connection = new Connection(addressOf(server, declared), { cwd, env, network });
    return await connection.ready.then(() => connection.tools()).finally(() => connection.close());
  } catch (error) {
    throw new SkillwayError("UNAVAILABLE", maskText(messageOf(error), secretsIn(declared)), { cause: error });
  } finally {
    await network.close();
  }
}
