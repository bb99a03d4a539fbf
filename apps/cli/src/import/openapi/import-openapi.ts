import { basename, extname } from "node:path";
import { checkValue, isJsonObject, type JsonObject, labelOf } from "@skillway/core";
import { firstParagraph, literal, placeholder, slugOf } from "../names.ts";
import type { Imported } from "../write-skills.ts";
import { credentialsOf } from "./credentials.ts";
import { type OpenApi, type Operation, operationSchema, pathSchema, readOpenApi } from "./document.ts";
import { Inputs } from "./inputs.ts";
import { requestOf } from "./request.ts";

const EFFECTS = { get: "read", head: "read", post: "write", put: "idempotent", patch: "write", delete: "idempotent" };
/** The statuses by which an API refuses what was asked. Its own words then go to the person. */
const REFUSALS = Object.fromEntries([400, 404, 409, 422].map((status) => [`HTTP_${status}`, "{{ error.message }}"]));

interface Source {
  api: OpenApi;
  group: string;
  server: string | undefined;
}

export async function importOpenApi(file: string, options: { server?: string; prefix?: string }): Promise<Imported> {
  const api = await readOpenApi(file);
  const group = options.prefix ?? (slugOf(api.info?.title ?? "") || slugOf(basename(file, extname(file))) || "api");
  const source = { api, group, server: options.server };

  const drafts = Object.entries(api.paths).flatMap(([path, item]) => {
    if (!path.startsWith("/") || !isJsonObject(item)) return [];
    return Object.entries(EFFECTS).flatMap(([method, effect]) => {
      const written = item[method];
      if (!isJsonObject(written)) return [];
      const { operationId } = written;
      const id = typeof operationId === "string" && slugOf(operationId) ? operationId : `${method} ${path}`;
      const manifest = () => {
        const operation = operationOf(item, written);
        const { input, execution } = callOf(source, method.toUpperCase(), path, operation);
        return { ...wordsOf(id, operation), input, errors: REFUSALS, effect, execution };
      };
      return { id, manifest };
    });
  });
  return { group, drafts };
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

/** What people and the router read. */
function wordsOf(id: string, { summary, description }: Operation): JsonObject {
  const words = labelOf(id.replace(/[^\p{L}\p{N}]+/gu, " "), {});
  const title = firstParagraph(summary, 80).replace(/\.$/, "");
  return {
    title: title || words,
    description: (firstParagraph(description ?? summary) || words).replace(/[\p{L}\p{M}\p{N}]$/u, "$&."),
    examples: [...new Set([title.toLowerCase() || words, words])],
  };
}

function callOf({ api, group, server }: Source, method: string, path: string, operation: Operation) {
  const env = new Set<string>();
  // The file's author chooses its title. `API_` keeps them from naming a secret of the server's, such as SLACK_BOT_TOKEN.
  const variable = (ending: string) => {
    const name = ["api", group.replace(/-api$/, ""), slugOf(ending)].join("-").replaceAll("-", "_").toUpperCase();
    env.add(name);
    return name;
  };
  const [first] = [...operation.servers, ...api.servers];
  const address = server ?? first?.url.replace(/\{([^}]+)\}/g, (_, name) => first.variables[name]?.default ?? "") ?? "";
  const base = literal(address.replace(/\/+$/, ""));
  // An address that is relative, or missing, depends on where the file was served.
  const template = /^https?:\/\//i.test(base)
    ? base
    : placeholder("env", variable("url")) + base.replace(/^\.?\/*(?=.)/, "/");

  const inputs = new Inputs();
  const request = requestOf(
    { method, server: template, path },
    operation,
    credentialsOf(api, operation, variable),
    inputs,
  );
  return { input: inputs.schema(), execution: { runtime: "http", ...request, ...(env.size > 0 && { env: [...env] }) } };
}
