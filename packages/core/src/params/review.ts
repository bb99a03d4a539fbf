import { isJsonObject, type Json, type JsonObject, type JsonPath, valueAt, withValueAt } from "../base/json.ts";
import type { Form, Problem, Repair, Review, Situation } from "../model/form.ts";
import { nest, type Parameter, parametersOf } from "../model/skill/parameters.ts";
import { isNullable } from "../model/skill/plain-schema.ts";
import type { Schema } from "../model/skill/schema.ts";
import { validator } from "../model/skill/validator.ts";
import { REQUIRED } from "../model/skill/violations.ts";
import { type Field, fieldsOf, rangesOf } from "./field.ts";
import { completeObjects } from "./needed.ts";
import { fromJson, repair } from "./repair.ts";

/** Repairs parameters where their meaning is certain, and says what is still wrong or missing. */
export function review(given: JsonObject, form: Form, situation: Situation): Review {
  const { input } = form;
  const declared = parametersOf(input);
  const fields = fieldsOf(form);
  const { repairs, problems, ...repaired } = repairAll(nest(input, given), input, fields, situation);
  const { params, lacking } = completeObjects(input, repaired.params);

  const pathOf = (name: string) => declared.get(name)?.path ?? [name];
  const needed = new Set([...lacking, ...(input.required ?? []).filter((name) => !declared.get(name)?.parts.length)]);
  for (const problem of validator(input)(params, (steps) => depthOf(steps, declared, params))) {
    const { param } = problem;
    const isAbsent = param !== "" && valueAt(params, pathOf(param)) === undefined;
    if (isAbsent && isSupplied(declared.get(param))) continue;
    // What is wrong with an object may only be that it isn't complete yet.
    if (lacking.some((name) => name.startsWith(`${param}.`))) continue;
    if (isAbsent && problem.kind === "invalid" && problem.rule === REQUIRED) needed.add(param);
    else if (!problems.some((each) => each.param === param)) problems.push(problem);
  }
  problems.push(...backwardRanges(fields, withoutWrong(params, problems, input), declared));
  const sound = withoutWrong(params, problems, input);

  for (const name of completeObjects(input, sound).lacking) needed.add(name);
  const missing = [...new Set([...declared.keys(), ...needed])].filter(
    (name) => needed.has(name) && valueAt(sound, pathOf(name)) === undefined && !isSupplied(declared.get(name)),
  );
  return { params: sound, repairs, problems, missing };
}

function repairAll(
  given: JsonObject,
  input: Schema,
  fields: readonly Field[],
  situation: Situation,
): Omit<Review, "missing"> {
  const declared = parametersOf(input);
  const repairs: Repair[] = [];
  const problems: Problem[] = [];
  const others = Object.entries(given).filter(
    ([name, value]) => !declared.has(name) && value !== null && name !== "__proto__",
  );
  if (!allowsOthers(input))
    for (const [param, from] of others.splice(0)) problems.push({ param, given: from, kind: "unknown-parameter" });
  let params: Json = Object.fromEntries(Object.entries(given).filter(([name]) => declared.has(name)));

  function repairAt({ name: param, path, parts, schema }: Parameter): void {
    const from = valueAt(params, path);
    if (from === undefined) return;
    const field = fields.find(({ name }) => name === param);
    if (schema["x-caller"] || (from === null && !isNullable(schema))) params = withValueAt(params, path, undefined);
    if (!field || from === null) return;

    const whole = parts.length > 0 ? asWhole(field, from) : undefined;
    const reading = whole ? { value: whole } : repair(field, from, situation);
    params = withValueAt(params, path, "value" in reading ? reading.value : undefined);
    if (!("value" in reading)) problems.push({ param, given: from, ...reading });
    if (whole) parts.forEach(repairAt);
    const to = path.length === 1 ? valueAt(params, path) : undefined;
    if (to !== undefined && JSON.stringify(to) !== JSON.stringify(from)) repairs.push({ param, from, to });
  }

  for (const parameter of Object.keys(given).flatMap((name) => declared.get(name) ?? [])) repairAt(parameter);
  return { params: { ...(params as JsonObject), ...Object.fromEntries(others) }, repairs, problems };
}

/** An object, or a list of one, whose parts can be repaired each by itself. */
function asWhole({ list }: Field, given: Json): Json | undefined {
  const [only, ...others] = list ? [fromJson(given)].flat() : [fromJson(given)];
  if (!isJsonObject(only) || others.length > 0) return undefined;
  return list ? [only] : only;
}

/** How many steps of a path name the parameter that is at fault. A list of several is at fault as a whole. */
function depthOf(steps: string[], declared: ReadonlyMap<string, Parameter>, params: JsonObject): number {
  const isPart = (path: JsonPath) => {
    const above = valueAt(params, path.slice(0, -1));
    return declared.has(path.join(".")) && !(Array.isArray(above) && above.length > 1);
  };
  let depth = 1;
  while (depth < steps.length && isPart(steps.slice(0, depth + 1))) depth++;
  return depth;
}

/** An object that breaks a rule across its fields keeps them, since any one of them may be changed to meet it. */
export function withoutWrong(params: JsonObject, problems: readonly Problem[], input: Schema): JsonObject {
  const sound = problems.reduce<Json>((rest, problem) => {
    const { path = [problem.param] } = parametersOf(input).get(problem.param) ?? {};
    const isKept = valueAt(rest, path) === undefined || isAcrossFields(problem, input);
    return isKept ? rest : withValueAt(rest, path, undefined);
  }, params);
  return sound as JsonObject;
}

export function isAcrossFields(problem: Problem, input: Schema): boolean {
  const isChoice = problem.kind === "invalid" && (problem.keyword === "anyOf" || problem.keyword === "oneOf");
  return isChoice && isJsonObject(problem.given) && Boolean(parametersOf(input).get(problem.param)?.parts.length);
}

/** Unlike JSON Schema, a list of properties is taken as complete unless the schema speaks of others. */
function allowsOthers(input: Schema): boolean {
  const { properties, additionalProperties: others } = input;
  return !properties || others === true || isJsonObject(others) || "patternProperties" in input;
}

/** Whether the executor gives the parameter a value. */
function isSupplied(parameter: Parameter | undefined): boolean {
  const { default: fallback, "x-caller": claim } = parameter?.path.length === 1 ? parameter.schema : {};
  return fallback !== undefined || claim !== undefined;
}

function backwardRanges(
  fields: readonly Field[],
  params: JsonObject,
  declared: ReadonlyMap<string, Parameter>,
): Problem[] {
  // Times of day are left alone: 22:00 to 06:00 is a night.
  const ranges = rangesOf(fields).filter(({ start }) => start.kind !== "time");
  return ranges.flatMap(({ start, end }): Problem[] => {
    const [first, last] = [start, end].map(({ name }) => valueAt(params, declared.get(name)?.path ?? []));
    if (typeof first !== "string" || typeof last !== "string" || !(Date.parse(last) < Date.parse(first))) return [];
    const rule = `must not be before ${start.label === start.label.toLowerCase() ? `the ${start.label}` : `“${start.label}”`}`;
    return [{ param: end.name, given: last, kind: "invalid", rule, keyword: "notBefore", limit: first }];
  });
}
