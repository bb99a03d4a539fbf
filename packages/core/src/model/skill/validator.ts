import { Ajv2020, type ErrorObject, type ValidateFunction } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { messageOf } from "../../base/errors.ts";
import { digest, type Json } from "../../base/json.ts";
import type { Problem } from "../form.ts";
import { withIntegers } from "./integers.ts";
import { compilePattern } from "./pattern.ts";
import type { Schema } from "./schema.ts";
import { type DepthOf, problemsOf } from "./violations.ts";

type Validate = (value: Json, depthOf?: DepthOf) => Problem[];

const META = new Ajv2020({ strict: false, logger: false });
const COMPILED = new WeakMap<Schema, Validate>();
const SOUND = new Set<string>();

/** Checks values against JSON Schema 2020-12. Throws if the schema itself is invalid. Compiled once per object. */
export function validator(schema: Schema): Validate {
  const cached = COMPILED.get(schema);
  if (cached) return cached;
  const check = compile(schema);
  // Ajv knows a long integer only as the nearest double.
  const validate: Validate = (value, depthOf = () => 1) =>
    check(value) || check(withIntegers(schema, value, Number)) ? [] : problemsOf(check.errors ?? [], depthOf);
  COMPILED.set(schema, validate);
  return validate;
}

/** Throws if the schema is invalid. Publishing reads a manifest more than once, so those that passed are remembered. */
export function checkSchema(schema: Schema): void {
  const fingerprint = digest(schema);
  if (!SOUND.has(fingerprint)) compile(schema);
  SOUND.add(fingerprint);
}

function compile(schema: Schema): ValidateFunction {
  // Whatever dialect a schema names, it is read as 2020-12, and never as Ajv's asynchronous kind.
  const { $schema: _dialect, $async: _async, ...rules }: Record<string, unknown> = { ...schema };
  try {
    if (!META.validateSchema(rules)) throw new Error(firstFault(META.errors?.[0]));
    const check = newAjv().compile(rules);
    // A `$ref` that leads back to itself compiles, and overflows the stack only when it is used.
    check(Object.fromEntries(Object.keys(schema.properties ?? {}).map((name) => [name, null])));
    return check;
  } catch (error) {
    const cause = error instanceof RangeError ? "it refers to itself without end" : messageOf(error);
    throw new Error(`Not a valid JSON Schema: ${cause}`, { cause: error });
  }
}

function firstFault(error: ErrorObject | undefined): string {
  const allowed: string[] | undefined = error?.params.allowedValues;
  const path = error?.instancePath.slice(1).replaceAll("/", ".");
  return `${path} ${allowed ? `must be one of ${allowed.join(", ")}` : error?.message}`;
}

/** Each schema has an Ajv of its own, so that two versions may share an `$id` and a dropped one can be collected. */
function newAjv(): Ajv2020 {
  const ajv = new Ajv2020({
    meta: false,
    validateSchema: false,
    strict: false,
    strictNumbers: true,
    logger: false,
    allErrors: true,
    verbose: true,
    ownProperties: true,
    multipleOfPrecision: 9,
    // Optimising takes half of the time to compile, which a large import spends hundreds of times over.
    code: {
      optimize: false,
      regExp: Object.assign((source: string) => linearRegExp(source), { code: "linearRegExp" }),
    },
  });
  // The stock check of `url` backtracks.
  return formats.default(ajv).addFormat("url", URL.canParse) as Ajv2020;
}

function linearRegExp(source: string) {
  const pattern = compilePattern(source);
  // Ajv tells patterns apart by `toString`.
  return { test: (text: string) => pattern.test(text), toString: () => source };
}
