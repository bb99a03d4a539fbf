import type { RegistrySnapshot } from "@skillway/core";
import type { Project } from "../project/project.ts";
import { during } from "../wiring/lifetime.ts";
import { openStore, refuseVolatileStore, risksOfStore, storeKind } from "../wiring/store.ts";
import { attempt, ok, warning } from "./finding.ts";

/** Also gives what is published: nothing, if the store can't be read. */
export async function examineStore(project: Project) {
  const { variables } = project;
  let published: RegistrySnapshot = { revision: 0, versions: [], releases: [] };
  const found = await attempt(() =>
    during(async (lifetime) => {
      const store = await openStore(project, lifetime);
      published = await store.registry.snapshot();
      await store.ping();
      await refuseVolatileStore(variables);
      const accepted = (await risksOfStore(variables)).map(warning);
      return [
        ok(`${storeKind(variables)} can be written. Published versions: ${published.versions.length}.`),
        ...accepted,
      ];
    }),
  );
  return { published, found };
}
