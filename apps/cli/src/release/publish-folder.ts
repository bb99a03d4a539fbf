import { messageOf, type Registry, type Store } from "@skillway/core";
import { operatorOf } from "../project/operator.ts";
import type { Project } from "../project/project.ts";
import { changedWarning, readSkillFolders } from "../project/skill-folders.ts";

export async function publishFolder(project: Project, registry: Registry, store: Store): Promise<void> {
  const { dir, settings, logger } = project;
  const author = { actor: operatorOf(project).id };
  const { skills, faults } = await readSkillFolders(dir, (await store.registry.snapshot()).versions);
  for (const fault of faults) logger.warn({}, fault);
  for (const skill of skills) {
    if (skill.state === "changed") logger.warn({}, changedWarning(skill));
    if (skill.state === "new")
      await registry.publish(await skill.bundle(), author).catch((e) => logger.warn({}, messageOf(e)));
  }
  await registry.seedPins(settings.pins, author);
}
