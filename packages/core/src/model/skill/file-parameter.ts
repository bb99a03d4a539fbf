import type { StoredFile } from "../file.ts";
import type { Schema } from "./schema.ts";

/** A parameter with `x-file`. */
export interface FileParameter {
  name: string;
  /** Media types, such as `image/*`. Empty for any. */
  accept: string[];
  list: boolean;
  required: boolean;
}

/** In the schema's order. */
export function fileParametersOf({ properties = {}, required = [] }: Schema): FileParameter[] {
  return Object.entries(properties).flatMap(([name, { "x-file": file, type }]) => {
    const accept = typeof file === "object" ? (file.accept ?? []) : [];
    return file ? { name, accept, list: type === "array", required: required.includes(name) } : [];
  });
}

export function takesFiles(skill: { input: Schema } | undefined): boolean {
  return skill !== undefined && fileParametersOf(skill.input).length > 0;
}

export function accepts({ accept }: FileParameter, { type }: StoredFile): boolean {
  const names = [type, type.replace(/\/.*/, "/*"), "*/*"];
  return accept.length === 0 || accept.some((each) => names.includes(each.toLowerCase()));
}

/** The input with each file parameter written as `file`, for a reader that knows only JSON Schema. */
export function withFilesAs(input: Schema, file: (parameter: FileParameter) => Schema): Schema {
  const written = fileParametersOf(input).map((parameter) => {
    const { "x-file": _, ...own } = input.properties?.[parameter.name] ?? {};
    const one = file(parameter);
    const description = [own.description, one.description].filter(Boolean).join(" ");
    const schema = parameter.list ? { ...own, items: one } : { ...own, ...one, ...(description && { description }) };
    return [parameter.name, schema];
  });
  return written.length > 0 ? { ...input, properties: { ...input.properties, ...Object.fromEntries(written) } } : input;
}
