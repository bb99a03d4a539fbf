import { type Bundle, type Publication, publishOrder, type Registry, SkillwayError, type Store } from "@skillway/core";
import { operatorOf } from "../project/operator.ts";
import type { Project } from "../project/project.ts";
import { changedWarning, readSkillFolders, type SkillFolders } from "../project/skill-folders.ts";
import { type Reporter, withProgress } from "../terminal/progress.ts";

export interface FolderPublication {
  published: Publication[];
  /** How many versions were published already. */
  unchanged: number;
  /** Why each of the others wasn't published. */
  faults: string[];
}

/** Publishes what is new, each skill after those that it depends on. One refusal doesn't hold back the rest. */
export async function publishFolder(
  reporter: Reporter,
  { skills, faults }: SkillFolders,
  publish: (bundle: Bundle) => Promise<Publication>,
): Promise<FolderPublication> {
  const result: FolderPublication = { published: [], unchanged: 0, faults: [...faults] };
  for (const skill of withProgress(reporter, "Publishing", publishOrder(skills))) {
    try {
      if (skill.state === "changed") result.faults.push(changedWarning(skill));
      else if (skill.state === "published") result.unchanged += 1;
      else result.published.push(await publish(await skill.bundle()));
    } catch (error) {
      if (!(error instanceof SkillwayError) || error.code === "UNAVAILABLE") throw error;
      result.faults.push(`${skill.folder}: ${error.message}`);
    }
  }
  return result;
}

export async function readAtStart(project: Project, store: Store): Promise<SkillFolders> {
  return readSkillFolders(project.dir, (await store.registry.snapshot()).versions, project);
}

/** What can't be published is only a warning here, since the rest should still be served. */
export async function publishAtStart(project: Project, registry: Registry, folders: SkillFolders): Promise<void> {
  const { settings, logger } = project;
  const author = { actor: operatorOf(project).id };
  const { published, faults } = await publishFolder(project, folders, (bundle) => registry.publish(bundle, author));
  for (const { name, version } of published) logger.info({}, `Published ${name} ${version}`);
  for (const fault of faults) logger.warn({}, fault);
  await registry.seedPins(settings.pins, author);
}
