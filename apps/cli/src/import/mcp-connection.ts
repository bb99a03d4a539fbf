import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { isSafeForTokens, messageOf, type Provider, providerOf, type Settings, SkillwayError } from "@skillway/core";
import { loadMcpAuthorization } from "@skillway/runtimes";
import { ENV_FILE, type Project, SETTINGS_FILE } from "../project/project.ts";
import { freeName, literal, placeholder } from "./names.ts";
import { variableOf } from "./openapi/credentials.ts";
import { redirectUriOf } from "./sign-in.ts";

export interface GivenClient {
  clientId?: string;
  clientSecret?: string;
}

export interface McpConnection {
  /** As skillway.yaml has it, or will. */
  entry: Pick<Provider, "clientId" | "scopes"> & Partial<Settings["connections"][string]>;
  /** The variables that it needs, and the project doesn't have yet. */
  secrets: Record<string, string>;
}

/** The project's connection `name` if it is for this server. Otherwise a new one, from what the server publishes. */
export async function connectionFor(
  project: Project,
  name: string,
  { url, response }: { url: string; response?: Response },
  given: GivenClient,
): Promise<McpConnection> {
  const { settings, env, logger } = project;
  const { discoverAuthorization, isResourceOf } = await loadMcpAuthorization();
  if (!isSafeForTokens(url)) throw refuse("The MCP server asks for a token, so its address must be https.");

  const kept = Object.hasOwn(settings.connections, name) ? settings.connections[name] : undefined;
  if (kept) {
    if (!isResourceOf(url, providerOf(project, name).resource ?? ""))
      throw refuse(
        `${SETTINGS_FILE} has a connection ${name} whose resource isn't this server. Choose another --prefix.`,
      );
    if (given.clientId && given.clientId !== kept.clientId)
      throw refuse(`${SETTINGS_FILE} has the connection ${name} with another client. Change it there.`);
    return { entry: kept, secrets: {} };
  }

  const { register, title, issuer, resource, scopes } = await discoverAuthorization(url, response, env).catch(
    (error) => {
      const token = `--header 'Authorization: Bearer ${placeholder("env", "NAME")}'`;
      const advice = `Give it a token with ${token}, or add a connection ${name} with its address as the resource.`;
      throw refuse(`The MCP server wants a sign-in that can't be set up. ${messageOf(error)}\n${advice}`);
    },
  );
  const found = {
    title: literal(title),
    issuer: literal(issuer),
    resource: literal(resource),
    scopes: scopes.map(literal),
  };
  const redirectUri = redirectUriOf(env);
  if (given.clientId) {
    const { clientId, clientSecret } = given;
    return { entry: { ...found, clientId, ...(clientSecret && { clientSecret }) }, secrets: {} };
  }

  const byHand = `Register a client there with the redirect address ${redirectUri}, and pass --client-id.`;
  if (!register) throw refuse(`${issuer} lets no client register itself. ${byHand}`);
  const { clientId, clientSecret, clientAuth, secretExpires } = await register(redirectUri).catch((error) => {
    throw refuse(`${issuer} didn't register Skillway: ${messageOf(error)}\n${byHand}`);
  });
  const entry = { ...found, clientId: literal(clientId) };
  if (!clientSecret) return { entry, secrets: {} };
  if (/['\r\n]/.test(clientSecret)) throw refuse(`${issuer} gave a secret that ${ENV_FILE} can't hold. ${byHand}`);
  if (secretExpires) logger.warn({}, `The client's secret runs out at ${secretExpires.toISOString()}.`);
  const variable = freeName(variableOf(name, "CLIENT_SECRET"), (each) => env[each] !== undefined, "_");
  return {
    entry: { ...entry, clientSecret: placeholder("env", variable), clientAuth },
    secrets: { [variable]: clientSecret },
  };
}

export function saveSecrets({ dir }: Project, { secrets }: McpConnection): void {
  for (const [variable, value] of Object.entries(secrets))
    appendFileSync(join(dir, ENV_FILE), `\n${variable}='${value}'\n`, { mode: 0o600 });
}

function refuse(cause: string): SkillwayError {
  return new SkillwayError("UNAUTHENTICATED", cause);
}
