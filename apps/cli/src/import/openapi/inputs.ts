import type { JsonObject } from "@skillway/core";
import { withOnlyValue, withoutDefault } from "../foreign-schema.ts";
import { freeName, placeholder } from "../names.ts";

/** A skill's parameters, gathered from the several places of a request. */
export class Inputs {
  readonly #properties = new Map<string, JsonObject>();
  readonly #required: string[] = [];
  #oneNeeded: string[] = [];

  /** Gives the parameter's placeholder. Its name is the API's, as far as that is a free identifier. */
  add(wanted: string, schema: JsonObject, required: boolean): string {
    const identifier = wanted.replace(/[^\p{L}\p{N}_]+/gu, "_").replace(/^_+|_+$/g, "") || "value";
    const name = freeName(identifier, (each) => this.#properties.has(each), "_");
    this.#properties.set(name, required ? withOnlyValue(schema) : withoutDefault(schema));
    if (required) this.#required.push(name);
    return placeholder("params", name);
  }

  /** Makes a parameter of each property of an object, and gives their placeholders by the API's names. */
  spread({ properties, required }: JsonObject, isNeeded: boolean): [string, string][] {
    return Object.entries(Object(properties)).map(([key, schema]) => [
      key,
      this.add(key, Object(schema), isNeeded && [required].flat().includes(key)),
    ]);
  }

  /** Gives what `add` gives. Of the parameters that it adds, a call must then have at least one. */
  needingOne<T>(add: () => T): T {
    const earlier = this.#properties.size;
    const made = add();
    const added = [...this.#properties.keys()].slice(earlier);
    if (!added.some((name) => this.#required.includes(name))) this.#oneNeeded = added;
    return made;
  }

  schema(): JsonObject {
    const anyOf = this.#oneNeeded.map((name) => ({ required: [name] }));
    const required = this.#required.length > 0 && { required: this.#required };
    return {
      type: "object",
      ...required,
      ...(anyOf.length > 0 && { anyOf }),
      properties: Object.fromEntries(this.#properties),
    };
  }
}
