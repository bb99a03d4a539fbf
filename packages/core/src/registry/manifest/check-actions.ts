import { compileCondition, ELEMENT, expressionsIn, referencesOf, soleReference } from "../../base/expression.ts";
import type { JsonObject } from "../../base/json.ts";
import { checkAt, type ErrorAt } from "../../base/yaml-document.ts";
import { isSensitive } from "../../model/mask.ts";
import type { ActionTemplate } from "../../model/skill/action.ts";
import type { Manifest } from "../../model/skill/manifest.ts";
import type { Schema } from "../../model/skill/schema.ts";
import { wordFor } from "../../model/skill/translation.ts";
import { shapeAt } from "./shapes.ts";

/** Throws unless each button reads what the result has and, with `skillOf`, gives only what its target takes. */
export function checkActions(
  manifest: Manifest,
  errorAt: ErrorAt,
  skillOf?: (name: string) => Manifest | undefined,
): void {
  for (const [index, action] of (manifest.actions ?? []).entries()) {
    const at = (key: keyof ActionTemplate, check: () => unknown) => checkAt(errorAt, ["actions", index, key], check);
    const { each, when, skill } = action;
    const shapes = new Map<string, Schema>(Object.entries({ params: manifest.input, output: manifest.output ?? {} }));
    const read = (expressions: ReturnType<typeof expressionsIn>) =>
      expressions.flatMap(referencesOf).map((reference) => shapeAt(shapes, reference));

    at("each", () => {
      if (each === undefined) return;
      if (read(expressionsIn(each)).length === 0) throw new Error(`must be a list, such as "\${output.rows}"`);
      const list = soleReference(each);
      shapes.set("item", list ? shapeAt(shapes, [...list, ELEMENT]) : {});
    });
    const translated = Object.values(manifest.translations ?? {}).map(
      (each) => wordFor(each.actions, action.label) ?? "",
    );
    at("label", () => read(expressionsIn([action.label, ...translated])));
    at("when", () => when === undefined || read([compileCondition(when)]));
    at("params", () => read(expressionsIn(action.params)));
    const target = skill === manifest.name ? manifest : skillOf?.(skill);
    if (target) at("params", () => checkTaken(action.params, target));
  }
}

/** Throws unless a button may give each of these values to the skill. */
export function checkTaken(params: JsonObject, { name, input }: Manifest): void {
  const label = `the input of ${name}`;
  for (const param of Object.keys(params)) {
    const schema = shapeAt(new Map([[label, input]]), [label, param]);
    if (schema["x-caller"]) throw new Error(`"${param}" of ${name} is x-caller, so it comes from whoever presses`);
    if (isSensitive(schema))
      throw new Error(`"${param}" of ${name} is x-sensitive, and a button keeps no secret. Left out, it is asked for`);
  }
}
