import { type Clock, type Invocation, type McpExecution, messageOf, type Runtime, SECOND } from "@skillway/core";
import { fault, type Outcome } from "../host/protocol.ts";
import type { Environment } from "../process/environment.ts";
import {
  returned,
  threw,
  timedOut,
  unauthorized,
  unlessAborted,
  unreached,
  withoutSecrets,
} from "../remote/attempts.ts";
import { Network } from "../remote/network.ts";
import { Unfillable } from "../remote/templates.ts";
import type { Answer } from "./connection.ts";
import { Connections } from "./connections.ts";
import { marked } from "./long-integers.ts";
import { readResult } from "./result.ts";
import { addressOf, type ServerAddress } from "./server-address.ts";

/** Runs `runtime: mcp` skills. A server's program starts in `cwd`, and sees what a handler would of `env`. */
export function createMcpRuntime({ cwd, env, clock }: { cwd: string; env: Environment; clock: Clock }): Runtime {
  const network = new Network(env);
  const connections = new Connections({ cwd, env, network }, clock);
  return {
    serves: (name) => name === "mcp",
    async invoke(invocation) {
      const { execution } = invocation.skill;
      if (execution.runtime !== "mcp") throw new TypeError(`${execution.runtime} is not the mcp runtime.`);
      return { ...withoutSecrets(await attempt(connections, execution, invocation), invocation), cold: false };
    },
    close: () => connections.close().then(() => network.close()),
  };
}

async function attempt(connections: Connections, execution: McpExecution, invocation: Invocation): Promise<Outcome> {
  const { skill, handler, env, signal } = invocation;
  try {
    const address = addressOf(execution, env, invocation.connections);
    // A check only connects, so a slow start or a missing server is never a write of unknown outcome.
    if (handler === "check") {
      const connecting = connections.use(address, async () => returned(null));
      return (await unlessAborted(connecting, signal)) ?? fault("NOT_STARTED", "The MCP server is still starting.");
    }
    const send = () => unlessAborted(call(connections, address, execution, invocation), signal);
    const first = await send();
    const answer = first?.kind === "undelivered" ? await send() : first;
    if (!answer || signal.aborted) return timedOut(skill);
    if (answer.kind === "result") return await readResult(answer.result, invocation);
    const message = `The call to the MCP server failed: ${answer.message}`;
    if (answer.kind === "unauthorized") return unauthorized(skill, message);
    if (answer.kind === "undelivered") return unreached(skill, message);
    return answer.kind === "lost" ? fault("CRASHED", message) : threw(undefined, message);
  } catch (error) {
    // The server may turn a token away as early as the handshake.
    if (Object(Object(error).cause).code === 401) return unauthorized(skill, messageOf(error));
    return error instanceof Unfillable ? fault("NOT_STARTED", error.message) : unreached(skill, messageOf(error));
  }
}

function call(
  connections: Connections,
  address: ServerAddress,
  { tool, timeout }: McpExecution,
  { skill, params, services, signal }: Invocation,
): Promise<Answer> {
  return connections.use(address, async (connection, retire) => {
    // The signal ends the call. The SDK's own limit only has to come later.
    const options = { signal, timeout: timeout + SECOND, onProgress: services.progress };
    const answer = await connection.call(tool ?? skill.name, marked(skill.input, params), options);
    // After a timeout the server may be stuck for good.
    if (signal.aborted || (answer.kind !== "result" && answer.kind !== "failed")) retire();
    return answer;
  });
}
