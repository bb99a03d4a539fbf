import { type Bundle, manifestSchema, needsOf } from "@skillway/core";

type Written = Bundle["manifest"];

/** What a dry run would have published so far. The store has none of it, and later versions are checked against it. */
export class DryRunVersions {
  readonly #byName = new Map<string, Written[]>();

  add({ manifest }: Bundle): void {
    const { name } = manifestSchema.parse(manifest);
    this.#byName.set(name, [...(this.#byName.get(name) ?? []), manifest]);
  }

  /** The skill's own earlier versions and all that it depends on, each after what it needs. */
  neededBy({ manifest }: Bundle): Written[] {
    const seen = new Set<string>();
    const neededFor = (written: Written) => [...needsOf(manifestSchema.parse(written)).keys()].flatMap(versionsOf);
    const versionsOf = (name: string): Written[] => {
      if (seen.has(name)) return [];
      seen.add(name);
      return (this.#byName.get(name) ?? []).flatMap((written) => [...neededFor(written), written]);
    };
    return [...neededFor(manifest), ...versionsOf(manifestSchema.parse(manifest).name)];
  }
}
