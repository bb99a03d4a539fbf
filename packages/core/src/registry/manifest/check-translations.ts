import { messageOf } from "../../base/errors.ts";
import { checkTemplate } from "../../base/template.ts";
import type { YamlDocument } from "../../base/yaml-document.ts";
import type { Manifest } from "../../model/skill/manifest.ts";

/** A translation only words what the skill has, so that it behaves the same in every language. */
export function checkTranslations(
  { translations = {}, input, errors, actions = [] }: Manifest,
  { errorAt }: YamlDocument,
): void {
  for (const [tag, translation] of Object.entries(translations)) {
    const at = (path: string[], cause: string) => errorAt(["translations", tag, ...path], cause);
    const asked = Object.keys(translation["x-ask"] ?? {}).find((name) => !Object.hasOwn(input.properties ?? {}, name));
    if (asked !== undefined) throw at(["x-ask", asked], "is not one of the skill's parameters");
    const code = Object.keys(translation.errors ?? {}).find((each) => !Object.hasOwn(errors, each));
    if (code !== undefined) throw at(["errors", code], "is not one of the skill's errors");
    const label = Object.keys(translation.actions ?? {}).find((each) => !actions.some(({ label }) => label === each));
    if (label !== undefined) throw at(["actions", label], "is not the label of one of the skill's actions");

    const refusals = Object.entries(translation.errors ?? {}).map(([each, template]) => ({
      path: ["errors", each],
      template,
    }));
    for (const { path, template } of [{ path: ["reply"], template: translation.reply ?? "" }, ...refusals]) {
      try {
        checkTemplate(template);
      } catch (error) {
        throw at(path, messageOf(error));
      }
    }
  }
}
