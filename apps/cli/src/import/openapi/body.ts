import { isJsonObject, type Json, type JsonObject } from "@skillway/core";
import { adoptSchema } from "../foreign-schema.ts";
import type { Operation } from "./document.ts";
import type { Inputs } from "./inputs.ts";

/** `contentType` is set where the runtime's own wouldn't do. */
interface Body {
  body?: Json;
  encoding?: "form" | "multipart";
  contentType?: string;
}

const JSON_TYPE = /^application\/([\w.-]+\+)?json\b/;

/** A body's fields become parameters of their own, and what is uploaded becomes a file parameter. */
export function bodyOf({ requestBody }: Operation, inputs: Inputs): Body {
  const content = requestBody?.content ?? {};
  const types = Object.keys(content);
  const schemaOf = (type: string) => adoptSchema(content[type]?.schema);
  const typeLike = (pattern: RegExp) => types.find((type) => pattern.test(type) && !isFile(schemaOf(type)));

  // Some files give a document's schema under the type that stands for any.
  const json = typeLike(JSON_TYPE) ?? types.find((type) => type === "*/*" && isDocument(schemaOf(type)));
  const multipart = typeLike(/^multipart\/form-data/);
  const form = typeLike(/^application\/x-www-form-urlencoded/);
  const uploads = multipart !== undefined && Object.values(Object(schemaOf(multipart).properties)).some(holdsFiles);
  if (json) {
    const isPlain = json === "application/json" || json === "*/*";
    return { body: fieldsOf(schemaOf(json), inputs), ...(!isPlain && { contentType: json }) };
  }
  if (form && !uploads) return { body: fieldsOf(schemaOf(form), inputs), encoding: "form" };
  if (multipart) return { body: fieldsOf(withFiles(schemaOf(multipart)), inputs), encoding: "multipart" };
  if (types.length === 0) return {};

  const raw = types.filter((type) => !isDocument(schemaOf(type)));
  if (raw.length === 0) throw new Error(`its body is ${types.join(" or ")}, not JSON, a form or a file.`);
  const anyFile = raw.find((type) => type === "application/octet-stream" || type === "*/*");
  const body = inputs.add(
    "file",
    { "x-file": anyFile ? true : { accept: raw.map((type) => type.split(";")[0] ?? type) } },
    true,
  );
  return { body, ...(anyFile && anyFile !== "*/*" && raw.length === 1 && { contentType: anyFile }) };
}

function fieldsOf(schema: JsonObject, inputs: Inputs): Json {
  if (!isJsonObject(schema.properties) || schema.anyOf) return inputs.add("body", schema, true);
  // Without its one wrapper, such as `data`, a body would be empty, though few files require it.
  const [only, ...others] = Object.entries(schema.properties);
  const isWrapped = only && others.length === 0 && isJsonObject(only[1]) && (only[1].properties ?? only[1].anyOf);
  return Object.fromEntries(inputs.spread(isWrapped ? { ...schema, required: [only[0]] } : schema, true));
}

/** An upload with one place for a file is pointless without it. */
function withFiles(schema: JsonObject): JsonObject {
  const fields = Object.entries(isJsonObject(schema.properties) ? schema.properties : {});
  if (fields.length === 0) return { type: "object", required: ["file"], properties: { file: { "x-file": true } } };
  const properties = fields.map(([name, field]) => {
    if (!holdsFiles(field)) return [name, field];
    const { type, description } = Object(field);
    return [name, { ...(type === "array" && { type }), ...(description && { description }), "x-file": true }];
  });
  const files = fields.flatMap(([name, field]) => (holdsFiles(field) ? name : []));
  const isUpload = files.length === 1 && !schema.required;
  return {
    type: "object",
    required: isUpload ? files : (schema.required ?? []),
    properties: Object.fromEntries(properties),
  };
}

function holdsFiles(schema: unknown): boolean {
  return isJsonObject(schema) && (isFile(schema) || (isJsonObject(schema.items) && isFile(schema.items)));
}

function isFile({ format }: JsonObject): boolean {
  return format === "binary";
}

function isDocument({ type, properties, anyOf }: JsonObject): boolean {
  return Boolean(properties ?? anyOf) || type === "array" || type === "object";
}
