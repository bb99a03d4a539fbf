import { type Bundle, bundleHash, Libraries, manifestSchema, type Store } from "@skillway/core";
import type { Project } from "../project/project.ts";
import type { Lifetime } from "../wiring/lifetime.ts";
import { type Models, openModels } from "../wiring/models.ts";

/** Gives a way to put a bundle's passages into the store's vectors. The model is opened for the first that has any. */
export function documentEmbedder(project: Project, lifetime: Lifetime, { vectors }: Store) {
  let models: Promise<Models> | undefined;
  return async (bundle: Bundle): Promise<void> => {
    const manifest = manifestSchema.parse(bundle.manifest);
    if (manifest.execution.runtime !== "knowledge") return;
    models ??= openModels(project, lifetime);
    const { embedder } = await models;
    if (!embedder) return;
    const libraries = new Libraries({ ...project, embedder, vectors, bundleOf: async () => bundle });
    await libraries.prepare([{ ...manifest, hash: bundleHash(bundle) }]);
  };
}
