import type { ASTNode, ParseResult } from "@marcbachmann/cel-js";
import { createEnvironment } from "./cel-environment.ts";
import { messageOf } from "./errors.ts";
import { isJsonObject, type Json } from "./json.ts";
import { fromBigInt } from "./parse-json.ts";
import { textOf } from "./template.ts";

/** What an expression reads: a variable, then the fields below it. `[]` stands for any element of a list. */
export type VariablePath = [variable: string, ...fields: string[]];
export const ELEMENT = "[]";

/** Macros whose first argument names each element in turn. */
const LOOPS = ["all", "exists", "exists_one", "filter", "map"];
/** Names that are CEL's own. */
const BUILT_IN = ["cel", "optional", "int", "uint", "double", "bool", "string", "bytes", "list", "map", "type"];

const cel = createEnvironment();

/** Throws unless `source` is a CEL expression. */
export function compile(source: string): ParseResult {
  const expression = explaining(source, () => cel.parse(source));
  const { error } = expression.check();
  if (error) throw explain(source, error);
  return expression;
}

/** A condition may be written bare, or in `${…}` like any other expression. */
export function compileCondition(source: string): ParseResult {
  return (source.startsWith("${") && soleExpression(source)) || compile(source);
}

export function holdsTrue(condition: string, variables: object): boolean {
  const value = run(compileCondition(condition), variables);
  if (typeof value !== "boolean") throw new Error(`"${condition}" is neither true nor false`);
  return value;
}

/** Fills in every `${…}` of a value. Text that is one expression and nothing else keeps that expression's type. */
export function fill(template: Json, variables: object): Json {
  if (Array.isArray(template)) return template.map((each) => fill(each, variables));
  if (isJsonObject(template))
    return Object.fromEntries(Object.entries(template).map(([key, each]) => [key, fill(each, variables)]));
  if (typeof template !== "string") return template;
  const sole = soleExpression(template);
  if (sole) return run(sole, variables);
  return partsOf(template)
    .map((part) => (typeof part === "string" ? part : textOf(run(part, variables))))
    .join("");
}

/** Every `${…}` of a value. Throws if one isn't CEL. */
export function expressionsIn(template: Json | undefined): ParseResult[] {
  if (typeof template === "string") return partsOf(template).filter((part) => typeof part !== "string");
  return typeof template === "object" && template ? Object.values(template).flatMap(expressionsIn) : [];
}

export function referencesOf({ ast }: ParseResult): VariablePath[] {
  return referencesBelow(ast, new Map());
}

/** What a value is, if it is nothing but a reference, or a list filtered from one. */
export function soleReference(template: string): VariablePath | undefined {
  const sole = soleExpression(template);
  return sole && pathOf(sole.ast, new Map());
}

/** A long expression is written as a YAML block, which ends in a line break. */
function soleExpression(text: string): ParseResult | undefined {
  const [only, ...rest] = partsOf(text);
  return typeof only === "function" && rest.length <= 1 && rest.every((part) => part === "\n") ? only : undefined;
}

/** Variables that a macro has bound, with what each stands for where that is known. */
type Bound = ReadonlyMap<string, VariablePath | undefined>;

function referencesBelow(node: ASTNode, bound: Bound): VariablePath[] {
  if (node.op === "value") return [];
  if (node.op === "rcall") {
    const [name, receiver, [first, ...rest]] = node.args;
    if (first?.op === "id" && (LOOPS.includes(name) || name === "bind")) {
      const list = pathOf(receiver, bound);
      const inner = new Map(bound).set(first.args, list && [...list, ELEMENT]);
      return [...referencesBelow(receiver, bound), ...rest.flatMap((each) => referencesBelow(each, inner))];
    }
  }
  const path = pathOf(node, bound);
  const children = [node.args].flat(2).filter((each): each is ASTNode => isJsonObject(each) && "op" in each);
  return [...(path ? [path] : []), ...children.flatMap((child) => referencesBelow(child, bound))];
}

function pathOf(node: ASTNode, bound: Bound): VariablePath | undefined {
  const below = (parent: ASTNode, field: string): VariablePath | undefined => {
    const path = pathOf(parent, bound);
    return path && [...path, field];
  };
  switch (node.op) {
    case "id":
      if (bound.has(node.args)) return bound.get(node.args);
      return BUILT_IN.includes(node.args) ? undefined : [node.args];
    case ".":
    case ".?":
      return below(...node.args);
    case "[]":
    case "[?]": {
      const [parent, key] = node.args;
      return below(parent, key.op === "value" && typeof key.args === "string" ? key.args : ELEMENT);
    }
    case "rcall":
      return node.args[0] === "filter" ? pathOf(node.args[1], bound) : undefined;
    default:
      return undefined;
  }
}

/** `$${` is a plain `${`. */
function partsOf(text: string): (string | ParseResult)[] {
  const parts: (string | ParseResult)[] = [];
  let rest = text;
  for (let opening = /\$?\$\{/.exec(rest); opening; opening = /\$?\$\{/.exec(rest)) {
    parts.push(rest.slice(0, opening.index));
    rest = rest.slice(opening.index + opening[0].length);
    const end = opening[0].length === 2 ? closingBrace(rest) : -1;
    parts.push(end < 0 ? opening[0].slice(1) : compile(rest.slice(0, end)));
    rest = rest.slice(end + 1);
  }
  return [...parts, rest].filter((part) => part !== "");
}

/** An expression may have braces of its own, in maps and in strings. */
function closingBrace(text: string): number {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[{}]/gs)) {
    if (token === "{") depth++;
    if (token === "}" && depth-- === 0) return index;
  }
  throw new Error(`"\${${text}" has no closing brace`);
}

function run(expression: ParseResult, variables: object): Json {
  return explaining(expression.ast.input, () => JSON.parse(JSON.stringify(expression(variables), asJson)));
}

function asJson(_: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`it comes to ${value}`);
  return typeof value === "bigint" ? fromBigInt(value) : value;
}

function explaining<T>(source: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw explain(source, error);
  }
}

/** The library's message goes on to draw the expression. */
function explain(source: string, error: unknown): Error {
  return new Error(`in "${source.trim()}": ${messageOf(error).split("\n")[0]}`);
}
