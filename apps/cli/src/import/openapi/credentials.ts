import type { JsonObject } from "@skillway/core";
import { literal, placeholder, slugOf } from "../names.ts";
import type { NeededConnection } from "../write-connections.ts";
import type { OpenApi, Operation, SecurityScheme } from "./document.ts";

/** Where a request carries a secret. */
export type Credential =
  | { in: "header" | "query" | "cookie"; name: string; template: string; connection?: NeededConnection }
  | { in: "basic"; username: string; password: string };

export interface Access {
  api: OpenApi;
  group: string;
  /** The API's address, as a template. */
  server: string;
  /** `oauth` puts the ways that make a connection first, and `token` makes none. */
  auth: "oauth" | "token" | undefined;
  /** Declares one of the skill's variables, by its ending, and gives its placeholder. */
  secret(ending: string): string;
}

const FLOWS = ["authorizationCode", "clientCredentials", "implicit", "password"];

/** The first of an operation's ways to sign in that a variable or a connection can serve. */
export function credentialsOf(operation: Operation, access: Access): Credential[] {
  const { api, auth } = access;
  const schemes = new Map(Object.entries(api.components?.securitySchemes ?? {}));
  const connects = (name: string) => auth !== "token" && flowOf(schemes.get(name)) !== undefined;
  const ways = (operation.security ?? api.security).map((way) => new Map(Object.entries(way)));
  const preferred = auth === "oauth" ? ways.find((way) => [...way.keys()].some(connects)) : undefined;
  if (!preferred && (ways.length === 0 || ways.some(({ size }) => size === 0))) return [];
  const way = preferred ?? ways.find((each) => [...each.keys()].every((name) => kindOf(schemes.get(name))));
  if (!way) {
    const names = ways.flatMap((each) => [...each.keys()]).join(", ");
    throw new Error(`its security (${names}) is none of an API key, OAuth, a bearer token or basic.`);
  }

  const connected = [...way.keys()].find(connects);
  const keys = [...schemes.values()].filter(({ type }) => type === "apiKey");
  return [...way].flatMap(([name, scopes]): Credential | [] => {
    const scheme = schemes.get(name);
    const kind = kindOf(scheme);
    const { secret } = access;
    if (name === connected && scheme) {
      const isFirst = [...schemes.keys()].find(connects) === name;
      const connection = connectionOf(scheme, isFirst ? access.group : slugOf(`${access.group} ${name}`), access);
      const template = `Bearer ${placeholder("connections", `${connection.name}.token`)}`;
      return { in: "header", name: "Authorization", template, connection: { ...connection, scopes } };
    }
    if (kind === "basic") return { in: "basic", username: secret("USER"), password: secret("PASSWORD") };
    if (kind === "bearer")
      return connected ? [] : { in: "header", name: "Authorization", template: `Bearer ${secret("TOKEN")}` };
    return kind && scheme?.name
      ? { in: kind, name: scheme.name, template: secret(keys.length > 1 ? `${name} key` : "KEY") }
      : [];
  });
}

function kindOf(scheme: SecurityScheme | undefined) {
  const kind = scheme?.type === "http" ? scheme.scheme?.toLowerCase() : scheme?.type;
  if (kind === "basic") return kind;
  if (kind === "bearer" || kind === "oauth2" || kind === "openIdConnect") return "bearer";
  return kind === "apiKey" && scheme?.name
    ? (["header", "query", "cookie"] as const).find((place) => place === scheme.in)
    : undefined;
}

/** A person's own account where the API offers that. The implicit and password flows make no connection. */
function flowOf(scheme: SecurityScheme | undefined): Record<string, string> | undefined {
  const { authorizationCode: personal, clientCredentials: company } = scheme?.flows ?? {};
  const [, issuer] = /^(.+)\/\.well-known\/openid-configuration$/.exec(scheme?.openIdConnectUrl ?? "") ?? [];
  if (issuer) return { issuer };
  if (personal?.authorizationUrl && personal.tokenUrl)
    return { authorizeUrl: personal.authorizationUrl, tokenUrl: personal.tokenUrl };
  return company?.tokenUrl ? { tokenUrl: company.tokenUrl } : undefined;
}

/** For each OAuth scheme that makes no connection: why, since everyone then acts with one token. */
export function sharedTokenWarnings({ api, group, auth }: Pick<Access, "api" | "group" | "auth">): string[] {
  const schemes = auth === "token" ? [] : Object.entries(api.components?.securitySchemes ?? {});
  return schemes.flatMap(([name, scheme]) => {
    if (!["oauth2", "openIdConnect"].includes(scheme.type)) return [];
    const flow = flowOf(scheme);
    const cause = faultOf(scheme);
    if (flow?.issuer || flow?.authorizeUrl || (flow && !cause)) return [];
    const shared = flow ? "the company's account" : variableOf(group, "TOKEN");
    const why = cause ?? "it has neither an authorizationCode nor a clientCredentials flow";
    return `Everyone shares ${shared} for the security scheme ${name}: ${why}.`;
  });
}

function faultOf({ type, flows }: SecurityScheme): string | undefined {
  if (type === "openIdConnect") return "its openIdConnectUrl must end in /.well-known/openid-configuration";
  const unknown = Object.keys(flows ?? {}).find((flow) => !FLOWS.includes(flow) && !flow.startsWith("x-"));
  if (unknown) return `"${unknown}" is none of OpenAPI's flows (${FLOWS.join(", ")})`;
  if (flows?.authorizationCode) return "its authorizationCode flow needs an authorizationUrl and a tokenUrl";
  return flows?.clientCredentials && !flows.clientCredentials.tokenUrl
    ? "its clientCredentials flow needs a tokenUrl"
    : undefined;
}

function connectionOf(scheme: SecurityScheme, name: string, { api, server }: Access) {
  const flow = flowOf(scheme) ?? {};
  // An address may be relative to the API's.
  const addresses = Object.entries(flow).map(([key, url]) => [
    key,
    (URL.canParse(url) ? "" : `${url.startsWith("/") ? server.replace(/(?<!\/)\/(?!\/).*/, "") : server}/`) +
      literal(url.replace(/^\//, "")),
  ]);
  const entry: JsonObject = {
    ...(api.info?.title && { title: literal(api.info.title) }),
    ...Object.fromEntries(addresses),
    clientId: placeholder("env", variableOf(name, "CLIENT_ID")),
    clientSecret: placeholder("env", variableOf(name, "CLIENT_SECRET")),
    ...(!flow.issuer && !flow.authorizeUrl && { grant: "client_credentials" }),
  };
  return { name, entry };
}

/** The file's author chooses its title. `API_` keeps them from naming a secret of the server's, such as SLACK_BOT_TOKEN. */
export function variableOf(group: string, ending: string): string {
  return ["api", group.replace(/-api$/, ""), slugOf(ending)].join("-").replaceAll("-", "_").toUpperCase();
}
