import type { Schema } from "@skillway/core";

const SCALARS: Record<string, string> = {
  string: "str",
  integer: "int",
  number: "float",
  boolean: "bool",
  null: "None",
};

/** A stub file with a TypedDict, or an alias, for each schema. The call syntax allows keys that aren't identifiers. */
export function pythonTypes(schemas: Record<string, Schema>): string {
  const declarations: string[] = [];

  function typeOf(schema: Schema, name: string): string {
    if (schema.enum?.length && schema.enum.every((value) => typeof value === "string" || Number.isInteger(value))) {
      return `Literal[${schema.enum.map((value) => JSON.stringify(value)).join(", ")}]`;
    }
    const types = [schema.type ?? (schema.properties ? "object" : "any")].flat().map((type) => {
      if (type === "array") return `list[${typeOf(schema.items ?? {}, `${name}Item`)}]`;
      return type === "object" ? dictOf(schema, name) : (SCALARS[type] ?? "Any");
    });
    return types.join(" | ");
  }

  function dictOf({ properties, required = [] }: Schema, name: string): string {
    if (!properties) return "dict[str, Any]";
    const fields = Object.entries(properties).map(([key, field]) => {
      const type = typeOf(field, `${name}_${key.replace(/\W/g, (sign) => `_${sign.charCodeAt(0)}`)}`);
      return `    ${JSON.stringify(key)}: ${required.includes(key) ? type : `NotRequired[${type}]`},\n`;
    });
    declarations.push(`${name} = TypedDict("${name}", {\n${fields.join("")}})`);
    return name;
  }

  for (const [name, schema] of Object.entries(schemas)) {
    const type = typeOf(schema, name);
    if (type !== name) declarations.push(`${name} = ${type}`);
  }
  return `from typing import Any, Literal, NotRequired, TypedDict\n\n${declarations.join("\n\n")}\n`;
}
