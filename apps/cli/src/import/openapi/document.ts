import { bundle, dereference, parse } from "@apidevtools/json-schema-ref-parser";
import { checkValue, messageOf, SkillwayError } from "@skillway/core";
import { z } from "zod";
import { readText } from "../../project/text-file.ts";

// Only what the import reads. Schemas stay unknown here: once resolved, they may hold cycles.

const text = z
  .union([z.string(), z.number().transform(String)])
  .nullish()
  .transform((value) => value?.trim() || undefined);
const content = z.record(z.string(), z.object({ schema: z.unknown().optional() }).nullable());
const security = z.array(z.record(z.string(), z.array(z.string()).catch([])));

const servers = z
  .array(z.object({ url: z.string(), variables: z.record(z.string(), z.object({ default: text })).default({}) }))
  .default([]);

const parameter = z.object({
  name: z.string(),
  in: z.enum(["path", "query", "header", "cookie"]),
  description: text,
  required: z.boolean().default(false),
  style: z.string().optional(),
  explode: z.boolean().optional(),
  example: z.unknown().optional(),
  schema: z.unknown().optional(),
  content: content.optional(),
});

export const pathSchema = z.looseObject({ servers, parameters: z.array(parameter).default([]) });

export const operationSchema = z.object({
  ...pathSchema.shape,
  summary: text,
  description: text,
  requestBody: z.object({ content }).optional(),
  security: security.optional(),
});

const flow = z.object({ authorizationUrl: text, tokenUrl: text }).nullish();
const scheme = z.object({
  type: z.string(),
  scheme: text,
  in: text,
  name: text,
  flows: z.looseObject({ authorizationCode: flow, clientCredentials: flow }).nullish(),
  openIdConnectUrl: text,
});

const documentSchema = z.object({
  info: z.object({ title: text }).optional(),
  servers,
  security: security.default([]),
  components: z.object({ securitySchemes: z.record(z.string(), scheme).optional() }).nullish(),
  paths: z.record(z.string(), z.unknown(), "must list the API's operations"),
});

export type OpenApi = z.output<typeof documentSchema>;
export type Operation = z.output<typeof operationSchema>;
export type Parameter = z.output<typeof parameter>;
export type SecurityScheme = z.output<typeof scheme>;

/** Follows references within the file and to other files, and none to the network. */
export async function readOpenApi(file: string): Promise<OpenApi> {
  const refuse = (cause: string) => new SkillwayError("MALFORMED", `${file}: ${cause}`);
  if (/^https?:\/\//i.test(file)) throw refuse("download it first, and name the file.");
  const read = ({ url }: { url: string }) => readText(decodeURIComponent(url));
  if (readText(file).trim() === "") throw refuse("is empty.");
  const options = { resolve: { http: false, file: { read } } };
  const value = await parse(file, options)
    .then(async (root) => (Object(root).swagger ? fromSwagger(await bundle(file, root, options)) : root))
    .then((root) => dereference(file, root, options))
    .catch((error) => {
      throw refuse(messageOf(error));
    });
  if (!/^3(\.[01]\b|$)/.test(String(Object(value).openapi))) {
    throw refuse('must be OpenAPI 3.0 or 3.1, or Swagger 2.0, and say so under "openapi" or "swagger".');
  }
  return checkValue(documentSchema, value, "MALFORMED", (path, cause) => `${file}: ${path.join(".")}: ${cause}`);
}

/** `patch` mends the small faults that most files have, such as a missing version. */
async function fromSwagger(swagger: object): Promise<object> {
  const { convertObj } = await import("swagger2openapi");
  // YAML reads an unquoted 2.0 as a number, and its aliases give one object in several places.
  const copy = { ...JSON.parse(JSON.stringify(swagger)), swagger: Number(Object(swagger).swagger).toFixed(1) };
  return (await convertObj(copy, { patch: true, warnOnly: true, refSiblings: "preserve" })).openapi;
}
