import type { Tool } from "@modelcontextprotocol/client";
import { type Invocation, maskText, messageOf, SkillwayError } from "@skillway/core";
import type { Environment } from "../process/environment.ts";
import { secretsIn } from "../remote/attempts.ts";
import { patientNetwork } from "../remote/network.ts";
import { addressOf, type ServerTemplate } from "./server-address.ts";

export type McpTool = Tool;

/** A server that answered 401. */
export interface McpChallenge {
  /** With its variables filled in. */
  url: string;
  response: Response;
  message: string;
}

export const loadMcpAuthorization = () => import("./authorization.ts");

/** Asks a server for its tools, reaching it just as the runtime will. */
export async function listMcpTools(
  server: ServerTemplate & { env: string[] },
  { cwd, env, tokens = {} }: { cwd: string; env: Environment; tokens?: Invocation["connections"] },
): Promise<McpTool[] | McpChallenge> {
  const { Connection } = await import("./connection.ts");
  const declared = Object.fromEntries(server.env.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
  const secrets = secretsIn(
    declared,
    Object.values(tokens).map(({ token }) => token),
  );
  const network = patientNetwork(env);
  let connection: InstanceType<typeof Connection> | undefined;
  try {
    connection = new Connection(addressOf(server, declared, tokens), { cwd, env, network });
    const failure = await connection.opened;
    if (failure) throw new Error(failure.message);
    return await connection.tools();
  } catch (error) {
    const message = maskText(messageOf(error), secrets);
    if (connection?.challenge && "url" in connection.address)
      return { url: connection.address.url, response: connection.challenge, message };
    throw new SkillwayError("UNAVAILABLE", message, { cause: error });
  } finally {
    await connection?.close();
    await network.close();
  }
}
