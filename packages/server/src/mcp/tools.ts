import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import {
  type Account,
  checkValue,
  type Engine,
  type JsonObject,
  randomId,
  type Skill,
  SkillwayError,
} from "@skillway/core";
import { z } from "zod";
import { clientId, optional } from "../caller.ts";
import { contentOf, withFilesKept } from "./files.ts";
import { REQUEST_ID, toolInputOf } from "./input-schema.ts";

export type SkillSource = Pick<Engine, "identify" | "skillsFor" | "execute" | "files" | "registry">;

/** Whoever holds the API key. A client with a person's token acts as them instead. */
const CLIENT: Account = { id: "mcp:client", standing: "member" };
const ownArguments = z.object({ [REQUEST_ID]: optional(clientId) });

export async function listTools(engine: SkillSource, account = CLIENT): Promise<Tool[]> {
  return (await engine.skillsFor(await engine.identify(account), "mcp")).map(toolOf);
}

function toolOf({ name, title, description, instructions, input, effect, execution }: Skill): Tool {
  const { inputSchema, rules } = toolInputOf(input);
  // A prompt skill's instructions are its program, not advice to its caller.
  const advice = execution.runtime === "prompt" ? undefined : instructions;
  return {
    name,
    title,
    description: [description, advice, rules].filter(Boolean).join("\n\n"),
    inputSchema,
    annotations: { readOnlyHint: effect === "read", idempotentHint: effect !== "write" },
  };
}

/** Gives the envelope. A call that can't be made is a tool error too, so that the client's model can mend it. */
export async function callTool(
  engine: SkillSource,
  skill: string,
  args: JsonObject,
  account = CLIENT,
): Promise<CallToolResult> {
  const { [REQUEST_ID]: _, ...given } = args;
  try {
    const requestId = checkValue(ownArguments, args, "MALFORMED")[REQUEST_ID] ?? randomId();
    const params = await withFilesKept(engine, account, skill, given);
    const envelope = await engine.execute({ skill, params, account, platform: "mcp", requestId });
    const result = resultOf({ ...envelope });
    if (envelope.status === "pending") {
      const text = `Not done yet: it awaits approval or is still running. For its result, repeat the call with the same arguments and ${REQUEST_ID} set to its request_id. Without that, it would be a new request.`;
      result.content.push({ type: "text", text });
    }
    if (envelope.status !== "pending") result.content.push(...(await contentOf(engine, account, envelope)));
    return result;
  } catch (error) {
    if (!(error instanceof SkillwayError)) throw error;
    const { code, message, url } = error;
    return resultOf({ status: "error", error: { code, message, ...(url && { url }) } });
  }
}

function resultOf(body: Record<string, unknown>): CallToolResult {
  const content = [{ type: "text" as const, text: JSON.stringify(body) }];
  return { content, structuredContent: body, isError: body.status === "error" };
}
