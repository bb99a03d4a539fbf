import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { entryOf, type Manifest, type Schema, withFilesAs } from "@skillway/core";
import { ignoreFolder } from "../project/git-ignore.ts";
import type { FolderSkill } from "../project/skill-folders.ts";
import { STORE_FOLDER } from "../wiring/store.ts";
import { pythonTypes } from "./python-types.ts";
import { shipped } from "./templates.ts";

const NOTICE = "Generated from skill.yaml by `skillway types`. Don't edit it.";

const TEXT = { type: "string" };
const A_FILE: Schema = {
  type: "object",
  properties: { id: TEXT, name: TEXT, type: TEXT, size: { type: "integer" }, path: TEXT },
  required: ["id", "name", "type", "size", "path"],
};

/** Puts the JSON Schemas where the project's files point editors to, wherever Skillway itself is installed. */
export function writeSchemas(dir: string): void {
  cpSync(shipped("../schemas"), join(dir, STORE_FOLDER, "schemas"), { recursive: true });
  ignoreFolder(join(dir, STORE_FOLDER));
}

/** Writes each handler's types beside it, and gives the paths of those that changed. */
export async function writeTypes(dir: string, skills: readonly FolderSkill[]): Promise<string[]> {
  const changed = [];
  for (const { folder, manifest } of skills) {
    const file = await typesFileOf(manifest);
    if (!file) continue;
    const path = join(dir, folder, file.name);
    if (existsSync(path) && readFileSync(path, "utf8") === file.text) continue;
    writeFileSync(path, file.text);
    changed.push(join(folder, file.name));
  }
  return changed;
}

async function typesFileOf(manifest: Manifest) {
  const entry = entryOf(manifest);
  if (!entry) return undefined;
  const schemas = { Params: asReceived(withFilesAs(manifest.input, () => A_FILE)), Output: manifest.output ?? {} };
  if (entry.endsWith(".py")) return { name: "skill_types.pyi", text: `# ${NOTICE}\n${pythonTypes(schemas)}` };

  const { compile } = await import("json-schema-to-typescript-lite");
  // A manifest must not make this command read a file or an address.
  const options = { additionalProperties: false, $refOptions: { resolve: { external: false } } };
  const types = Object.entries(schemas).map(([title, schema]) =>
    Object.keys(schema).length > 0
      ? compile({ ...schema, title } as object, title, options)
      : `export type ${title} = unknown;`,
  );
  const context = readFileSync(shipped("templates/context.d.ts"), "utf8");
  return { name: "skill.d.ts", text: [`// ${NOTICE}`, ...(await Promise.all(types)), context].join("\n") };
}

/** A parameter with a default, or from the caller's identity, is always there by the time the handler runs. */
function asReceived(input: Schema): Schema {
  const filled = Object.entries(input.properties ?? {}).filter(([, each]) => "default" in each || "x-caller" in each);
  return { ...input, required: [...new Set([...(input.required ?? []), ...filled.map(([name]) => name)])] };
}
