import { basename } from "node:path";
import { dereference } from "@apidevtools/json-schema-ref-parser";
import { type JsonObject, labelOf, messageOf, plainSchema, SkillwayError, splitTemplate } from "@skillway/core";
import { listMcpTools, type McpTool } from "@skillway/runtimes";
import type { Project } from "../project/project.ts";
import { adoptSchema, withoutDefault } from "./foreign-schema.ts";
import { firstParagraph, placeholder, slugOf } from "./names.ts";
import type { Draft, Imported } from "./write-skills.ts";

interface Options {
  server: string;
  args: string[];
  env?: string[];
  header?: Record<string, string>;
}

export async function importMcp({ dir, env: available }: Project, options: Options): Promise<Imported> {
  const { server, args, header: headers = {} } = options;
  const isUrl = /^https?:\/\//i.test(server);
  refuseMistakes(isUrl, options);
  const named = [server, ...args, ...Object.values(headers)]
    .flatMap(splitTemplate)
    .flatMap((piece) => (typeof piece === "object" ? piece.path.join(".") : []));
  const env = [...new Set([...(options.env ?? []), ...named])];
  const place = isUrl ? { url: server } : { command: server };

  const tools = await listMcpTools({ ...place, args, headers, env }, { cwd: dir, env: available });
  if (!Array.isArray(tools)) throw new SkillwayError("UNAVAILABLE", tools.message);
  const execution = {
    ...place,
    ...(args.length > 0 && { args }),
    ...(options.header && { headers }),
    ...(env.length > 0 && { env }),
  };
  const label = isUrl ? (URL.parse(server)?.hostname ?? "") : labelOfCommand([server, ...args]);
  return { group: slugOf(label) || "mcp", drafts: await Promise.all(tools.map((tool) => draftOf(tool, execution))) };
}

function refuseMistakes(isUrl: boolean, { args, header }: Options): void {
  const refuse = (cause: string) => new SkillwayError("MALFORMED", cause);
  if (isUrl && args.length > 0) throw refuse("Arguments only go with a command.");
  if (!isUrl && header) throw refuse("--header only goes with a URL. Give a program its variables with --env.");
  for (const [name, value] of Object.entries(header ?? {})) {
    if (/auth|key|token|secret|cookie/i.test(name) && splitTemplate(value).every((each) => typeof each === "string")) {
      const instead = placeholder("env", "NAME");
      throw refuse(`${name} would put a secret into skill.yaml. Keep it in .env, and write ${instead} in its place.`);
    }
  }
}

/** The word that names the server, such as the package after `npx -y`. */
function labelOfCommand(words: string[]): string {
  const parts = words.flatMap((word) => word.split(/[\\/]/));
  return parts.findLast((part) => /mcp|server/i.test(part))?.replace(/\.\w+$/, "") ?? basename(words[0] ?? "");
}

async function draftOf(tool: McpTool, execution: JsonObject): Promise<Draft> {
  const { name, title = tool.annotations?.title, annotations: hints = {} } = tool;
  const source = await dereference(tool.inputSchema as object, { resolve: { external: false } }).catch(messageOf);
  const words = labelOf(name, {});
  return {
    id: name,
    make() {
      if (typeof source === "string") throw new Error(`its schema can't be read: ${source}`);
      if (tool.execution?.taskSupport === "required") throw new Error("it only runs as an MCP task.");
      const adopted = adoptSchema(source);
      // Of alternatives at the top, every property is offered, and the server judges the combination.
      const { required: listed = [], properties = {} } = plainSchema(adopted, adopted);
      const required = [...new Set(listed)];
      const parameters = Object.entries(properties).map(([key, schema]) => [
        key,
        required.includes(key) ? schema : withoutDefault(Object(schema)),
      ]);
      const manifest = {
        ...(title && { title }),
        description: firstParagraph(tool.description) || title || words,
        examples: [...new Set([words, title?.toLowerCase() ?? words])],
        input: { type: "object", required, properties: Object.fromEntries(parameters) },
        errors: { TOOL_ERROR: "{{ error.message }}" },
        effect: hints.readOnlyHint ? "read" : hints.idempotentHint ? "idempotent" : "write",
        execution: { runtime: "mcp", tool: name, ...execution },
      };
      return { manifest };
    },
  };
}
