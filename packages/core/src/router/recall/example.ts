import { gramsOf } from "./terms.ts";

/** A text, by its meaning and by its wording. */
export class Example {
  #grams: readonly string[] | undefined;

  constructor(
    readonly text: string,
    readonly vector: Float32Array,
  ) {}

  /** Found on demand, so that a start doesn't pay for examples that no message comes near. */
  get grams(): readonly string[] {
    this.#grams ??= gramsOf(this.text);
    return this.#grams;
  }
}
