import { type Publication, SkillwayError } from "@skillway/core";
import type { MatrixResponse } from "@skillway/server";
import { operatorOf } from "../project/operator.ts";
import { openProject, type Project } from "../project/project.ts";
import { type KnownVersion, readSkillFolders, type SkillFolders } from "../project/skill-folders.ts";
import { type AdminClient, localAdmin, remoteAdmin } from "../release/admin-client.ts";
import { type FolderPublication, publishFolder } from "../release/publish-folder.ts";
import { fail, print, printJson } from "../terminal/output.ts";
import { during, type Lifetime } from "../wiring/lifetime.ts";
import { adminCommand } from "./admin-command.ts";
import type { Program } from "./options.ts";

interface Target {
  admin: AdminClient;
  versions: KnownVersion[];
  afterwards?(): Promise<void>;
}

export function publishCommand(program: Program): void {
  adminCommand(program, "publish", "publish the folder's new versions")
    .argument("[names...]", "only these skills")
    .option("--hold", "publish without serving, ready for a shadow or a canary")
    .option("--dry-run", "check each version, and publish nothing")
    .action((names, { url, json, hold, dryRun }) =>
      during(async (lifetime) => {
        const project = openProject(program.opts().dir);
        const { admin, versions, afterwards } = await (url ? remote(project, url) : local(project, lifetime));
        const result = await publishFolder(only(names, await readSkillFolders(project.dir, versions)), (bundle) =>
          admin<Publication>({
            method: "POST",
            path: ["skills"],
            query: { dry_run: dryRun },
            body: { ...bundle, hold },
          }),
        );
        if (!dryRun) await afterwards?.();
        for (const fault of result.faults) fail(fault);
        if (json) printJson(result);
        else print(describe(result, dryRun ? "Would publish" : hold ? "Published and held" : "Published"));
      }),
    );
}

async function local(project: Project, lifetime: Lifetime): Promise<Target> {
  const { admin, store, engine } = await localAdmin(project, lifetime);
  const afterwards = () => engine.registry.seedPins(project.settings.pins, { actor: operatorOf(project).id });
  return { admin, versions: (await store.registry.snapshot()).versions, afterwards };
}

async function remote(project: Project, url: string): Promise<Target> {
  const admin = remoteAdmin(project, url);
  const { skills } = await admin<MatrixResponse>({ method: "GET", path: ["skills"] });
  return { admin, versions: skills.flatMap(({ name, versions }) => versions.map((each) => ({ ...each, name }))) };
}

function only(names: string[], folders: SkillFolders): SkillFolders {
  if (names.length === 0) return folders;
  const skills = folders.skills.filter(({ manifest }) => names.includes(manifest.name));
  const absent = names.find((name) => !skills.some(({ manifest }) => manifest.name === name));
  if (!absent) return { skills, faults: [] };
  throw new SkillwayError(
    "NOT_FOUND",
    [`No skill named "${absent}" loads from the folder.`, ...folders.faults].join("\n"),
  );
}

function describe({ published, unchanged }: FolderPublication, verb: string): string {
  const lines = published.map(({ name, version }) => `${verb} ${name} ${version}`);
  return [...lines, `${published.length} new, ${unchanged} unchanged.`].join("\n");
}
