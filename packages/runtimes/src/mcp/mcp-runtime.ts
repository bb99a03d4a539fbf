import { type Clock, type Invocation, type McpExecution, messageOf, type Runtime, SECOND } from "@skillway/core";
import { fault, type Outcome } from "../host/protocol.ts";
import type { Environment } from "../process/environment.ts";
import { threw, timedOut, unauthorized, unlessAborted, unreached, withoutSecrets } from "../remote/attempts.ts";
import { patientNetwork } from "../remote/network.ts";
import { Unfillable } from "../remote/templates.ts";
import type { Answer } from "./connection.ts";
import { Connections } from "./connections.ts";
import { marked } from "./long-integers.ts";
import { readResult } from "./result.ts";
import { addressOf, type ServerAddress } from "./server-address.ts";

/** Runs `runtime: mcp` skills. A server's program starts in `cwd`, and sees what a handler would of `env`. */
export function createMcpRuntime({ cwd, env, clock }: { cwd: string; env: Environment; clock: Clock }): Runtime {
  const network = patientNetwork(env);
  const connections = new Connections({ cwd, env, network }, clock);
  return {
    serves: (name) => name === "mcp",
    async invoke(invocation) {
      const { execution } = invocation.skill;
      if (execution.runtime !== "mcp") throw new TypeError(`${execution.runtime} is not the mcp runtime.`);
      let cold = false;
      const whileStarting = () => {
        cold = true;
        return invocation.pause();
      };
      const outcome = await attempt(connections, execution, { ...invocation, pause: whileStarting });
      return { ...withoutSecrets(outcome, invocation), cold };
    },
    close: () => connections.close().then(() => network.close()),
  };
}

async function attempt(connections: Connections, execution: McpExecution, invocation: Invocation): Promise<Outcome> {
  const { skill, handler, env, signal } = invocation;
  try {
    const address = addressOf(execution, env, invocation.connections);
    const send = () => unlessAborted(call(connections, address, execution, invocation), signal);
    const first = await send();
    const answer = first?.kind === "undelivered" ? await send() : first;
    if (!answer || signal.aborted)
      return handler === "check" ? fault("NOT_STARTED", "The MCP server is still starting.") : timedOut(skill);
    if (answer.kind === "result") return await readResult(answer.result, invocation);
    if (answer.kind === "unauthorized") return unauthorized(skill, answer.message);
    if (answer.kind === "undelivered" || answer.kind === "unreachable") return unreached(skill, answer.message);
    if (answer.kind === "silent") return fault("NOT_STARTED", answer.message);
    return answer.kind === "lost" ? fault("CRASHED", answer.message) : threw(undefined, answer.message);
  } catch (error) {
    return error instanceof Unfillable ? fault("NOT_STARTED", error.message) : unreached(skill, messageOf(error));
  }
}

function call(
  connections: Connections,
  address: ServerAddress,
  { tool, timeout }: McpExecution,
  { skill, handler, params, services, signal, pause }: Invocation,
): Promise<Answer> {
  return connections.use(address, async (connection, retire) => {
    // A server's start has a limit of its own, and takes none of the skill's time.
    const failure = connection.isOpen ? undefined : await connection.opened.finally(pause());
    if (failure) {
      retire();
      return failure;
    }
    // A check only connects, so a missing server is known before anyone is asked to confirm.
    if (handler === "check") return { kind: "result", result: { content: [] } };
    // The signal ends the call. The SDK's own limit only has to come later.
    const options = { signal, timeout: timeout + SECOND, onProgress: services.progress };
    const answer = await connection.call(tool ?? skill.name, marked(skill.input, params), options);
    // After a timeout the server may be stuck for good.
    if (signal.aborted || (answer.kind !== "result" && answer.kind !== "failed")) retire();
    return answer;
  });
}
