import { leavesOf } from "../../base/json.ts";
import type { YamlDocument } from "../../base/yaml-document.ts";
import { splitTemplate } from "../../model/skill/execution/placeholders.ts";
import { fileParametersOf } from "../../model/skill/file-parameter.ts";
import type { Manifest } from "../../model/skill/manifest.ts";

/** Each would give a file parameter a value that is no file, or judge a file as if it were a text. */
const NOT_WITH_FILES = ["items", "properties", "default", "enum", "x-options", "x-caller", "x-message"];

/** That `x-file` stands where it is read, and that the skill's runtime can pass the file on. */
export function checkFiles({ input, execution }: Manifest, { errorAt }: YamlDocument): void {
  const { properties = {}, ...rest } = input;
  const misplaced = "x-file only counts on a parameter itself. For several files, put it beside type: array";
  if (holdsKeyword(rest)) throw errorAt(["input"], misplaced);
  for (const [name, schema] of Object.entries(properties)) {
    const path = ["input", "properties", name];
    if (Object.values(schema).some(holdsKeyword)) throw errorAt(path, misplaced);
    if (!schema["x-file"]) continue;
    if (schema.type !== undefined && schema.type !== "array")
      throw errorAt(path, `${name} is a file, so it has no type, or type: array for several`);
    const stray = NOT_WITH_FILES.find((keyword) => keyword in schema);
    if (stray) throw errorAt(path, `${name} is a file, so it can't have ${stray}`);
    if (execution.runtime === "mcp") throw errorAt(path, "an MCP tool's arguments are JSON, so it can't take a file");
  }

  if (execution.runtime !== "http") return;
  const { body = null, encoding } = execution;
  const templates = leavesOf(body);
  for (const { name, list } of fileParametersOf(input)) {
    const isWhole = (piece: ReturnType<typeof splitTemplate>[number]) =>
      typeof piece === "object" && piece.source === "params" && piece.path.join(".") === name;
    const isSent = templates.some((template) => splitTemplate(template).some(isWhole));
    if (isSent && encoding !== "multipart" && (list || typeof body !== "string"))
      throw errorAt(
        ["execution", "body"],
        `${name} is a file, so it needs encoding: multipart, or to be the whole body`,
      );
  }
}

function holdsKeyword(node: unknown): boolean {
  return typeof node === "object" && node !== null && ("x-file" in node || Object.values(node).some(holdsKeyword));
}
