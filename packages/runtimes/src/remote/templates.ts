import {
  isJsonObject,
  type Json,
  type Placeholder,
  spellPlaceholder,
  splitTemplate,
  stringifyExactJson,
} from "@skillway/core";

/** What placeholders are filled from, by their source. */
export type Values = Partial<Record<"params" | "caller" | "env" | "connections", object>>;

/** A template can't be filled. `param` is set when another value for that parameter would do. */
export class Unfillable extends Error {
  constructor(
    message: string,
    readonly param?: string,
  ) {
    super(message);
  }
}

/** Only a parameter may be absent: without its token or its `owner=` filter, a request would be another request. */
export function lookUp(placeholder: Placeholder, values: Values): Json | undefined {
  const { source, path } = placeholder;
  const value = [source, ...path].reduce<Json | undefined>(
    (node, key) => (isJsonObject(node) && Object.hasOwn(node, key) ? node[key] : undefined),
    values as Json,
  );
  if (source === "params" || (value !== undefined && value !== null && value !== "")) return value;
  throw new Unfillable(
    source === "env"
      ? `The variable ${path.join(".")} isn't set. Put it in .env, or in the server's environment.`
      : `The caller's identity has nothing for ${spellPlaceholder(placeholder)}.`,
  );
}

/** A value within a text. A list's items stand between commas. */
export function asText(value: Json): string {
  if (Array.isArray(value)) return value.map(asText).join(",");
  return typeof value === "object" ? stringifyExactJson(value) : String(value);
}

/** Undefined when a parameter in it is absent. Values are never read as templates themselves. */
export function fillText(
  template: string,
  values: Values,
  encode: (value: Json, placeholder: Placeholder) => string = asText,
): string | undefined {
  const pieces = splitTemplate(template).map((piece) => {
    if (typeof piece === "string") return piece;
    const value = lookUp(piece, values);
    return value === undefined || value === null ? undefined : encode(value, piece);
  });
  return pieces.includes(undefined) ? undefined : pieces.join("");
}

/** A text that is one placeholder keeps its value's type. Keys and items whose parameter is absent are left out. */
export function fillJson(template: Json, values: Values): Json | undefined {
  if (Array.isArray(template)) {
    return template.map((item) => fillJson(item, values)).filter((item) => item !== undefined);
  }
  if (isJsonObject(template)) {
    const entries = Object.entries(template).map(([key, item]) => [key, fillJson(item, values)]);
    return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
  }
  if (typeof template !== "string") return template;
  const [only, ...others] = splitTemplate(template);
  return typeof only === "object" && others.length === 0 ? lookUp(only, values) : fillText(template, values);
}

/** Half a character becomes U+FFFD, where `encodeURIComponent` would throw. */
export function percentEncode(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString());
}

/** By lower-case name. What a header can't hold is percent-encoded, so that no value ends it or starts another. */
export function fillHeaders(templates: Record<string, string>, values: Values): Map<string, string> {
  const headers = new Map<string, string>();
  for (const [written, template] of Object.entries(templates)) {
    const name = written.toLowerCase();
    const text = fillText(template, values, (value, { source }) => {
      if (source === "env") return asText(value).trim();
      return name === "cookie" ? percentEncode(asText(value)) : asText(value);
    });
    if (text !== undefined) headers.set(name, text.replace(/[^ -~]+/g, percentEncode));
  }
  return headers;
}
