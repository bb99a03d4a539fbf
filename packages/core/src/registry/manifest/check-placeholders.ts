import type { YamlDocument } from "../../base/yaml-document.ts";
import type { Placeholder } from "../../model/skill/execution/placeholders.ts";
import { spellPlaceholder, splitTemplate } from "../../model/skill/execution/placeholders.ts";
import type { Manifest } from "../../model/skill/manifest.ts";
import type { Schema } from "../../model/skill/schema.ts";

export type PlaceholderSource = "params" | "caller" | "env" | "connections";

const CALLER_FIELDS = ["id", "name", "email", "roles", "permissions", "locale", "timezone"];

/** Throws unless every placeholder in `fields`, which lie under `execution`, names something that will be there. */
export function checkPlaceholders(
  fields: object,
  sources: PlaceholderSource[],
  manifest: Manifest,
  { errorAt }: YamlDocument,
): void {
  for (const [path, text] of textsIn(fields, ["execution"])) {
    if (/\$\{[^}]*$/.test(text.replaceAll("$${", ""))) throw errorAt(path, "has a placeholder without its closing }");
    for (const piece of splitTemplate(text)) {
      if (typeof piece === "string") continue;
      const cause = faultOf(piece, sources, manifest);
      if (cause) throw errorAt(path, `${spellPlaceholder(piece)} ${cause}`);
    }
  }
}

function textsIn(node: unknown, path: string[]): [string[], string][] {
  if (typeof node === "string") return [[path, node]];
  if (typeof node !== "object" || node === null) return [];
  return Object.entries(node).flatMap(([key, child]) => textsIn(child, [...path, key]));
}

function faultOf({ source, path }: Placeholder, sources: PlaceholderSource[], manifest: Manifest) {
  const { input, execution, connections = [] } = manifest;
  const [name = "", ...rest] = path;
  switch (sources.find((each) => each === source)) {
    case "params":
      return describes(input, path, true) ? undefined : "is not among the parameters under input";
    case "caller":
      if (name === "claims" ? rest.length > 0 : CALLER_FIELDS.includes(name) && rest.length === 0) return undefined;
      return `must name ${CALLER_FIELDS.join(", ")} or claims.NAME`;
    case "env":
      return execution.env.includes(path.join(".")) ? undefined : "is not declared under execution.env";
    case "connections":
      if (rest.join(".") !== "token") return "must be of the form connections.NAME.token";
      return connections.includes(name) ? undefined : `needs "${name}" among the skill's connections`;
    default:
      return `must start with ${sources.join(" or ")}. For a literal \${, write $\${`;
  }
}

/** An object that lists no properties may hold any, but the parameters themselves must be listed. */
function describes(schema: Schema, [name, ...rest]: string[], isRoot = false): boolean {
  if (name === undefined) return true;
  const { properties, type = "object" } = schema;
  if (!properties) return !isRoot && [type].flat().includes("object");
  return Object.hasOwn(properties, name) && describes(properties[name] ?? {}, rest);
}
