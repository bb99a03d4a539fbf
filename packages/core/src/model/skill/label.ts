import type { Schema } from "./schema.ts";

/** A parameter in plain words: its title, else "start date" from `start_date` or `startDate`. */
export function labelOf(name: string, schema: Schema | undefined): string {
  return schema?.title ?? spaced(name).toLowerCase();
}

/** An identifier with spaces between its words. */
export function spaced(name: string): string {
  return name
    .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ")
    .replace(/[\s_-]+/g, " ")
    .trim();
}

export function capitalised(label: string): string {
  return label.replace(/^./u, (first) => first.toUpperCase());
}
