import { isJsonObject, type JsonObject } from "@skillway/core";
import { adoptSchema } from "../foreign-schema.ts";
import { literal } from "../names.ts";
import { bodyOf } from "./body.ts";
import type { Credential } from "./credentials.ts";
import type { Operation, Parameter } from "./document.ts";
import type { Inputs } from "./inputs.ts";

const SEPARATORS: Record<string, string> = { form: ",", spaceDelimited: " ", pipeDelimited: "|" };
/** OpenAPI says to ignore the first three as parameters, and the runtime sets the others. */
const OWN_HEADERS = /^(accept|content-type|authorization|host|content-length)$/i;

interface Target {
  method: string;
  /** A template. */
  server: string;
  path: string;
}

/** An operation as the `execution` of an http skill. What a caller must or may say is added to `inputs`. */
export function requestOf(target: Target, operation: Operation, credentials: Credential[], inputs: Inputs): JsonObject {
  const { method, server, path } = target;
  const { parameters } = operation;
  const filledPath = path.split(/\{([^}]+)\}/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const parameter = parameters.find((each) => each.in === "path" && each.name === piece);
    if ((parameter?.style ?? "simple") !== "simple") throw new Error(`the ${parameter?.style} style isn't supported.`);
    return inputs.add(piece, parameter ? schemaOf(parameter) : { type: "string" }, true);
  });

  const fields = {
    query: new Map<string, string>(),
    header: new Map<string, string>(),
    cookie: new Map<string, string>(),
  };
  const separators: Record<string, string> = {};
  let basicAuth: JsonObject | undefined;
  for (const credential of credentials) {
    if (credential.in === "basic") basicAuth = { username: credential.username, password: credential.password };
    else fields[credential.in].set(credential.name, credential.template);
  }
  for (const parameter of parameters) {
    const { name, in: place, required, style = "form", explode = style === "form" } = parameter;
    if (place === "path" || fields[place].has(name) || (place === "header" && OWN_HEADERS.test(name))) continue;
    // Cookies share one header, which an absent value would take with it.
    if (place === "cookie" && !required) continue;
    const schema = schemaOf(parameter);
    if (place === "query" && parameter.content) {
      if (required) throw new Error(`its parameter ${name} is a document within the query.`);
    } else if (place === "query" && style === "form" && explode && isJsonObject(schema.properties)) {
      for (const [key, template] of inputs.spread(schema, required)) fields.query.set(key, template);
    } else {
      fields[place].set(name, inputs.add(name, schema, required));
    }
    const separator = place === "query" && !explode && [schema.type].flat().includes("array") && SEPARATORS[style];
    if (separator) separators[name] = separator;
  }
  const cookies = [...fields.cookie].map(([name, template]) => `${literal(name)}=${template}`);
  if (cookies.length > 0) fields.header.set("Cookie", cookies.join("; "));

  const readBody = () => (method === "GET" || method === "HEAD" ? {} : bodyOf(operation, inputs));
  // An empty PATCH changes nothing, and would be answered as done.
  const { contentType, ...body } = method === "PATCH" ? inputs.needingOne(readBody) : readBody();
  if (contentType) fields.header.set("Content-Type", literal(contentType));
  return {
    method,
    url: server + filledPath.join(""),
    ...(fields.query.size > 0 && { query: Object.fromEntries(fields.query) }),
    ...(Object.keys(separators).length > 0 && { separators }),
    ...(fields.header.size > 0 && { headers: Object.fromEntries(fields.header) }),
    ...(basicAuth && { basicAuth }),
    ...body,
  };
}

function schemaOf({ name, in: place, schema, description, example }: Parameter): JsonObject {
  return adoptSchema({
    // HTTP's own header for who is asking, whose name makes no question.
    ...(place === "header" && /^from$/i.test(name) && { title: "sender's email" }),
    ...Object(schema ?? { type: "string" }),
    ...(description && { description }),
    ...(example !== undefined && { example }),
  });
}
