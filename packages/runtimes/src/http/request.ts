import {
  type HttpExecution,
  isJsonObject,
  isStoredFile,
  type Json,
  type JsonObject,
  type Placeholder,
  spellPlaceholder,
  splitTemplate,
  stringifyExactJson,
} from "@skillway/core";
import {
  asText,
  fillHeaders,
  fillJson,
  fillText,
  lookUp,
  percentEncode,
  Unfillable,
  type Values,
} from "../remote/templates.ts";

export interface HttpRequest {
  method: string;
  url: URL;
  headers: Map<string, string>;
  body: string | Uint8Array | null;
  /** In place of the body, until `withUpload` has read its files: a multipart form's fields, or one file. */
  upload?: JsonObject;
}

const CONTENT_TYPES = { json: "application/json", form: "application/x-www-form-urlencoded" };

/** Throws `Unfillable`. */
export function buildRequest(execution: HttpExecution, values: Values): HttpRequest {
  const { method, basicAuth, encoding, separators } = execution;
  const url = fillUrl(execution.url, values);
  const query = encodeForm(fillJson(execution.query, values), separators);
  url.search = [url.search.slice(1), query].filter(Boolean).join("&");

  const content = execution.body === undefined ? undefined : fillJson(execution.body, values);
  const headers = new Map([["accept", "application/json, */*;q=0.5"]]);
  const isUpload = encoding === "multipart" || isStoredFile(content);
  if (content !== undefined && !isUpload) headers.set("content-type", CONTENT_TYPES[encoding]);
  if (basicAuth) {
    const pair = [basicAuth.username, basicAuth.password].map((part) => fillText(part, values)).join(":");
    headers.set("authorization", `Basic ${Buffer.from(pair).toString("base64")}`);
  }
  for (const [name, value] of fillHeaders(execution.headers, values)) headers.set(name, value);

  if (content === undefined) return { method, url, headers, body: null };
  if (isUpload) return { method, url, headers, body: null, upload: isJsonObject(content) ? content : {} };
  return {
    method,
    url,
    headers,
    body: encoding === "form" ? encodeForm(content, separators) : stringifyExactJson(content),
  };
}

function fillUrl(template: string, values: Values): URL {
  let text = "";
  /** What stands before the first value from a call. It alone decides the host. */
  let trusted: string | undefined;
  for (const piece of splitTemplate(template)) {
    if (typeof piece === "string") text += piece;
    else if (piece.source === "env") text += variableIn(text, asText(lookUp(piece, values) ?? ""));
    else {
      trusted ??= text;
      text += valueIn(text, piece, lookUp(piece, values));
    }
  }
  const [url, base] = [URL.parse(text), URL.parse(trusted ?? text)];
  if (!url || url.origin !== base?.origin || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Unfillable(`${template} must give an http or https address, with no user name in it.`);
  }
  return url;
}

/** Before the query a variable is a part of the address as it stands, such as `https://hr.example.com/v2/`. */
function variableIn(before: string, value: string): string {
  return before.includes("?") ? percentEncode(value) : value.trim().replace(/\/+$/, "");
}

function valueIn(before: string, placeholder: Placeholder, value: Json | undefined): string {
  const items = [value ?? ""].flat().map(asText);
  const text = items.join(",");
  // Dots are refused even beside an encoded slash, since some proxies decode a path before they resolve it.
  const climbs = text.split(/[/\\]/).some((part) => /^\.{1,2}(;|$)/.test(part));
  if (!before.includes("?") && (text === "" || climbs)) {
    const cause = `can't be empty, "." or "..", since it goes into an address.`;
    const param = placeholder.source === "params" ? placeholder.path[0] : undefined;
    throw new Unfillable(param ? `That ${cause}` : `${spellPlaceholder(placeholder)} ${cause}`, param);
  }
  return items.map(percentEncode).join(",");
}

/** A list repeats its name unless it has a separator, and an object's fields become `name[field]`. */
function encodeForm(fields: Json | undefined, separators: Record<string, string>): string {
  const pairs = (name: string, value: Json): string[] => {
    if (value === null) return [];
    if (isJsonObject(value)) return Object.entries(value).flatMap(([key, item]) => pairs(`${name}[${key}]`, item));
    if (!Array.isArray(value)) return [`${percentEncode(name)}=${percentEncode(String(value))}`];
    if (Object.hasOwn(separators, name) && value.length > 0)
      return pairs(name, value.map(asText).join(separators[name]));
    return value.flatMap((item, index) => pairs(isJsonObject(item) ? `${name}[${index}]` : name, item));
  };
  return Object.entries(isJsonObject(fields) ? fields : {})
    .flatMap(([name, value]) => pairs(name, value))
    .join("&");
}
