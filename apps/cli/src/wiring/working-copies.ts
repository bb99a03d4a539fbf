import { type Store, WorkingCopies } from "@skillway/core";
import type { Project } from "../project/project.ts";
import { changedWarning, readSkillFolders } from "../project/skill-folders.ts";

export interface Overlay {
  /** Its registry also holds the folder's skills. */
  store: Store;
  /** Reads the folder again, and gives the number of versions that loaded. */
  reload(): Promise<number>;
}

/** Serves the folder's skills without publishing them. `winner` settles a published version whose files have changed. */
export async function overlayFolder(project: Project, store: Store, winner: "folder" | "stored"): Promise<Overlay> {
  const { dir, settings, logger } = project;
  const registry = new WorkingCopies(store.registry, settings.pins);

  async function reload(): Promise<number> {
    const { skills, faults } = await readSkillFolders(dir, (await store.registry.snapshot()).versions, project);
    const outvoted = skills.filter(({ state }) => state === "changed" && winner === "stored");
    for (const warning of [...faults, ...outvoted.map(changedWarning)]) logger.warn({}, warning);
    const copies = skills.filter((skill) => skill.state !== "published" && !outvoted.includes(skill));
    registry.replace(await Promise.all(copies.map(async (skill) => ({ ...skill, bundle: await skill.bundle() }))));
    return skills.length;
  }

  await reload();
  return { store: { ...store, registry }, reload };
}
