import { basename } from "node:path";
import { dereference } from "@apidevtools/json-schema-ref-parser";
import {
  capitalised,
  type JsonObject,
  labelOf,
  messageOf,
  plainSchema,
  providerOf,
  SkillwayError,
  splitTemplate,
} from "@skillway/core";
import { listMcpTools, type McpTool } from "@skillway/runtimes";
import { OAuthClient } from "@skillway/server";
import type { Project } from "../project/project.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { adoptSchema, withoutDefault } from "./foreign-schema.ts";
import { connectionFor, type GivenClient, saveSecrets } from "./mcp-connection.ts";
import { firstParagraph, placeholder, slugOf } from "./names.ts";
import { signIn } from "./sign-in.ts";
import type { NeededConnection } from "./write-connections.ts";
import type { Draft, Imported } from "./write-skills.ts";

interface Options extends GivenClient {
  server: string;
  args: string[];
  env?: string[];
  header?: Record<string, string>;
  auth?: "oauth";
  prefix?: string;
}

const SECRET = /auth|key|token|secret|cookie/i;

type Server = Parameters<typeof listMcpTools>[0];

export async function importMcp(project: Project, terminal: Terminal, options: Options): Promise<Imported> {
  const { server: target, args, header: headers = {} } = options;
  const isUrl = /^https?:\/\//i.test(target);
  refuseMistakes(isUrl, options);
  const named = [target, ...args, ...Object.values(headers)]
    .flatMap(splitTemplate)
    .flatMap((piece) => (typeof piece === "object" ? piece.path.join(".") : []));
  const env = [...new Set([...(options.env ?? []), ...named])];
  const label = isUrl ? (URL.parse(target)?.hostname ?? "") : labelOfCommand([target, ...args]);
  const group = slugOf(label) || "mcp";
  const server: Server = { ...(isUrl ? { url: target } : { command: target }), args, headers, env };

  const listed = await listMcpTools(server, { cwd: project.dir, env: project.env });
  if (!Array.isArray(listed) && !wantsOAuth(options) && Object.keys(headers).some((name) => SECRET.test(name)))
    throw new SkillwayError("UNAUTHENTICATED", listed.message);
  const challenge = Array.isArray(listed) ? { url: target } : listed;
  const source =
    Array.isArray(listed) && !wantsOAuth(options)
      ? { tools: listed, server, connections: [] }
      : await listSignedIn(project, terminal, { server, challenge, name: options.prefix ?? group }, options);
  // What is empty stays out of the manifest.
  const execution = Object.entries(source.server).filter(([, value]) => Object.keys(value ?? {}).length > 0);
  const drafts = source.tools.map((tool) =>
    draftOf(tool, Object.fromEntries(execution) as JsonObject, source.connections),
  );
  return { group, hasClient: source.connections.length > 0, drafts: await Promise.all(drafts) };
}

/** The importer's token serves for this listing alone. In chat, each person connects their own account. */
async function listSignedIn(
  project: Project,
  terminal: Terminal,
  { server: open, challenge, name }: { server: Server; challenge: Parameters<typeof connectionFor>[2]; name: string },
  client: GivenClient,
) {
  const connection = await connectionFor(project, name, challenge, client);
  const settings = {
    connections: { [name]: { params: {}, grant: "authorization_code" as const, ...connection.entry } },
  };
  const provider = providerOf({ settings, env: { ...project.env, ...connection.secrets } }, name);
  const oauth = new OAuthClient(project.network);
  const issued = await signIn(terminal, oauth, provider, project.env);

  const Authorization = `Bearer ${placeholder("connections", `${name}.token`)}`;
  const server = { ...open, headers: { ...open.headers, Authorization } };
  const tokens = { [name]: { token: issued.accessToken } };
  const tools = await listMcpTools(server, { cwd: project.dir, env: project.env, tokens }).finally(async () => {
    // Revoking may end all that they have granted this client, and they may be using an earlier connection in chat.
    if (!Object.hasOwn(project.settings.connections, name)) await oauth.revoke(provider, issued).catch(() => {});
  });
  if (!Array.isArray(tools)) throw new SkillwayError("UNAUTHENTICATED", `The token was refused. ${tools.message}`);
  saveSecrets(project, connection);
  const { scopes, ...entry } = connection.entry;
  return { tools, server, connections: [{ name, scopes, entry: entry as JsonObject }] };
}

function wantsOAuth({ auth, clientId }: Options): boolean {
  return auth === "oauth" || clientId !== undefined;
}

function refuseMistakes(isUrl: boolean, options: Options): void {
  const { args, header, clientId, clientSecret } = options;
  const refuse = (cause: string) => new SkillwayError("MALFORMED", cause);
  if (isUrl && args.length > 0) throw refuse("Arguments only go with a command.");
  if (!isUrl && header) throw refuse("--header only goes with a URL. Give a program its variables with --env.");
  if (!isUrl && wantsOAuth(options))
    throw refuse("OAuth only goes with a URL. Give a program its variables with --env.");
  if (wantsOAuth(options) && Object.keys(header ?? {}).some((name) => /^authorization$/i.test(name)))
    throw refuse("OAuth sets the Authorization header, so leave it out.");
  if (clientSecret && !clientId) throw refuse("--client-secret only goes with --client-id.");
  for (const [name, value] of Object.entries({ ...header, ...(clientSecret && { "--client-secret": clientSecret }) })) {
    if (SECRET.test(name) && splitTemplate(value).every((each) => typeof each === "string")) {
      const instead = placeholder("env", "NAME");
      throw refuse(`${name} would put a secret among your files. Keep it in .env, and write ${instead} in its place.`);
    }
  }
}

/** The word that names the server, such as the package after `npx -y`. */
function labelOfCommand(words: string[]): string {
  const parts = words.flatMap((word) => word.split(/[\\/]/));
  return parts.findLast((part) => /mcp|server/i.test(part))?.replace(/\.\w+$/, "") ?? basename(words[0] ?? "");
}

async function draftOf(tool: McpTool, execution: JsonObject, connections: NeededConnection[]): Promise<Draft> {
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
        title: title || capitalised(words),
        description: firstParagraph(tool.description) || title || words,
        examples: [...new Set([words, title?.toLowerCase() ?? words])],
        input: { type: "object", required, properties: Object.fromEntries(parameters) },
        errors: { TOOL_ERROR: "{{ error.message }}" },
        effect: hints.readOnlyHint ? "read" : hints.idempotentHint ? "idempotent" : "write",
        ...(connections.length > 0 && { connections: connections.map((each) => each.name) }),
        execution: { runtime: "mcp", tool: name, ...execution },
      };
      return { manifest, connections };
    },
  };
}
