import type { Json, JsonObject } from "../base/json.ts";
import { digest, isJsonObject } from "../base/json.ts";
import { textOf } from "../base/template.ts";
import { mayUse } from "../model/access.ts";
import type { EndedCall } from "../model/call.ts";
import type { CallError } from "../model/envelope.ts";
import type { Choice, Form } from "../model/form.ts";
import { isMasked, masker, sensitiveValues } from "../model/mask.ts";
import { rowsOf } from "../model/rows.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { OptionsSource } from "../model/skill/schema.ts";
import type { Scope } from "./scope.ts";

type CallLister = (scope: Scope, lister: Skill) => Promise<EndedCall>;

/** Fetches the live choices (`x-options`) of a skill's parameters, each list once for a request. */
export async function fetchForm(
  scope: Scope,
  skill: Skill,
  params: JsonObject | undefined,
  callLister: CallLister,
): Promise<Form> {
  const { input } = skill;
  const form: Form = { input, options: {} };
  for (const [name, { "x-options": source }] of Object.entries(input.properties ?? {})) {
    if (!source || (params && params[name] === undefined && !input.required?.includes(name))) continue;
    const key = `${skill.hash} ${name}`;
    const fetching = scope.choices.get(key) ?? fetchChoices(scope, skill, source, callLister);
    scope.choices.set(key, fetching);
    const fetched = await fetching;
    form.options[name] = Array.isArray(fetched) ? fetched : [];
    if (!Array.isArray(fetched)) form.failure = fetched;
  }
  return form;
}

async function fetchChoices(
  scope: Scope,
  skill: Skill,
  source: OptionsSource,
  callLister: CallLister,
): Promise<Choice[] | CallError> {
  const lister = scope.catalogue.neededBy(skill, source.skill, scope);
  if (lister?.effect !== "read") {
    return { code: "NOT_FOUND", message: `x-options needs ${source.skill} to be a read skill that is served.` };
  }
  if (!mayUse(lister, scope.caller, scope.platform)) return [];

  const { execution } = await callLister({ ...scope, requestId: digest([scope.requestId, lister.name]) }, lister);
  const { envelope } = execution;
  if (envelope.status === "error") return envelope.error;
  const items = source.from ? at(envelope.output, source.from) : rowsOf(envelope.output)?.items;
  if (!Array.isArray(items)) {
    return { code: "INVALID_OUTPUT", message: `${source.skill} gave no list at "${source.from ?? ""}".` };
  }
  const choices = items.flatMap((item) => {
    const value = isJsonObject(item) ? at(item, source.value ?? "id") : item;
    return value === undefined ? [] : { value, label: textOf(at(item, source.label ?? "name") ?? value) };
  });
  const mask = masker(sensitiveValues(lister.output, envelope.output));
  return choices.map(({ value, label }) => ({
    value,
    label: mask(label),
    ...(isMasked(mask(value)) && { sensitive: true }),
  }));
}

function at(value: Json, path: string): Json | undefined {
  return path
    .split(".")
    .reduce<Json | undefined>(
      (node, key) => (isJsonObject(node) && Object.hasOwn(node, key) ? node[key] : undefined),
      value,
    );
}
