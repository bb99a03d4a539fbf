import { ELEMENT, expressionsIn, referencesOf, soleReference } from "../../base/expression.ts";
import type { Json } from "../../base/json.ts";
import { checkAt, type ErrorAt } from "../../base/yaml-document.ts";
import { isSensitive } from "../../model/mask.ts";
import { FALLBACK, type PlaybookStep, playbookOf, stepsOf } from "../../model/skill/execution/playbook.ts";
import type { Manifest } from "../../model/skill/manifest.ts";
import type { Schema } from "../../model/skill/schema.ts";
import { circleIn, graphOf, PARTS, referencesIn } from "../../model/skill/step-graph.ts";
import { CALLER, recordOf, type Shapes, shapeAt } from "./shapes.ts";

/**
 * Throws unless a playbook's steps fit together. Without `skillOf` only the manifest itself is judged; with it,
 * so is what the steps take and give.
 */
export function checkPlaybook(manifest: Manifest, errorAt: ErrorAt, skillOf?: (name: string) => Manifest | undefined) {
  const playbook = playbookOf(manifest);
  if (!playbook) return;
  const at = (path: (string | number)[], check: () => unknown) => checkAt(errorAt, ["execution", ...path], check);
  const shapes = new Map<string, Schema>([
    ["params", manifest.input],
    ["caller", CALLER],
  ]);
  for (const [index, step] of playbook.steps.entries()) {
    if (shapes.has(step.id)) throw errorAt(["execution", "steps", index, "id"], `"${step.id}" is the id of two steps`);
    shapes.set(step.id, resultOf(step, skillOf?.(step.skill)));
  }

  for (const [index, step] of stepsOf(manifest).entries()) {
    const place = step.id === FALLBACK ? [FALLBACK] : ["steps", index];
    const visible = new Map(shapes);
    if (step.id === FALLBACK) visible.set("error", recordOf("code", "message"));
    for (const part of PARTS) {
      at([...place, part], () => {
        if (part === "params" && step.foreach !== undefined) visible.set("item", itemOf(step, shapes));
        for (const reference of referencesIn(step, part)) shapeAt(visible, reference);
      });
    }
    const unknown = step.after.find((id) => !playbook.steps.some((each) => each.id === id));
    if (unknown) throw errorAt(["execution", ...place, "after"], `there is no step "${unknown}"`);
    const skill = skillOf?.(step.skill);
    if (skill) at(place, () => checkCall(manifest, step, skill));
  }
  at(["output"], () => referencesBy(playbook.output).map((each) => shapeAt(shapes, each)));

  const circle = circleIn(graphOf(manifest));
  if (circle) throw errorAt(["execution", "steps"], `the steps wait for each other in a circle: ${circle.join(" → ")}`);
}

/** What later steps see of a step. */
function resultOf({ foreach }: PlaybookStep, skill: Manifest | undefined): Schema {
  const output = skill?.output ?? {};
  const failed = { type: "array", items: recordOf("item", "code", "message") };
  return {
    properties: { status: {}, failed, output: foreach === undefined ? output : { type: "array", items: output } },
  };
}

function referencesBy(template: Json | undefined) {
  return expressionsIn(template).flatMap(referencesOf);
}

function itemOf({ foreach }: PlaybookStep, shapes: Shapes): Schema {
  const list = typeof foreach === "string" ? soleReference(foreach) : undefined;
  return list ? shapeAt(shapes, [...list, ELEMENT]) : {};
}

function checkCall(playbook: Manifest, { params, foreach }: PlaybookStep, skill: Manifest): void {
  const { name, input } = skill;
  const lacking = input.required?.find((each) => {
    const schema = input.properties?.[each];
    return params[each] === undefined && schema?.default === undefined && !schema?.["x-caller"];
  });
  if (lacking) throw new Error(`${name} needs the parameter "${lacking}"`);

  const items = typeof foreach === "string" ? [soleReference(foreach) ?? []] : referencesBy(foreach);
  const label = `the input of ${name}`;
  for (const [param, value] of Object.entries(params)) {
    if (!isSensitive(shapeAt(new Map([[label, input]]), [label, param]))) continue;
    // A sensitive value must be masked in every trace (G9), and the playbook's own would show it.
    for (const [variable, field] of referencesBy(value).flatMap((each) => (each[0] === "item" ? items : [each]))) {
      if (variable === "params" && field && !isSensitive(playbook.input.properties?.[field]))
        throw new Error(`"${param}" of ${name} is x-sensitive, so the playbook's "${field}" must be too`);
    }
  }
}
