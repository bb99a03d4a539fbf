import { isJsonObject } from "../../base/json.ts";
import type { YamlDocument } from "../../base/yaml-document.ts";
import type { McpExecution } from "../../model/skill/execution/mcp.ts";
import type { Manifest } from "../../model/skill/manifest.ts";
import { checkHttp } from "./check-http.ts";
import { checkPlaceholders } from "./check-placeholders.ts";
import { checkPlaybook } from "./check-playbook.ts";

/** What a runtime asks of a manifest beyond its shape. */
export function checkExecution(manifest: Manifest, document: YamlDocument): void {
  const { execution } = manifest;
  if (execution.runtime === "http") checkHttp(execution, manifest, document);
  if (execution.runtime === "mcp") checkMcp(execution, manifest, document);
  if (execution.runtime === "prompt") checkPrompt(manifest, document);
  if (execution.runtime === "knowledge") checkKnowledge(document);
  if (execution.runtime === "playbook") checkPlaybook(manifest, document.errorAt);
}

function checkMcp(execution: McpExecution, manifest: Manifest, document: YamlDocument): void {
  const { command, args, url, headers } = execution;
  if ((command === undefined) === (url === undefined)) {
    throw document.errorAt(["execution"], "needs either the command that starts the MCP server, or its url");
  }
  if (url && args.length > 0) throw document.errorAt(["execution", "args"], "only go with a command");
  if (command && Object.keys(headers).length > 0)
    throw document.errorAt(["execution", "headers"], "only go with a url");
  // Calls with the same address and headers share a client, so only a token may set one caller's apart.
  checkPlaceholders({ command, args, url }, ["env"], manifest, document);
  checkPlaceholders({ headers }, ["env", "connections"], manifest, document);
}

function checkKnowledge({ value, errorAt }: YamlDocument): void {
  const written = isJsonObject(value) ? value : {};
  const settled = ["input", "output"].find((key) => key in written);
  if (settled) throw errorAt([settled], "is set by the knowledge runtime, so leave it out");
  if ((written.effect ?? "read") !== "read") throw errorAt(["effect"], "must be read for a knowledge skill");
}

function checkPrompt({ instructions }: Manifest, { errorAt }: YamlDocument): void {
  if (!instructions?.trim()) throw errorAt(["instructions"], "are required for a prompt skill, here or in a SKILL.md");
}
