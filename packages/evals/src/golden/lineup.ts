import { type Bundle, type JsonObject, type Manifest, type RegistryStore, WorkingCopies } from "@skillway/core";

export interface Version {
  manifest: Manifest;
  /** The manifest as its author wrote it. */
  written: JsonObject;
  hash: string;
  /** Undefined when only a remote server has the code. */
  bundle: (() => Promise<Bundle>) | undefined;
}

/** The skills that cases are run among. */
export interface Lineup {
  versions: readonly Version[];
  /** By skill. Without one, the highest version that isn't held is served. */
  pins: Readonly<Record<string, string>>;
}

/** The lineup with these versions served, even those that are held or that a higher one would hide. */
export function serving({ versions, pins }: Lineup, chosen: readonly Version[]): Lineup {
  const hashes = new Set(chosen.map(({ hash }) => hash));
  return {
    versions: [
      ...versions.filter(({ hash }) => !hashes.has(hash)),
      ...chosen.map((each) => ({ ...each, manifest: { ...each.manifest, hold: false } })),
    ],
    pins: { ...pins, ...Object.fromEntries(chosen.map(({ manifest }) => [manifest.name, manifest.version])) },
  };
}

/** Holds the manifests. Code and documents are fetched only when a skill is really run or searched. */
export function registryOf({ versions, pins }: Lineup, empty: RegistryStore): RegistryStore {
  const registry = new WorkingCopies(empty, { default: pins });
  // With no latency declared nothing goes to the background, so each call ends in the turn that is judged on it.
  const bundleOf = ({ latency: _, ...manifest }: JsonObject) => ({ manifest, sources: {}, built: {} });
  registry.replace(versions.map((each) => ({ ...each, bundle: bundleOf(each.written) })));
  const manifestOnly = registry.bundle.bind(registry);
  registry.bundle = (hash) => versions.find((each) => each.hash === hash)?.bundle?.() ?? manifestOnly(hash);
  return registry;
}
