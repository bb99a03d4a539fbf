import { z } from "zod";
import { commonKeys } from "./common.ts";

const scalar = z.union([z.string(), z.number(), z.boolean()], "must be a text, a number or a boolean");

const headerName = z
  .string()
  .regex(/^[\w!#$%&'*+.^`|~-]+$/, "is not a header's name")
  .refine(
    (name) => !/^(host|content-length|transfer-encoding|connection|keep-alive|upgrade|expect)$/i.test(name),
    "is set by Skillway itself",
  );

export const httpHeaders = z.record(headerName, scalar.transform(String)).default({});

/** One request, made from templates. */
export const httpExecution = z.strictObject({
  runtime: z.literal("http"),
  method: z
    .string()
    .toUpperCase()
    .pipe(z.enum(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"]))
    .default("GET"),
  url: z.string(),
  query: z.record(z.string(), z.union([scalar, z.array(scalar)], "must be a value or a list of values")).default({}),
  headers: httpHeaders,
  basicAuth: z.strictObject({ username: z.string(), password: z.string() }).optional(),
  body: z.json().optional(),
  encoding: z.enum(["json", "form", "multipart"]).default("json"),
  /** By name, what joins the items of a list in the query or a form. Without one, the name is repeated. */
  separators: z.record(z.string(), z.string()).default({}),
  ...commonKeys,
});

export type HttpExecution = z.output<typeof httpExecution>;
