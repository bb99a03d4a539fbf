import type { Diagnosis } from "@skillway/core/adapter-kit";
import type { Project } from "../project/project.ts";
import { type FolderSkill, readSkillFolders } from "../project/skill-folders.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { examineConnections } from "./connections.ts";
import { attempt, warning } from "./finding.ts";
import { examineEmbeddings, examineLanguageModel, examineReranker } from "./models.ts";
import { examineNetwork } from "./network.ts";
import { examineDiscord, examineSlack, examineTeams } from "./platforms.ts";
import { examinePython } from "./python.ts";
import { examineSettings } from "./settings.ts";
import { examineSkills } from "./skills.ts";
import { examineStore } from "./store.ts";
import { examineTriggers } from "./triggers.ts";

/** Every check in turn, each as soon as it is done. None stops the next. */
export async function* examine(
  folder: string,
  terminal: Terminal,
): AsyncGenerator<[check: string, found: Diagnosis[]]> {
  const { project, refused, found } = examineSettings(folder, terminal);
  yield ["settings", found];

  yield ["network", examineNetwork(project)];

  const store = await examineStore(project);
  yield ["store", store.found];

  let skills: FolderSkill[] = [];
  const readSkills = async () => {
    const folders = await readSkillFolders(project.dir, store.published.versions, project);
    skills = folders.skills;
    return examineSkills(project, folders);
  };
  yield ["skills", await attempt(readSkills)];
  yield ["triggers", await attempt(() => examineTriggers(project, store.published, skills))];
  yield ["python", await attempt(() => examinePython(project, skills))];
  yield ["connections", await attempt(() => examineConnections(project, skills))];

  // The default in place of a mistyped address would be sent a key that is meant for another server.
  const unlessRefused = async (addresses: string[], check: (project: Project) => Promise<Diagnosis[]>) => {
    const wrong = addresses.find((name) => refused.includes(name));
    return wrong ? [warning(`Not checked. Mend ${wrong} first.`)] : attempt(() => check(project));
  };
  yield ["embeddings", await unlessRefused(["OPENAI_BASE_URL", "HF_ENDPOINT"], examineEmbeddings)];
  if (skills.some(({ manifest }) => manifest.execution.runtime === "knowledge")) {
    yield ["reranker", await unlessRefused(["HF_ENDPOINT"], examineReranker)];
  }
  yield ["llm", await unlessRefused(["OPENAI_BASE_URL"], examineLanguageModel)];

  yield ["slack", await attempt(() => examineSlack(project))];
  yield ["teams", await attempt(() => examineTeams(project))];
  yield ["discord", await attempt(() => examineDiscord(project))];
}
