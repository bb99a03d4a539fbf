import { placeholder } from "../names.ts";
import type { OpenApi, Operation, SecurityScheme } from "./document.ts";

/** Where a request carries a secret. */
export type Credential =
  | { in: "header" | "query" | "cookie"; name: string; template: string }
  | { in: "basic"; username: string; password: string };

/** The first of an operation's ways to sign in that a variable can serve. `variable` names one by its ending. */
export function credentialsOf(api: OpenApi, operation: Operation, variable: (ending: string) => string): Credential[] {
  const ways = (operation.security ?? api.security).map((way) => Object.keys(way));
  if (ways.length === 0 || ways.some((names) => names.length === 0)) return [];
  const schemes = api.components?.securitySchemes ?? {};
  const keys = Object.values(schemes).filter(({ type }) => type === "apiKey");
  for (const names of ways) {
    const credentials = names.map((name) => {
      const secret = (ending: string) =>
        placeholder("env", variable(ending === "KEY" && keys.length > 1 ? `${name} key` : ending));
      return Object.hasOwn(schemes, name) && schemes[name] ? credentialOf(schemes[name], secret) : undefined;
    });
    if (credentials.every((each) => each !== undefined)) return credentials;
  }
  throw new Error(`its security (${ways.flat().join(", ")}) is none of an API key, a bearer token or basic.`);
}

function credentialOf(scheme: SecurityScheme, secret: (ending: string) => string): Credential | undefined {
  const { type, name, in: place } = scheme;
  const kind = type === "http" ? scheme.scheme?.toLowerCase() : type;
  if (kind === "basic") return { in: "basic", username: secret("USER"), password: secret("PASSWORD") };
  if (kind === "bearer" || kind === "oauth2" || kind === "openIdConnect") {
    return { in: "header", name: "Authorization", template: `Bearer ${secret("TOKEN")}` };
  }
  const isKey = kind === "apiKey" && name && (place === "header" || place === "query" || place === "cookie");
  return isKey ? { in: place, name, template: secret("KEY") } : undefined;
}
