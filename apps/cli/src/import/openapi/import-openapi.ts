import { basename, extname } from "node:path";
import { checkValue, isJsonObject, type JsonObject } from "@skillway/core";
import { literal, placeholder, slugOf } from "../names.ts";
import type { Imported } from "../write-skills.ts";
import { type Access, credentialsOf, sharedTokenWarnings, variableOf } from "./credentials.ts";
import { type OpenApi, type Operation, operationSchema, pathSchema, readOpenApi } from "./document.ts";
import { Inputs } from "./inputs.ts";
import { requestOf } from "./request.ts";
import { wordsOf } from "./words.ts";

const EFFECTS = { get: "read", head: "read", post: "write", put: "idempotent", patch: "write", delete: "idempotent" };
/** The statuses by which an API refuses what was asked. Its own words then go to the person. */
const REFUSALS = Object.fromEntries([400, 404, 409, 422].map((status) => [`HTTP_${status}`, "{{ error.message }}"]));

interface Options {
  server?: string;
  prefix?: string;
  auth?: Access["auth"];
}

export async function importOpenApi(file: string, options: Options): Promise<Imported> {
  const api = await readOpenApi(file);
  const group = options.prefix ?? (slugOf(api.info?.title ?? "") || slugOf(basename(file, extname(file))) || "api");

  const drafts = Object.entries(api.paths).flatMap(([path, item]) => {
    if (!path.startsWith("/") || !isJsonObject(item)) return [];
    return Object.entries(EFFECTS).flatMap(([method, effect]) => {
      const written = item[method];
      if (!isJsonObject(written)) return [];
      const { operationId } = written;
      const id = typeof operationId === "string" && slugOf(operationId) ? operationId : undefined;
      const make = () => {
        const operation = operationOf(item, written);
        const target = { id, method: method.toUpperCase(), path };
        const { input, execution, connections } = callOf({ ...options, api, group }, target, operation);
        const names = connections.length > 0 && { connections: connections.map(({ name }) => name) };
        const manifest = { ...wordsOf(target, operation, input), input, errors: REFUSALS, effect, ...names, execution };
        return { manifest, connections };
      };
      return { id: id ?? `${method} ${path}`, make };
    });
  });
  return { group, drafts, warnings: sharedTokenWarnings({ api, group, auth: options.auth }) };
}

/** An operation, with what it inherits from its path. */
function operationOf(item: JsonObject, written: JsonObject): Operation {
  const shared = checkValue(pathSchema, item, "MALFORMED");
  const own = checkValue(operationSchema, written, "MALFORMED");
  const parameters = new Map(
    [...shared.parameters, ...own.parameters].map((each) => [`${each.in} ${each.name}`, each]),
  );
  return { ...own, servers: [...own.servers, ...shared.servers], parameters: [...parameters.values()] };
}

function callOf(
  { api, group, auth, ...options }: Options & { api: OpenApi; group: string },
  { method, path }: { method: string; path: string },
  operation: Operation,
) {
  const env = new Set<string>();
  const secret = (ending: string) => {
    const name = variableOf(group, ending);
    env.add(name);
    return placeholder("env", name);
  };
  const [first] = [...operation.servers, ...api.servers];
  const address =
    options.server ?? first?.url.replace(/\{([^}]+)\}/g, (_, name) => first.variables[name]?.default ?? "") ?? "";
  // A Swagger file may name its host and no scheme.
  const base = literal(address.replace(/\/+$/, "").replace(/^\/\//, "https://"));
  // An address that is relative, or missing, depends on where the file was served.
  const server = /^https?:\/\//i.test(base) ? base : secret("url") + base.replace(/^\.?\/*(?=.)/, "/");

  const inputs = new Inputs();
  const credentials = credentialsOf(operation, { api, group, server, auth, secret });
  const request = requestOf({ method, server, path }, operation, credentials, inputs);
  return {
    input: inputs.schema(),
    execution: { runtime: "http", ...request, ...(env.size > 0 && { env: [...env] }) },
    connections: credentials.flatMap((each) => ("connection" in each && each.connection) || []),
  };
}
