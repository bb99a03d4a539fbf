import type { Json } from "../../base/json.ts";

/** Live choices: call `skill`, take the list at `from`, and read `value` and `label` from each of its items. */
export interface OptionsSource {
  skill: string;
  from?: string;
  value?: string;
  label?: string;
}

/** The keywords of JSON Schema 2020-12 that Skillway reads itself, and its own `x-` keywords. Others only validate. */
export interface Schema {
  type?: string | string[];
  title?: string;
  description?: string;
  format?: string;
  pattern?: string;
  enum?: Json[];
  const?: Json;
  default?: Json;
  examples?: Json[];
  minimum?: number;
  maximum?: number;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: boolean | Schema;
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  "x-ask"?: string;
  "x-prefer"?: "past" | "future";
  "x-synonyms"?: Record<string, string[]>;
  "x-options"?: OptionsSource;
  "x-file"?: boolean | { accept?: string[] };
  "x-message"?: boolean;
  "x-multiline"?: boolean;
  "x-caller"?: string;
  "x-sensitive"?: boolean;
}
